// From nested states to a flat list of the innermost ones, each with all that it inherits.
import type { ControllerLayer, ControllerState, TransitionCondition } from '../../../components/values/controller.ts';
import type { Exit, InnerState, Test } from '../../../components/values/machine.ts';
import { FADE_SECONDS } from '../../../systems/control/transitions.ts';
import { layOutGraph, layOutTree, type Setting } from './lay-out-motion.ts';

export const NO_STATE: InnerState = {
  path: [],
  tree: undefined,
  leaves: [],
  blends: [],
  walk: undefined,
  speeds: [],
  travelsAt: undefined,
  airborne: false,
  cues: [],
  exits: [],
};

/** For each innermost state, the states that lead down to it. */
export const lineagesOf = (states: readonly ControllerState[]): ControllerState[][] =>
  states.flatMap((state) => (state.states ? lineagesOf(state.states).map((inner) => [state, ...inner]) : [[state]]));

function testOf({ parameter, is = true, above, below }: TransitionCondition, { dialOf }: Setting): Test {
  const dial = dialOf(parameter);
  if (dial.kind === 'number') return { dial, above: above ?? -Infinity, below: below ?? Infinity };
  return is ? { dial, above: 0, below: Infinity } : { dial, above: -Infinity, below: 1 };
}

export function layOutStates(layer: ControllerLayer, setting: Setting, before: readonly InnerState[]): InnerState[] {
  const lineages = lineagesOf(layer.states);
  const paths = lineages.map((lineage) => Object.freeze(lineage.map(({ name }) => name)));
  const transitions = (layer.transitions ?? []).map(({ from, to, when = [], after = 0, seconds, interruptible }) => {
    const tests = when.map((condition) => testOf(condition, setting));
    const exit: Exit = {
      to: paths.findIndex((path) => path.includes(to)),
      tests,
      after,
      seconds: seconds ?? FADE_SECONDS,
      interruptible: interruptible ?? true,
    };
    // One that would hold again at once doesn't lead into a state that the layer is in, or it would never get on.
    return { from, to, exit, restarts: after > 0 || tests.some(({ dial }) => dial.kind === 'trigger') };
  });
  return lineages.map((lineage, index) => {
    const path = paths[index];
    const { name, motion } = lineage[lineage.length - 1];
    const old = before.find((state) => state.path.at(-1) === name);
    const travelsAt = lineage.findLast((state) => state.travelsAt !== undefined)?.travelsAt;
    const { tree, leaves, blends, walk } = !motion
      ? NO_STATE
      : motion.kind === 'graph'
        ? layOutGraph(motion, setting, old?.walk)
        : layOutTree(motion, setting, old?.blends);
    // Every field by name and in one order. Spreads give objects of many shapes, which the tick reads slowly.
    return {
      path,
      tree,
      leaves,
      blends,
      walk,
      speeds: lineage.flatMap(({ speed }) => (speed === undefined ? [] : [setting.dialOf(speed)])),
      travelsAt: travelsAt === undefined ? undefined : setting.dialOf(travelsAt),
      airborne: lineage.some(({ airborne }) => airborne),
      cues: lineage.flatMap(({ cues = [] }) => cues),
      exits: transitions
        .filter(
          ({ from, to, restarts }) => (from === undefined || path.includes(from)) && (restarts || !path.includes(to)),
        )
        .map(({ exit }) => exit),
    };
  });
}
