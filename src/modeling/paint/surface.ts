// From a point of the stage to the paint that is seen there: the frontmost triangle, in the renderer's order, and
// then through its uvs.
import type { Model, Part } from '../../../components/values/model.ts';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { jointLifts, liftShare, vertexLifts } from '../../../systems/render/lifts.ts';
import { turn } from '../../sketch/plane/polyline.ts';
import { indexTriangles } from '../mesh/triangle-index.ts';

/** In a crease a triangle may be squashed to nothing. Its scale is believed up to this factor from its part's. */
const MOST_SQUASH = 3;

/** A place on a puppet's skin. It stays the same place however the puppet moves. */
export interface Spot {
  readonly part: number;
  /** In the plane of that part's paint. */
  readonly at: Vec2;
  /** How long one unit of the stage is in that plane. */
  readonly scale: number;
  /** Where the stage's x and y lead in that plane. */
  readonly right: Vec2;
  readonly down: Vec2;
}

/** A puppet's skin in one pose. */
export interface Surface {
  /** Around all that is seen of it. */
  readonly box: Box;
  spotAt(point: Vec2): Spot | undefined;
}

/** A view that is turned by `angle` about the vertical through x = `pivot`. */
export interface Tilt {
  readonly angle: number;
  readonly pivot: number;
}

export function inPaint(part: Part, vertex: number): Vec2 {
  const [{ uvs }, { box }] = [part, part.paint];
  return [box.left + uvs[2 * vertex] * (box.right - box.left), box.top + uvs[2 * vertex + 1] * (box.bottom - box.top)];
}

/** `posed` has each part's vertices, as x, y, z. */
export function surfaceOf(model: Model, posed: readonly Float32Array[], tilt?: Tilt): Surface {
  const seen = tilt?.angle ? posed.map((vertices) => tilted(vertices, tilt)) : posed;
  const [lifts, share] = [jointLifts(model), liftShare(tilt?.angle ?? 0)];
  const parts = model.parts.map((part, i) => ({
    index: indexTriangles(seen[i], part.indices),
    lifts: vertexLifts(part, lifts),
    scale: meanScale(part, posed[i]),
  }));
  return {
    box: boxOfVertices(...seen),
    spotAt(point) {
      let front: { part: number; corner: number; b: number; c: number; depth: number; z: number } | undefined;
      model.parts.forEach(({ indices, depth }, part) => {
        const zOf = (corner: number) =>
          seen[part][3 * indices[corner] + 2] - share * parts[part].lifts[indices[corner]];
        parts[part].index.over(point, (corner, b, c) => {
          const z = (1 - b - c) * zOf(corner) + b * zOf(corner + 1) + c * zOf(corner + 2);
          if (!front || (depth - front.depth || z - front.z) < 0) front = { part, corner, b, c, depth, z };
        });
      });
      if (!front) return undefined;
      const { part, corner, b, c } = front;
      const [p, q, r] = [0, 1, 2].map((k) => inPaint(model.parts[part], model.parts[part].indices[corner + k]));
      const [u, v, w] = [0, 1, 2].map((k) => onStage(posed[part], model.parts[part].indices[corner + k]));
      const along = (toB: number, toC: number): Vec2 => [
        toB * (q[0] - p[0]) + toC * (r[0] - p[0]),
        toB * (q[1] - p[1]) + toC * (r[1] - p[1]),
      ];
      const area = turn(u, v, w) || 1;
      const usual = parts[part].scale;
      const scale = clamp(Math.sqrt(Math.abs(turn(p, q, r) / area)), usual / MOST_SQUASH, usual * MOST_SQUASH);
      const axis = (toB: number, toC: number): Vec2 => {
        const [x, y] = along(toB / area, toC / area);
        const shrink = Math.min(1, (MOST_SQUASH * usual) / Math.hypot(x, y));
        return [x * shrink, y * shrink];
      };
      const [x, y] = along(b, c);
      const [right, down] = [axis(w[1] - u[1], u[1] - v[1]), axis(u[0] - w[0], v[0] - u[0])];
      return { part, at: [p[0] + x, p[1] + y], scale, right, down };
    },
  };
}

const onStage = (vertices: Float32Array, vertex: number): Vec2 => [vertices[3 * vertex], vertices[3 * vertex + 1]];

function meanScale({ indices, uvs, paint: { box } }: Part, posed: Float32Array): number {
  const area = (values: Float32Array, stride: number) => {
    let total = 0;
    for (let corner = 0; corner < indices.length; corner += 3) {
      const a = stride * indices[corner];
      const b = stride * indices[corner + 1];
      const c = stride * indices[corner + 2];
      total += Math.abs(
        (values[b] - values[a]) * (values[c + 1] - values[a + 1]) -
          (values[b + 1] - values[a + 1]) * (values[c] - values[a]),
      );
    }
    return total;
  };
  return Math.sqrt((area(uvs, 2) * (box.right - box.left) * (box.bottom - box.top)) / (area(posed, 3) || 1));
}

function tilted(vertices: Float32Array, { angle, pivot }: Tilt): Float32Array {
  const [cos, sin, seen] = [Math.cos(angle), Math.sin(angle), vertices.slice()];
  for (let at = 0; at < seen.length; at += 3) {
    seen[at] = pivot + cos * (vertices[at] - pivot) + sin * vertices[at + 2];
    seen[at + 2] = cos * vertices[at + 2] - sin * (vertices[at] - pivot);
  }
  return seen;
}
