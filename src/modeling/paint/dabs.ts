import type { Box, Vec2 } from '../../../components/values/space.ts';
import { diagonalOfBox } from '../../../systems/kinematics/box.ts';
import { mix } from '../../../systems/kinematics/scalar.ts';
import { AniMeshError } from '../../errors.ts';
import { between, gap } from '../../sketch/plane/polyline.ts';

/** Dabs lie this share of the puppet's diagonal apart, which is finer than its mesh bends. */
export const DAB_STEP = 0.004;
/** A broad brush needs no more than one in this share of its radius. */
export const BROAD_STEP = 0.3;
/** A line may cross its puppet about this many times. Far more would take minutes to rub out. */
const MOST_CROSSINGS = 200;

/** One touch of a round brush, in stage space. */
export interface Dab {
  readonly at: Vec2;
  readonly radius: number;
}

/** A line as dabs close together. Where it runs far from `box`, only its own points are kept. */
export function dabsAlong(points: readonly Vec2[], radii: readonly number[], box: Box): Dab[] {
  const dabs: Dab[] = [];
  points.forEach((to, i) => {
    const from = points[Math.max(0, i - 1)];
    const [first, last] = [radii[Math.max(0, i - 1)], radii[i]];
    const [start, end] = nearBox(from, to, box, Math.max(first, last));
    const step = Math.max(DAB_STEP * diagonalOfBox(box), BROAD_STEP * Math.max(first, last));
    const count = start < end && step > 0 ? Math.ceil(((end - start) * gap(from, to)) / step) : 0;
    if (dabs.length + count - i > MOST_CROSSINGS / DAB_STEP) {
      const message = `points make a line over ${MOST_CROSSINGS} times as long as the puppet, which is the limit`;
      throw new AniMeshError('too-large', message, { argument: 'points' });
    }
    for (let k = 1; k < count; k++) {
      const share = mix(start, end, k / count);
      dabs.push({ at: between(from, to, share), radius: mix(first, last, share) });
    }
    dabs.push({ at: to, radius: last });
  });
  return dabs;
}

/** The shares of a segment between which it is within `margin` of a box. */
function nearBox(from: Vec2, to: Vec2, { left, top, right, bottom }: Box, margin: number): Vec2 {
  const shares = (axis: number, low: number, high: number) =>
    [low - margin, high + margin].map((side) => (side - from[axis]) / (to[axis] - from[axis])).sort((a, b) => a - b);
  const [across, down] = [shares(0, left, right), shares(1, top, bottom)];
  return [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
}
