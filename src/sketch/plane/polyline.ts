// Points, lines and rings on the page. A ring lists each corner once.
import type { Box, Vec2 } from '../../../components/values/space.ts';

export const gap = (a: Vec2, b: Vec2): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const between = (a: Vec2, b: Vec2, share: number): Vec2 => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** Twice the area of a triangle, positive if it runs clockwise on screen. */
export const turn = (a: Vec2, b: Vec2, c: Vec2): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Where the segment from `a` to `b` comes nearest to `point`, from 0 to 1. */
export function shareAlong(point: Vec2, a: Vec2, b: Vec2): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  const share = ((point[0] - a[0]) * x + (point[1] - a[1]) * y) / (x * x + y * y || 1);
  return Math.max(0, Math.min(1, share));
}

export function gapToSegment(point: Vec2, a: Vec2, b: Vec2): number {
  const share = shareAlong(point, a, b);
  return Math.sqrt((a[0] + (b[0] - a[0]) * share - point[0]) ** 2 + (a[1] + (b[1] - a[1]) * share - point[1]) ** 2);
}

/** Whether two segments cross. Touching is not crossing. */
export const crosses = (a: Vec2, b: Vec2, c: Vec2, d: Vec2): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

export function lengthOf(line: readonly Vec2[]): number {
  let length = 0;
  for (let i = 1; i < line.length; i++) length += gap(line[i - 1], line[i]);
  return length;
}

export const perimeterOf = (ring: readonly Vec2[]): number => lengthOf(ring) + gap(ring[0], ring[ring.length - 1]);

export function boxOf(lines: readonly (readonly Vec2[])[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const line of lines) {
    for (const point of line) {
      box.left = Math.min(box.left, point[0]);
      box.right = Math.max(box.right, point[0]);
      box.top = Math.min(box.top, point[1]);
      box.bottom = Math.max(box.bottom, point[1]);
    }
  }
  return box;
}

/** The diagonal of the box around some lines. */
export function sizeOf(lines: readonly (readonly Vec2[])[]): number {
  const { left, top, right, bottom } = boxOf(lines);
  return Math.hypot(right - left, bottom - top);
}

/** Positive if the ring runs clockwise on screen. */
export function areaOf(ring: readonly Vec2[]): number {
  let twice = 0;
  for (let i = 2; i < ring.length; i++) twice += turn(ring[0], ring[i - 1], ring[i]);
  return twice / 2;
}

export function encloses(ring: readonly Vec2[], point: Vec2): boolean {
  let inside = false;
  for (let i = 0, a = ring[ring.length - 1]; i < ring.length; a = ring[i++]) {
    const b = ring[i];
    if (a[1] > point[1] !== b[1] > point[1] && turn(a, b, point) > 0 === b[1] > a[1]) inside = !inside;
  }
  return inside;
}

/** Whether the ring comes nearer to the point than `reach`. */
export function passesNear(ring: readonly Vec2[], point: Vec2, reach: number): boolean {
  const low = point[1] - reach;
  const high = point[1] + reach;
  for (let i = 0, a = ring[ring.length - 1]; i < ring.length; a = ring[i++]) {
    const b = ring[i];
    if ((a[1] > low || b[1] > low) && (a[1] < high || b[1] < high) && gapToSegment(point, a, b) < reach) return true;
  }
  return false;
}

export function crossesRing(ring: readonly Vec2[], from: Vec2, to: Vec2): boolean {
  const low = Math.min(from[1], to[1]);
  const high = Math.max(from[1], to[1]);
  for (let i = 0, a = ring[ring.length - 1]; i < ring.length; a = ring[i++]) {
    const b = ring[i];
    if ((a[1] >= low || b[1] >= low) && (a[1] <= high || b[1] <= high) && crosses(from, to, a, b)) return true;
  }
  return false;
}

/** The line without the points that lie within `step` of the one before. Its ends stay. */
export function thinned(line: readonly Vec2[], step: number): Vec2[] {
  const kept = [line[0]];
  for (let i = 1; i < line.length; i++)
    if (i === line.length - 1 || gap(line[i], kept[kept.length - 1]) >= step) kept.push(line[i]);
  return kept;
}

/** The same ring, with no edge longer than `step`. */
export function subdivided(ring: readonly Vec2[], step: number): Vec2[] {
  const points: Vec2[] = [];
  ring.forEach((from, i) => {
    const to = ring[(i + 1) % ring.length];
    const pieces = Math.ceil(gap(from, to) / step - 1e-6) || 1;
    for (let piece = 0; piece < pieces; piece++) points.push(between(from, to, piece / pieces));
  });
  return points;
}
