// Checks of what a state plays, and of the names by which it points at parameters, clips and graphs.
import type { BlendTree, Controller, ControllerAmount, GraphMotion } from '../../../components/values/controller.ts';
import { MOST_ADDED } from '../../../systems/control/weigh-tree.ts';
import { REACTIONS } from '../../motion/starters/reactions.ts';
import { STARTER_NAMES } from '../../motion/starters/starter-for.ts';
import {
  anObject,
  type Check,
  checkUnique,
  fields,
  flag,
  list,
  name,
  number,
  oneOf,
  optional,
  pair,
  tooLarge,
} from './check-fields.ts';
import { LIMITS, mistake, noSuch, quoted } from './limits.ts';

export type Names = Omit<Controller, 'layers'>;

export const among =
  (what: string, names: readonly string[]): Check<string> =>
  (value, path) => {
    const given = name(value, path);
    if (!names.includes(given)) throw noSuch(path, what, given, names);
    return given;
  };

export const numberParameter =
  ({ parameters = {} }: Names): Check<string> =>
  (value, path) => {
    const given = among('parameter', Object.keys(parameters))(value, path);
    if (typeof parameters[given] !== 'number') throw mistake(path, `the parameter ${quoted(given)} is not a number`);
    return given;
  };

export const amount =
  (names: Names, low: number, high: number): Check<ControllerAmount> =>
  (value, path) =>
    (typeof value === 'string' ? numberParameter(names) : number(low, high))(value, path);

/** Places that agree to six decimals are one place. */
const placeOf = (at: number | readonly number[]): string =>
  [at]
    .flat()
    .map((value) => Number(value.toFixed(6)))
    .join(', ');

/** One check serves a whole controller, and counts its nodes. */
export function motionCheck(names: Names): Check<BlendTree | GraphMotion> {
  const clip = among('clip', [...Object.keys(names.clips ?? {}), ...STARTER_NAMES, ...Object.keys(REACTIONS)]);
  const parameter = numberParameter(names);
  const share = optional(number(0, 1));
  let nodes = 0;

  const treeAt =
    (depth: number): Check<BlendTree> =>
    (value, path) => {
      if (depth > LIMITS.depth) throw tooLarge(path, `blends lie more than ${LIMITS.depth} deep`);
      if (++nodes > LIMITS.nodes) throw tooLarge(path, `there are more than ${LIMITS.nodes} clips and blends`);
      const kind = oneOf('clip', 'blend1d', 'blend2d', 'additive')(anObject(value, path).kind, `${path}.kind`);
      const tree = treeAt(depth + 1);
      const children =
        <At extends number | readonly number[]>(at: Check<At>) =>
        (given: unknown, where: string) => {
          const checked = list(fields({ at, tree }), 1, LIMITS.list)(given, where);
          checkUnique(
            checked.map((child) => placeOf(child.at)),
            (i) => `${where}[${i}].at`,
            'a child at',
          );
          return checked;
        };
      if (kind === 'blend1d')
        return fields({ kind: oneOf(kind), parameter, children: children(number()) })(value, path);
      if (kind === 'blend2d')
        return fields({ kind: oneOf(kind), parameters: pair(parameter), children: children(pair(number())) })(
          value,
          path,
        );
      if (kind === 'additive')
        return fields({ kind: oneOf(kind), base: tree, added: tree, weight: amount(names, -MOST_ADDED, MOST_ADDED) })(
          value,
          path,
        );
      const leaf = fields({
        kind: oneOf(kind),
        clip,
        from: share,
        to: share,
        loop: optional(flag),
        rises: optional(flag),
      })(value, path);
      if ((leaf.from ?? 0) > (leaf.to ?? 1)) throw mistake(`${path}.to`, 'must not come before from');
      return leaf;
    };

  const graph = among('graph', Object.keys(names.graphs ?? {}));
  return (value, path) => {
    const kind = oneOf('clip', 'blend1d', 'blend2d', 'additive', 'graph')(anObject(value, path).kind, `${path}.kind`);
    if (kind !== 'graph') return treeAt(1)(value, path);
    return fields({ kind: oneOf(kind), graph, seed: optional(number(-Number.MAX_VALUE, Number.MAX_VALUE)) })(
      value,
      path,
    );
  };
}
