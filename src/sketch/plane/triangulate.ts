import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import type { Vec2 } from '../../../components/values/space.ts';
import type { Outline } from './outline.ts';
import { boxOf } from './polyline.ts';

export interface Triangulation {
  /** Three point indices for each triangle. They run anticlockwise on screen, and so face the viewer. */
  readonly triangles: number[];
  /** For the edge that starts at each of those corners: the same edge in the next triangle, or -1 on the outline. */
  readonly twins: number[];
}

export const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

/** The constrained Delaunay triangulation of what an outline encloses. Its corners come first, then `inner`. */
export function triangulate(outline: Outline, inner: readonly Vec2[] = []): Triangulation {
  const { left, top, right, bottom } = boxOf([outline]);
  const size = Math.hypot(right - left, bottom - top);
  const points = outline.concat(inner);
  // Delaunator's tolerances are absolute, and a straight run on its hull upsets it: so scale, and add a frame.
  const coordinates = new Float64Array(2 * points.length + 8);
  points.forEach((point, i) => {
    coordinates[2 * i] = (point[0] - left) / size;
    coordinates[2 * i + 1] = (point[1] - top) / size;
  });
  coordinates.set([-1, -1, 2, -1, 2, 2, -1, 2], 2 * points.length);
  const delaunay = new Delaunator(coordinates);
  const constraints = new Constrainautor(delaunay);
  const rim = outline.length;
  for (let i = 0; i < rim; i++) constraints.constrainOne(i, (i + 1) % rim);

  const { triangles: corners, halfedges } = delaunay;
  const onOutline = (edge: number) => {
    const to = corners[nextCorner(edge)];
    return to < rim && corners[edge] === (to + 1) % rim;
  };
  const found = [Math.floor(corners.findIndex((_, edge) => onOutline(edge)) / 3)];
  const placeOf = new Int32Array(corners.length / 3).fill(-1);
  placeOf[found[0]] = 0;
  const result: Triangulation = { triangles: [], twins: [] };
  for (const triangle of found) {
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      const across = onOutline(edge) ? -1 : Math.floor(halfedges[edge] / 3);
      if (across >= 0 && placeOf[across] < 0) placeOf[across] = found.push(across) - 1;
      result.triangles.push(corners[edge]);
      result.twins.push(across < 0 ? -1 : 3 * placeOf[across] + (halfedges[edge] % 3));
    }
  }
  return result;
}
