// One part, skinned on the CPU into its stretch of a flat mesh. It does what the vertex shader does.
import type { Part } from '../../../components/values/model.ts';
import { smoothNormals } from '../../kinematics/smooth-normals.ts';
import { morphInto } from '../../skinning/morphs.ts';
import { CONTOUR_SETBACK } from '../contour.ts';
import { vertexLifts } from '../lifts.ts';
import { createSkinner } from './skinner.ts';

export interface FlatPose {
  /** The matrix palette. */
  readonly rows: Float32Array;
  weights: Float32Array;
}

/** Triangles to be drawn, as three vertices and a depth each. */
export interface Triangles {
  readonly corners: Uint32Array;
  readonly depths: Float32Array;
  count: number;
}

export interface FlatPart {
  /** Writes x and y of its skin's vertices, then of its contour's, and lists the triangles that may show. */
  pose(triangles: Triangles, pose: FlatPose): void;
}

interface Setting {
  /** The mesh's. */
  readonly vertices: Float32Array;
  /** Where its vertices start in the mesh, and its morphs among the model's. */
  readonly firstVertex: number;
  readonly firstMorph: number;
  readonly jointLifts: Float32Array;
}

export function createFlatPart(part: Part, { vertices, firstVertex, firstMorph, jointLifts }: Setting): FlatPart {
  const { joints, weights, indices } = part;
  const count = part.positions.length / 3;
  const morphed = part.morphs && new Float32Array(3 * count);
  const normals = part.rim > 0 ? part.normals : smoothNormals(part.positions, indices);
  const lifts = vertexLifts(part, jointLifts);
  const contourLifts = leastAround(lifts, indices);
  const swell = part.paint.contour;
  const setback = part.rim > 0 ? 0 : CONTOUR_SETBACK * swell;
  const [depths, hands] = [new Float32Array(count), new Int8Array(count)];
  // For each triangle, the lift of its skin and of its contour.
  const faceLifts = new Float32Array((2 * indices.length) / 3);
  for (let i = 0, at = 0; i < indices.length; i += 3, at += 2) {
    const [a, b, c] = [indices[i], indices[i + 1], indices[i + 2]];
    faceLifts[at] = (lifts[a] + lifts[b] + lifts[c]) / 3;
    faceLifts[at + 1] = Math.min(contourLifts[a], contourLifts[b], contourLifts[c]) - setback;
  }
  // Only an inflated outline is sure to be closed.
  const showsBack = part.rim === 0;

  const stretch = vertices.subarray(2 * firstVertex, 2 * firstVertex + 4 * count);
  const skin = createSkinner({ joints, weights, normals, swell, depths, hands, vertices: stretch });

  return {
    pose(triangles, pose) {
      const positions = morphed ? morphInto(morphed, part, 'positions', pose.weights, firstMorph) : part.positions;
      skin(pose.rows, positions);
      for (let i = 0, face = 0; i < indices.length; i += 3, face += 2) {
        const a = indices[i];
        const b = indices[i + 1];
        const c = indices[i + 2];
        const facesAway = hands[a] * turnOf(vertices, firstVertex + a, firstVertex + b, firstVertex + c) > 0;
        // 0 is the skin, and 1 the contour.
        for (let coat = facesAway && !showsBack ? 1 : 0; coat <= (facesAway && swell > 0 ? 1 : 0); coat++) {
          const first = firstVertex + coat * count;
          const at = triangles.count++;
          triangles.corners[3 * at] = first + a;
          triangles.corners[3 * at + 1] = first + b;
          triangles.corners[3 * at + 2] = first + c;
          triangles.depths[at] = (depths[a] + depths[b] + depths[c]) / 3 - faceLifts[face + coat];
        }
      }
    },
  };
}

/** The contour swells out under the neighbours of its own skin. Where a limb rises from the body, it must stay below them. */
function leastAround(lifts: Float32Array, indices: Uint32Array): Float32Array {
  const least = lifts.slice();
  for (let i = 0; i < indices.length; i += 3) {
    const lowest = Math.min(lifts[indices[i]], lifts[indices[i + 1]], lifts[indices[i + 2]]);
    for (let k = i; k < i + 3; k++) least[indices[k]] = Math.min(least[indices[k]], lowest);
  }
  return least;
}

const turnOf = (xy: Float32Array, a: number, b: number, c: number): number =>
  (xy[2 * b] - xy[2 * a]) * (xy[2 * c + 1] - xy[2 * a + 1]) - (xy[2 * b + 1] - xy[2 * a + 1]) * (xy[2 * c] - xy[2 * a]);
