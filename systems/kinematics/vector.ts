import type { Vec2, Vec3 } from '../../components/values/space.ts';

export const ORIGIN: Vec3 = [0, 0, 0];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec3, b: Vec3): number => length(subtract(a, b));
export const lerp = (a: Vec3, b: Vec3, share: number): Vec3 => add(a, scale(subtract(b, a), share));

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** A vector of no length stays so. */
export const normalize = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));

export const angleBetween = (a: Vec3, b: Vec3): number => Math.atan2(length(cross(a, b)), dot(a, b));

export const onPage = ([x, y]: Vec2 | Vec3): Vec3 => [x, y, 0];

export const flat = ([x, y]: Vec3): Vec2 => [x, y];

export const vectorAt = (values: ArrayLike<number>, at: number): Vec3 => [values[at], values[at + 1], values[at + 2]];

/** Where the segment from `a` to `b` comes nearest to `point`, from 0 to 1. */
export function nearestShare(point: Vec3, a: Vec3, b: Vec3): number {
  const along = subtract(b, a);
  return Math.max(0, Math.min(1, dot(subtract(point, a), along) / (dot(along, along) || 1)));
}

export const distanceToSegment = (point: Vec3, a: Vec3, b: Vec3): number =>
  distance(point, lerp(a, b, nearestShare(point, a, b)));
