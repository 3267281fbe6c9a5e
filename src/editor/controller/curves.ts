// The curves that an arrow could take between two boxes.
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { holds, middleOf } from '../../../systems/kinematics/box.ts';
import { clamp, range } from '../../../systems/kinematics/scalar.ts';
import { between, gap } from '../../sketch/plane/polyline.ts';

/** A cubic Bézier curve. */
export type Curve = readonly [Vec2, Vec2, Vec2, Vec2];

/** The paper between an arrow's end and its box. */
const CLEARANCE = 3;
/** How far from a side's middle an end may lie, as shares of the side. */
const ALONG_SIDE = [0, -0.3, 0.3];
/** How far a curve runs straight out of a side: as a share of the way, and in pixels at least. */
const REACHES = [
  [0.35, 16],
  [0.55, 70],
];
/** As pixels of detour. */
const COST = { offMiddle: 20, bend: 14 };
const MOST_POINTS = 200;

interface Port {
  readonly at: Vec2;
  readonly out: Vec2;
  readonly cost: number;
}

/** A large box also has ports right across from the `other`. If it holds the other, they face inward. */
function portsOf(box: Box, other: Box): Port[] {
  const [[x, y], [otherX, otherY]] = [middleOf(box), middleOf(other)];
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const sign = holds(box, [other.left, other.top]) && holds(box, [other.right, other.bottom]) ? -1 : 1;
  const clearance = sign * CLEARANCE;
  const portsAt = (across: number, down: number, cost: number): Port[] => [
    { at: [box.right + clearance, down], out: [sign, 0], cost },
    { at: [across, box.bottom + clearance], out: [0, sign], cost },
    { at: [box.left - clearance, down], out: [-sign, 0], cost },
    { at: [across, box.top - clearance], out: [0, -sign], cost },
  ];
  const own = ALONG_SIDE.flatMap((share) =>
    portsAt(x + share * width, y + share * height, COST.offMiddle * Math.abs(share)),
  );
  if (height <= 1.5 * (other.bottom - other.top)) return own;
  const inset = 16;
  const facing = portsAt(
    clamp(otherX, box.left + inset, box.right - inset),
    clamp(otherY, box.top + inset, box.bottom - inset),
    0,
  );
  return [...facing, ...own];
}

const lengthOf = ([a, b, c, d]: Curve): number => (gap(a, d) + gap(a, b) + gap(b, c) + gap(c, d)) / 2;

/** Whether it turns too sharply anywhere: by more than 50 degrees in an eighth of its way. */
function hasKink([a, b, c, d]: Curve): boolean {
  let [x, y] = [b[0] - a[0], b[1] - a[1]];
  for (let t = 1 / 8; t <= 1; t += 1 / 8) {
    const u = 1 - t;
    const nextX = u * u * (b[0] - a[0]) + 2 * u * t * (c[0] - b[0]) + t * t * (d[0] - c[0]);
    const nextY = u * u * (b[1] - a[1]) + 2 * u * t * (c[1] - b[1]) + t * t * (d[1] - c[1]);
    if (x * nextX + y * nextY <= 0.64 * Math.sqrt((x * x + y * y) * (nextX * nextX + nextY * nextY))) return true;
    [x, y] = [nextX, nextY];
  }
  return false;
}

/** The part between two shares of its way. */
export function partOf(curve: Curve, from: number, to: number): Curve {
  const blossom = (...shares: number[]): Vec2 =>
    shares.reduce<readonly Vec2[]>(
      (points, t) => points.slice(1).map((next, i) => between(points[i], next, t)),
      curve,
    )[0];
  return [blossom(from, from, from), blossom(from, from, to), blossom(from, to, to), blossom(to, to, to)];
}

/** The shortest and straightest first. */
export function curvesBetween(from: Box, to: Box): { curve: Curve; cost: number }[] {
  const found: { curve: Curve; cost: number }[] = [];
  const ends = portsOf(to, from);
  for (const start of portsOf(from, to))
    for (const end of ends) {
      const way = gap(start.at, end.at);
      if (way < 8) continue;
      const [dx, dy] = [(end.at[0] - start.at[0]) / way, (end.at[1] - start.at[1]) / way];
      const bend = 2 - (start.out[0] - end.out[0]) * dx - (start.out[1] - end.out[1]) * dy;
      for (const [share, least] of REACHES) {
        const reach = Math.max(least, Math.min(share * way, 2 * least + 60));
        // It would overshoot its end and turn back.
        if (reach > way && least > REACHES[0][1] && from !== to) continue;
        const pull = ({ at, out }: Port): Vec2 => [at[0] + reach * out[0], at[1] + reach * out[1]];
        const curve: Curve = [start.at, pull(start), pull(end), end.at];
        if (!hasKink(curve)) found.push({ curve, cost: lengthOf(curve) + start.cost + end.cost + COST.bend * bend });
      }
    }
  return found.sort((a, b) => a.cost - b.cost);
}

/** From end to end, about `step` apart. */
export function pointsAlong(curve: Curve, step: number): Vec2[] {
  const count = clamp(Math.ceil(lengthOf(curve) / step), 4, MOST_POINTS);
  const [a, b, c, d] = curve;
  return range(count + 1).map((i) => {
    const [t, u] = [i / count, 1 - i / count];
    const at = (axis: number) => u * u * (u * a[axis] + 3 * t * b[axis]) + t * t * (3 * u * c[axis] + t * d[axis]);
    return [at(0), at(1)];
  });
}
