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

/** The rim and the inner vertices in front. The same inner ones follow again, behind. */
export const frontCountOf = ({ positions, rim }: Pick<Part, 'positions' | 'rim'>): number =>
  (positions.length / 3 + rim) / 2;

/** The vertex behind one of the front. On the rim that is itself. */
export const twinOf = (part: Pick<Part, 'positions' | 'rim'>, vertex: number): number =>
  vertex < part.rim ? vertex : vertex + frontCountOf(part) - part.rim;

/** Makes the back of a morph's steps the mirror image of their front. */
export function mirrorToBack(part: Pick<Part, 'positions' | 'rim'>, steps: Float32Array): void {
  for (let vertex = frontCountOf(part) - 1; vertex >= 0; vertex--) {
    const [at, behind] = [3 * vertex, 3 * twinOf(part, vertex)];
    steps.copyWithin(behind, at, at + 2);
    steps[behind + 2] = at === behind ? 0 : 0 - steps[at + 2];
  }
}

/** Finds the triangle under a point, with the part's vertices at `points`. Outside, it finds the nearest place on the rim. */
export function locatorOf(part: Part, points = flatPoints(part.positions)): (point: Vec2) => Blend {
  const front = frontOf(part);
  const positions = new Float32Array(3 * points.length);
  for (let i = 0; i < points.length; i++) {
    positions[3 * i] = points[i][0];
    positions[3 * i + 1] = points[i][1];
  }
  const index = indexTriangles(positions, front);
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
