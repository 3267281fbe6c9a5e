// The front of an inflated part, as a map from the plane to its vertices.
import type { Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy, range } from '../../../systems/kinematics/scalar.ts';
import { clockwiseRing, type Outline } from '../../sketch/plane/outline.ts';
import { gapToSegment, shareAlong } from '../../sketch/plane/polyline.ts';
import { indexTriangles } from './triangle-index.ts';

/** Vertices, each with its share of a point. */
export type Blend = readonly (readonly [vertex: number, share: number])[];

export const flatPoints = (positions: Float32Array, count = positions.length / 3): Vec2[] =>
  range(count).map((i) => [positions[3 * i], positions[3 * i + 1]]);

export const outlineOf = ({ positions, rim }: Part): Outline => clockwiseRing(flatPoints(positions, rim));

export const frontOf = ({ indices }: Part): Uint32Array => indices.subarray(0, indices.length / 2);

/** Finds the triangle under a point, with the part's vertices at `points`. Outside, it finds the nearest place on the rim. */
export function locatorOf(part: Part, points = flatPoints(part.positions)): (point: Vec2) => Blend {
  const front = frontOf(part);
  const index = indexTriangles(
    Float32Array.from({ length: 3 * points.length }, (_, at) => points[Math.floor(at / 3)][at % 3] ?? 0),
    front,
  );
  const next = (i: number) => (i + 1) % part.rim;
  const rim = range(part.rim);
  return (point) => {
    let found: Blend | undefined;
    index.over(point, (corner, b, c) => {
      found = [
        [front[corner], 1 - b - c],
        [front[corner + 1], b],
        [front[corner + 2], c],
      ];
    });
    if (found) return found;
    const edge = leastBy(rim, (i) => gapToSegment(point, points[i], points[next(i)])) ?? 0;
    const share = shareAlong(point, points[edge], points[next(edge)]);
    return [
      [edge, 1 - share],
      [next(edge), share],
    ];
  };
}
