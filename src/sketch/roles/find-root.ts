import { leastBy, smoothstep, sum } from '../../../systems/kinematics/scalar.ts';
import { measureFigure, reroot, type ThickPoint } from './figure.ts';
import { legsAmong } from './legs.ts';
import { limbsOf } from './limbs.ts';
import { uprightOf } from './upright.ts';

/** How much less a radius counts at the far end of a creature, so that a snake does not hang from its head. */
const OFF_CENTRE = 0.6;
/** That starts and reaches its full strength at these half-lengths, in widest radii. */
const STOUT = 3;
const SLENDER = 6;

/** The joint that a creature should hang from: its hips, or without legs its widest point. */
export function findRoot(tree: readonly ThickPoint[]): number {
  const upright = uprightOf(tree);
  if (upright) return upright.hips;

  const spans = tree.map((_, i) => measureFigure(reroot(tree, i)).joints[0].reach);
  const shortest = Math.min(...spans) || 1;
  const widest = Math.max(...tree.map(({ radius }) => radius));
  const penalty = OFF_CENTRE * smoothstep(STOUT, SLENDER, shortest / widest);
  const centre = leastBy(tree.keys(), (i) => -tree[i].radius * (1 - penalty * (spans[i] / shortest - 1))) ?? 0;

  const hung = reroot(tree, centre);
  const figure = measureFigure(hung);
  const legs = legsAmong(figure, limbsOf(figure));
  if (legs.length === 0) return centre;

  const ways = legs.map(({ anchor }) => {
    const fromAnchor = reroot(tree, hung[anchor].was);
    return new Map(measureFigure(fromAnchor).joints.map(({ depth }, i) => [fromAnchor[i].was, depth]));
  });
  return leastBy(tree.keys(), (i) => sum(ways.map((way) => (way.get(i) ?? 0) ** 2))) ?? centre;
}
