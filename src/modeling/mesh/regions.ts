// Areas of the plane, through Clipper. It works on whole numbers, so each call is told the size of what it handles.
// Its classes are used directly, since any one of its shorthand functions brings the whole library along.
import { Clipper64, ClipperOffset, ClipType, EndType, FillRule, JoinType, type Paths64 } from 'clipper2-ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy, range } from '../../../systems/kinematics/scalar.ts';
import { clockwiseRing, type Outline, simplifyRing } from '../../sketch/plane/outline.ts';
import { areaOf, between, encloses, gap, gapToSegment, perimeterOf } from '../../sketch/plane/polyline.ts';

export type Ring = readonly Vec2[];
/** What lies inside an odd number of rings. In a result, holes run anticlockwise. */
export type Region = readonly Ring[];

const STEPS_ACROSS = 20_000;
/** Shares of the creature's size: how far an outline may be smoothed, and how near to itself it may come. */
const [TOLERANCE, CLEARANCE] = [0.0005, 0.0001];
/** A piece thinner than this share of the creature is a crumb, with no room for a mesh. */
const THINNEST = 0.003;

export function regionsOfSize(size: number) {
  const unit = size / STEPS_ACROSS;
  const into = (region: Region): Paths64 =>
    region.map((ring) => ring.map(([x, y]) => ({ x: Math.round(x / unit), y: Math.round(y / unit) })));
  const back = (paths: Paths64): Ring[] => paths.map((path) => path.map(({ x, y }): Vec2 => [x * unit, y * unit]));
  function swell(lines: Region, by: number, ends: EndType): Ring[] {
    const offset = new ClipperOffset(2, TOLERANCE * STEPS_ACROSS);
    const result: Paths64 = [];
    offset.addPaths(into(lines), JoinType.Round, ends);
    offset.execute(by / unit, result);
    return back(result);
  }
  function combine(type: ClipType, rule: FillRule, subject: Region, clip: Region = []): Ring[] {
    const clipper = new Clipper64();
    const result: Paths64 = [];
    clipper.addSubject(into(subject));
    clipper.addClip(into(clip));
    clipper.execute(type, rule, result);
    return back(result);
  }
  const unite = (...rings: Ring[]) => combine(ClipType.Union, FillRule.NonZero, rings.map(clockwiseRing));
  return {
    unite,
    intersect: (a: Region, b: Region) => combine(ClipType.Intersection, FillRule.EvenOdd, a, b),
    subtract: (a: Region, b: Region) => combine(ClipType.Difference, FillRule.EvenOdd, a, b),
    grown: (ring: Ring, by: number) => swell([clockwiseRing(ring)], by, EndType.Polygon),
    around: (line: Ring, radius: number): Ring => largestOf(swell([line], radius, EndType.Round)) ?? [],
    /** Any ring as an outline that can be meshed: its largest loop, or undefined if that is a crumb. */
    outline(ring: Ring): Outline | undefined {
      const loop = largestOf(unite(ring));
      if (!loop || areaOf(loop) < 0.5 * THINNEST * size * perimeterOf(loop)) return undefined;
      const simple = (other: Ring | undefined) => other && simplifyRing(other, TOLERANCE * size, CLEARANCE * size);
      // A loop that touches itself is swollen until it doesn't.
      const simplified = simple(loop) ?? simple(largestOf(swell([loop], THINNEST * size, EndType.Polygon)));
      return simplified && clockwiseRing(simplified);
    },
  };
}

export type Regions = ReturnType<typeof regionsOfSize>;

export const largestOf = (region: Region): Ring | undefined => leastBy(region, (ring) => -areaOf(ring));

export function gapToRing(ring: Ring, point: Vec2): number {
  let least = Infinity;
  for (let i = 0, k = ring.length - 1; i < ring.length; k = i++) {
    const a = ring[k];
    const b = ring[i];
    // Most segments lie further above or below than the nearest so far.
    if (Math.max(Math.min(a[1], b[1]) - point[1], point[1] - Math.max(a[1], b[1])) < least)
      least = Math.min(least, gapToSegment(point, a, b));
  }
  return least;
}

/** A quick test of whether a ring passes within `reach` of a point, for when there are many points. */
export function nearTo(ring: Ring, reach: number): (point: Vec2) => boolean {
  const bands = new Map<number, number[]>();
  const next = (i: number) => ring[(i + 1) % ring.length];
  const bandOf = (y: number) => Math.floor(y / (4 * reach));
  for (const [i, [, y]] of ring.entries()) {
    for (let band = bandOf(Math.min(y, next(i)[1]) - reach); band <= bandOf(Math.max(y, next(i)[1]) + reach); band++)
      if (!bands.get(band)?.push(i)) bands.set(band, [i]);
  }
  return (point) => bands.get(bandOf(point[1]))?.some((i) => gapToSegment(point, ring[i], next(i)) < reach) ?? false;
}

/** How far inside a ring a point lies. Negative outside. */
export const depthIn = (ring: Ring, point: Vec2): number => (encloses(ring, point) ? 1 : -1) * gapToRing(ring, point);

const ARC_POINTS = 8;

/** Rounds the corner nearest to `at`, over `reach` along the ring each way. */
export function rounded(ring: Ring, at: Vec2, reach: number): Ring {
  const corner = leastBy(ring.keys(), (i) => gap(ring[i], at)) ?? 0;
  const turned = [...ring.slice(corner), ...ring.slice(0, corner), ring[corner]];
  const way = Math.min(reach, perimeterOf(ring) / 7);
  const trimmed = (line: Ring): Vec2[] => {
    let left = way;
    let i = 1;
    for (; i < line.length - 1 && gap(line[i - 1], line[i]) <= left; i++) left -= gap(line[i - 1], line[i]);
    return [between(line[i - 1], line[i], Math.min(1, left / (gap(line[i - 1], line[i]) || 1))), ...line.slice(i)];
  };
  const rest = trimmed(trimmed(turned).reverse()).reverse();
  const [from, to] = [rest[rest.length - 1], rest[0]];
  const arc = range(ARC_POINTS - 1).map((i) => (i + 1) / ARC_POINTS);
  return [...rest, ...arc.map((t) => between(between(from, ring[corner], t), between(ring[corner], to, t), t))];
}
