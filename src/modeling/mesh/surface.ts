// The front of an inflated part, as a map from the plane to its vertices.
import type { Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy, range } from '../../../systems/kinematics/scalar.ts';
import { clockwiseRing, type Outline } from '../../sketch/plane/outline.ts';
import { boxOf, gapToSegment, shareAlong, turn } from '../../sketch/plane/polyline.ts';

/** Vertices, each with its share of a point. */
export type Blend = readonly (readonly [vertex: number, share: number])[];

export const flatPoints = (positions: Float32Array, count = positions.length / 3): Vec2[] =>
  range(count).map((i) => [positions[3 * i], positions[3 * i + 1]]);

export const outlineOf = ({ positions, rim }: Part): Outline => clockwiseRing(flatPoints(positions, rim));

export const frontOf = ({ indices }: Part): Uint32Array => indices.subarray(0, indices.length / 2);

const BUCKETS = 24;

/** Finds the triangle under a point, with the part's vertices at `points`. Outside, it finds the nearest place on the rim. */
export function locatorOf(part: Part, points = flatPoints(part.positions)): (point: Vec2) => Blend {
  const front = frontOf(part);
  const { left, top, right, bottom } = boxOf([points]);
  const cell = (value: number, low: number, high: number) =>
    Math.max(0, Math.min(BUCKETS - 1, Math.floor((BUCKETS * (value - low)) / (high - low))));
  const buckets = range(BUCKETS * BUCKETS).map((): number[] => []);
  for (let at = 0; at < front.length; at += 3) {
    const box = boxOf([[points[front[at]], points[front[at + 1]], points[front[at + 2]]]]);
    for (let row = cell(box.top, top, bottom); row <= cell(box.bottom, top, bottom); row++)
      for (let column = cell(box.left, left, right); column <= cell(box.right, left, right); column++)
        buckets[row * BUCKETS + column].push(at);
  }
  const next = (i: number) => (i + 1) % part.rim;
  const rim = range(part.rim);
  return (point) => {
    for (const at of buckets[cell(point[1], top, bottom) * BUCKETS + cell(point[0], left, right)]) {
      const [a, b, c] = [points[front[at]], points[front[at + 1]], points[front[at + 2]]];
      const [u, v] = [turn(point, b, c) / turn(a, b, c), turn(a, point, c) / turn(a, b, c)];
      if (u >= 0 && v >= 0 && u + v <= 1)
        return [
          [front[at], u],
          [front[at + 1], v],
          [front[at + 2], 1 - u - v],
        ];
    }
    const edge = leastBy(rim, (i) => gapToSegment(point, points[i], points[next(i)])) ?? 0;
    const share = shareAlong(point, points[edge], points[next(edge)]);
    return [
      [edge, 1 - share],
      [next(edge), share],
    ];
  };
}
