import type { Box, Vec2 } from '../../../components/values/space.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';

/** A creature has a few thousand triangles, and a band then holds some tens. */
const BANDS = 96;

export interface TriangleIndex {
  readonly box: Box;
  /** Visits each triangle over a point, by its first corner in `indices`, with the weights of its other two corners. */
  over(point: Vec2, visit: (corner: number, b: number, c: number) => void): void;
}

/** Sorts a mesh's triangles, as seen from the front, into level bands. */
export function indexTriangles(positions: Float32Array, indices: Uint32Array): TriangleIndex {
  const box = boxOfVertices(positions);
  const density = BANDS / (box.bottom - box.top || 1);
  const bandOf = (y: number) => Math.floor((y - box.top) * density);
  const bands = Array.from({ length: BANDS + 1 }, (): number[] => []);
  for (let corner = 0; corner < indices.length; corner += 3) {
    const a = positions[3 * indices[corner] + 1];
    const b = positions[3 * indices[corner + 1] + 1];
    const c = positions[3 * indices[corner + 2] + 1];
    const last = bandOf(Math.max(a, b, c));
    for (let band = bandOf(Math.min(a, b, c)); band <= last; band++) bands[band].push(corner);
  }
  return {
    box,
    over([x, y], visit) {
      for (const corner of bands[bandOf(y)] ?? []) {
        const [ax, ay] = [positions[3 * indices[corner]], positions[3 * indices[corner] + 1]];
        const bx = positions[3 * indices[corner + 1]] - ax;
        const by = positions[3 * indices[corner + 1] + 1] - ay;
        const cx = positions[3 * indices[corner + 2]] - ax;
        const cy = positions[3 * indices[corner + 2] + 1] - ay;
        const area = bx * cy - by * cx;
        const b = ((x - ax) * cy - (y - ay) * cx) / area;
        const c = (bx * (y - ay) - by * (x - ax)) / area;
        // A point on an edge must not fall between its two triangles.
        if (b >= -1e-9 && c >= -1e-9 && b + c <= 1 + 1e-9) visit(corner, b, c);
      }
    },
  };
}
