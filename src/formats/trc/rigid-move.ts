// The rigid motion that carries a few markers from one frame to another, from the axes that they span.
import type { Quat, Vec3 } from '../../../components/values/space.ts';
import { aboutAxis, multiply, rotate, rotationBetween } from '../../../systems/kinematics/quaternion.ts';
import { leastBy, range } from '../../../systems/kinematics/scalar.ts';
import { add, cross, distance, dot, length, normalize, subtract } from '../../../systems/kinematics/vector.ts';
import { centroid } from './take.ts';

/** Points that spread less than this share of their length across it are in line, and show no twist. */
const IN_LINE = 0.1;

/** The two ends of a set of points, and the one furthest off that line, if any is. */
export function cornersOf(points: readonly Vec3[]): number[] {
  const furthest = (away: (point: Vec3) => number) => leastBy(range(points.length), (i) => -away(points[i])) ?? 0;
  const middle = centroid(points);
  const a = furthest((point) => distance(point, middle));
  const b = furthest((point) => distance(point, points[a]));
  const along = subtract(points[b], points[a]);
  const area = (point: Vec3) => length(cross(along, subtract(point, points[a])));
  const c = furthest(area);
  return area(points[c]) > IN_LINE * dot(along, along) ? [a, b, c] : [a, b];
}

/** Points in line give the least turn that fits, and a single point none. */
function turnOnto(from: readonly Vec3[], to: readonly Vec3[], [a, b, c] = cornersOf(from)): Quat {
  const swing = rotationBetween(subtract(from[b], from[a]), subtract(to[b], to[a]));
  if (c === undefined) return swing;
  const along = normalize(subtract(to[b], to[a]));
  const before = cross(along, rotate(swing, subtract(from[c], from[a])));
  const after = cross(along, subtract(to[c], to[a]));
  return multiply(aboutAxis(along, Math.atan2(dot(cross(before, after), along), dot(before, after))), swing);
}

/** Where `point` goes if it is fixed to the markers that go `from` one place `to` another. */
export const carry = (point: Vec3, from: readonly Vec3[], to: readonly Vec3[], corners?: number[]): Vec3 =>
  add(centroid(to), rotate(turnOnto(from, to, corners), subtract(point, centroid(from))));
