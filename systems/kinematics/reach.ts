// Inverse kinematics in the picture's plane with two unknowns: how much the chain curls, and how far it swings.
// It always starts from the drawn shape, so it keeps that shape, never flips, and needs no memory.
import type { Vec3 } from '../../components/values/space.ts';
import { range, smoothstep, sum, wrapAngle } from './scalar.ts';

const heading = (a: Vec3, b: Vec3): number => Math.atan2(b[1] - a[1], b[0] - a[0]);
const span = (a: Vec3, b: Vec3): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** All the joints together curl by no more than this, so that a limb does not coil through itself. */
const MOST_CURL = 0.8 * Math.PI;
/** A chain with less bend than this has no way of its own to fold. */
const NEARLY_STRAIGHT = 0.25;
/** A chain that is drawn bent against its fold has changed sides once it has given way by this share of its span. */
const CHANGING_SIDES = 0.03;

/**
 * The turn of each bone that brings a chain's last point as near to `target` as it can come.
 * A straight chain folds clockwise if `fold` is 1, and anticlockwise if it is -1.
 */
export function reach(points: readonly Vec3[], target: Vec3, fold: number): number[] {
  const [base] = points;
  const drawn = points.slice(1).map((point, i) => heading(points[i], point));
  const bends = drawn.map((angle, i) => (i ? wrapAngle(angle - drawn[i - 1]) : 0));
  const way = Math.abs(sum(bends)) > NEARLY_STRAIGHT ? Math.sign(sum(bends)) : fold;
  const joints = Math.max(1, drawn.length - 1);
  const most = Math.max(0, MOST_CURL * Math.min(1.5, Math.sqrt(joints)) - Math.abs(sum(bends))) / joints;

  /** From -1, which is straight, through 0, as drawn, to 1, as curled as it may be. */
  const turnsAt = (curl: number) =>
    drawn.map((_, i) => (curl < 0 ? curl * sum(bends.slice(0, i + 1)) : curl * way * most * i));
  const endAt = (turns: readonly number[]): Vec3 => {
    const along = (wave: (angle: number) => number) =>
      sum(turns.map((turn, i) => span(points[i], points[i + 1]) * wave(drawn[i] + turn)));
    return [base[0] + along(Math.cos), base[1] + along(Math.sin), 0];
  };

  const drawnSpan = span(base, points[points.length - 1]);
  const curlFor = (wanted: number): number => {
    let [low, high] = wanted > drawnSpan ? [-1, 0] : [0, 1];
    for (const _ of range(20)) {
      const middle = (low + high) / 2;
      if (span(base, endAt(turnsAt(middle))) > wanted) low = middle;
      else high = middle;
    }
    return low;
  };

  const wanted = span(base, target);
  // Such a chain has its drawn span a second time, on the other side of straight, and must not jump there.
  const unchanged = wanted < drawnSpan ? 1 - smoothstep(0, CHANGING_SIDES, 1 - wanted / drawnSpan) : 0;
  const curl = wanted === drawnSpan ? 0 : curlFor(wanted) - (unchanged && unchanged * curlFor(drawnSpan));
  const turns = turnsAt(curl);
  const swing = wrapAngle(heading(base, target) - heading(base, endAt(turns)));
  return turns.map((turn) => turn + swing);
}
