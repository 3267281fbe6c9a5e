import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { areaOf, crosses, gap, gapToSegment } from './polyline.ts';

/** A ring that runs clockwise on screen, and neither crosses nor touches itself. */
export type Outline = readonly Vec2[];

export const clockwiseRing = (ring: readonly Vec2[]): readonly Vec2[] => (areaOf(ring) < 0 ? ring.toReversed() : ring);

/**
 * The ring with few corners, within `tolerance` of where it was: Douglas and Peucker's method, except that corners
 * are put back wherever the ring would come within `clearance` of itself. Undefined if even that does not help, or if
 * it takes more than `most` corners.
 */
export function simplifyRing(ring: readonly Vec2[], tolerance: number, clearance: number, most = Infinity) {
  const at = (i: number) => ring[i % ring.length];
  const farthest = (from: number, to: number) => {
    const end = at(to);
    let index = -1;
    let error = -1;
    for (let i = from + 1; i < to; i++) {
      const away = gapToSegment(ring[i], ring[from], end);
      if (away > error) index = i;
      error = Math.max(error, away);
    }
    return { index, error };
  };

  const opposite = leastBy(ring.keys(), (i) => -gap(ring[i], ring[0])) ?? 0;
  const kept = new Set([0, opposite]);
  const spans = [0, opposite, opposite, ring.length];
  while (spans.length > 0 && kept.size <= most) {
    const [from, to] = spans.splice(-2);
    const { index, error } = farthest(from, to);
    if (index < 0 || (error <= tolerance && kept.size > 2)) continue;
    kept.add(index);
    spans.push(from, index, index, to);
  }

  while (kept.size > 2 && kept.size <= most) {
    const order = [...kept].sort((a, b) => a - b);
    const corners = order.map(at);
    const clashing = clashingEdges(corners, clearance);
    if (clashing.size === 0) return corners;
    for (const edge of clashing) {
      const { index } = farthest(order[edge], order[edge + 1] ?? ring.length);
      if (index >= 0) kept.add(index);
    }
    if (kept.size === order.length) break;
  }
  return undefined;
}

/** The edges that cross another, or have an end within `clearance` of another. */
function clashingEdges(ring: readonly Vec2[], clearance: number): Set<number> {
  const edges = ring
    .map((a, index) => {
      const b = ring[(index + 1) % ring.length];
      return { index, a, b, left: Math.min(a[0], b[0]), right: Math.max(a[0], b[0]) + clearance };
    })
    .sort((one, other) => one.left - other.left);
  const grazes = (point: Vec2, a: Vec2, b: Vec2) => point !== a && point !== b && gapToSegment(point, a, b) < clearance;
  const clashing = new Set<number>();
  edges.forEach(({ index, a, b, right }, i) => {
    for (let k = i + 1; k < edges.length && edges[k].left <= right; k++) {
      const { a: c, b: d } = edges[k];
      if (Math.min(c[1], d[1]) > Math.max(a[1], b[1]) + clearance) continue;
      if (crosses(a, b, c, d) || grazes(a, c, d) || grazes(b, c, d) || grazes(c, a, b) || grazes(d, a, b))
        clashing.add(index).add(edges[k].index);
    }
  });
  return clashing;
}
