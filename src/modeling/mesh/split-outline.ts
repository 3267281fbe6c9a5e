// Cutting an inflated part. The knife is traced through the posed mesh, so the cut lies where it was seen, also on a
// bent limb or one that is in front of the body.
import type { Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import type { Outline } from '../../sketch/plane/outline.ts';
import { between, lengthOf } from '../../sketch/plane/polyline.ts';
import { nextCorner } from '../../sketch/plane/triangulate.ts';
import { type Ring, regionsOfSize, rounded } from './regions.ts';
import { flatPoints, frontOf } from './surface.ts';

/** The cut runs where `values` changes sign, and only where `reaches` that share of the edge between two vertices. */
export interface Blade {
  readonly values: ArrayLike<number>;
  reaches?(a: number, b: number, share: number): boolean;
}

/** A corner of the cut is rounded over this share of the cut's length, but at most this share of the creature. */
const ROUNDING = { ofCut: 0.48, most: 0.05 };

/** The outlines of the pieces, without crumbs. Undefined if no cut runs from rim to rim. */
export function splitOutline(part: Part, blade: Blade, size: number): Outline[] | undefined {
  const points = flatPoints(part.positions);
  const traces = tracesOf(part, points, blade);
  if (traces.size === 0) return undefined;

  // Go round the rim, and across by each cut that is met. Each rim vertex is in one piece.
  const visited = new Set<number>();
  const regions = regionsOfSize(size);
  const outlines: Outline[] = [];
  for (let start = 0; start < part.rim; start++) {
    let ring: Ring = [];
    const cuts: Ring[] = [];
    for (let at = start; !visited.has(at); ) {
      visited.add(at);
      const trace = traces.get(at);
      ring = [...ring, points[at], ...(trace?.line ?? [])];
      if (trace) cuts.push(trace.line);
      at = ((trace?.exit ?? at) + 1) % part.rim;
    }
    for (const line of cuts) {
      const reach = Math.min(ROUNDING.ofCut * lengthOf(line), ROUNDING.most * size);
      for (const corner of [line[0], line[line.length - 1]]) ring = rounded(ring, corner, reach);
    }
    const outline = ring.length > 2 ? regions.outline(ring) : undefined;
    if (outline) outlines.push(outline);
  }
  return outlines;
}

/** By the rim edge where it enters: each cut's line at rest, and the rim edge where it leaves. Edge `i` follows vertex `i`. */
function tracesOf(
  part: Part,
  points: readonly Vec2[],
  { values, reaches }: Blade,
): Map<number, { line: Vec2[]; exit: number }> {
  const front = frontOf(part);
  const isCut = (a: number, b: number) => values[a] > 0 !== values[b] > 0;
  const cornerOf = new Map<number, number>();
  const key = (a: number, b: number) => a * points.length + b;
  for (let corner = 0; corner < front.length; corner++) {
    if (isCut(front[corner], front[nextCorner(corner)]))
      cornerOf.set(key(front[corner], front[nextCorner(corner)]), corner);
  }

  const traces = new Map<number, { line: Vec2[]; exit: number }>();
  for (let entry = 0; entry < part.rim; entry++) {
    let [a, b] = [entry, (entry + 1) % part.rim];
    if (!isCut(a, b)) continue;
    if (!cornerOf.has(key(a, b))) [a, b] = [b, a];
    const line: Vec2[] = [];
    for (;;) {
      const share = values[a] / (values[a] - values[b]);
      if (reaches && !reaches(a, b, share)) break;
      line.push(between(points[a], points[b], share));
      const corner = cornerOf.get(key(a, b));
      if (corner === undefined) {
        traces.set(entry, { line, exit: (a + 1) % part.rim === b ? a : b });
        break;
      }
      const opposite = front[nextCorner(nextCorner(corner))];
      if (isCut(a, opposite)) b = opposite;
      else a = opposite;
    }
  }
  return traces;
}
