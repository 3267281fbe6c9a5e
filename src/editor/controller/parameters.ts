// Edits of a controller's parameters. Whatever names one follows it.
import type {
  BlendTree,
  Controller,
  ControllerAmount,
  TransitionCondition,
} from '../../../components/values/controller.ts';
import { freshName } from '../../wording.ts';
import { allStates, mapStates } from './states.ts';
import { mapTree, treesIn } from './trees.ts';
import { checkedName, patched, unlessEmpty } from './values.ts';

export type FirstValue = number | boolean | 'trigger';

export const parametersOf = ({ parameters = {} }: Controller): [string, FirstValue][] => Object.entries(parameters);
const namesOf = (controller: Controller): string[] => Object.keys(controller.parameters ?? {});
export const numbersOf = (controller: Controller): string[] =>
  parametersOf(controller).flatMap(([name, first]) => (typeof first === 'number' ? [name] : []));

export const setParameter = (controller: Controller, name: string, first: FirstValue): Controller => ({
  ...controller,
  parameters: { ...controller.parameters, [name]: first },
});

export const addParameter = (controller: Controller, wanted: string, first: FirstValue): Controller =>
  setParameter(controller, freshName(wanted, namesOf(controller)), first);

/** With at least this many numbers, for a blend to be steered by. */
export const withNumbers = (controller: Controller, count: number): Controller =>
  numbersOf(controller).length >= count ? controller : withNumbers(addParameter(controller, 'amount', 0), count);

export const conditionOn = ({ parameters = {} }: Controller, parameter: string): TransitionCondition => {
  const first = parameters[parameter];
  return typeof first === 'number' ? { parameter, above: first + 0.5 } : { parameter };
};

/** Without a new name, its uses go. */
function withUsesReplaced(controller: Controller, old: string, name: string | undefined): Controller {
  const firstOf = (parameter: string) => Number(controller.parameters?.[parameter]);
  const follow = (used: string) => (used === old ? name : used);
  const amount = (used: ControllerAmount | undefined) => (used === old ? name : used);
  const nearest = (children: readonly { at: number | readonly number[]; tree: BlendTree }[], by: readonly string[]) => {
    const distances = children.map(({ at }) => Math.hypot(...[at].flat().map((x, axis) => x - firstOf(by[axis]))));
    return children[distances.indexOf(Math.min(...distances))].tree;
  };
  function tree(each: BlendTree): BlendTree {
    if (each.kind === 'clip') return each;
    if (each.kind === 'additive') return { ...each, weight: amount(each.weight) ?? 1 };
    const by = each.kind === 'blend1d' ? [each.parameter] : each.parameters;
    if (!by.includes(old)) return each;
    if (name === undefined) return nearest(each.children, by);
    const [x, y] = by.map((used) => follow(used) ?? used);
    return each.kind === 'blend1d' ? { ...each, parameter: x } : { ...each, parameters: [x, y] };
  }
  const layers = controller.layers.map((layer) =>
    patched(layer, {
      weight: amount(layer.weight),
      states: mapStates(layer.states, (state) =>
        patched(state, {
          speed: amount(state.speed),
          travelsAt: state.travelsAt && follow(state.travelsAt),
          motion: !state.motion || state.motion.kind === 'graph' ? state.motion : mapTree(state.motion, tree),
        }),
      ),
      transitions: layer.transitions?.flatMap((transition) => {
        if (!transition.when?.length) return [transition];
        const when = transition.when.flatMap((condition) => {
          const parameter = follow(condition.parameter);
          return parameter === undefined ? [] : [{ ...condition, parameter }];
        });
        // With its only reason gone, it would be taken at once.
        return unlessEmpty(when) ? [{ ...transition, when }] : [];
      }),
    }),
  );
  const parameters = parametersOf(controller).flatMap(([each, first]) =>
    follow(each) === undefined ? [] : [[follow(each), first]],
  );
  return { ...controller, parameters: Object.fromEntries(parameters), layers };
}

export function renameParameter(controller: Controller, old: string, typed: string): Controller {
  const others = namesOf(controller).filter((name) => name !== old);
  return withUsesReplaced(controller, old, checkedName(typed, others, 'control'));
}

/**
 * A transition that waited for nothing else goes too. A blend that it steered becomes the child nearest its first
 * value, and a speed or a weight becomes 1.
 */
export const removeParameter = (controller: Controller, name: string): Controller =>
  withUsesReplaced(controller, name, undefined);

/** For a slider that reaches every child of the blends that a number steers, and both sides of every condition on it. */
export function rangeOf(controller: Controller, name: string): { min: number; max: number } {
  const states = controller.layers.flatMap((layer) => allStates(layer.states));
  const places = states
    .flatMap(({ motion }) => treesIn(motion))
    .flatMap((tree) => {
      if (tree.kind === 'blend1d') return tree.parameter === name ? tree.children.map(({ at }) => at) : [];
      if (tree.kind !== 'blend2d' || !tree.parameters.includes(name)) return [];
      return tree.children.map(({ at }) => at[tree.parameters.indexOf(name)]);
    });
  const bounds = controller.layers
    .flatMap(({ transitions = [] }) => transitions.flatMap(({ when = [] }) => when))
    .filter(({ parameter }) => parameter === name)
    .flatMap(({ above, below }) =>
      [above, below].flatMap((at) => (at === undefined ? [] : [at === 0 ? -1 : at / 2, 1.5 * at])),
    );
  const fastest = states.some(({ speed }) => speed === name) ? 2 : 1;
  const all = [0, fastest, Number(controller.parameters?.[name]), ...places, ...bounds];
  return { min: Math.floor(Math.min(...all)), max: Math.ceil(Math.max(...all)) };
}
