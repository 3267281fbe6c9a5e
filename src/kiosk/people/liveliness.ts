// How much someone moves, and whether they wave. Both take each new frame, and go by the time of its picture.
import type { SourceFrame } from '../../../components/values/source.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { ARMS, type Arm, NECK, sees, yOf } from './figure.ts';

/** The legs are left out, so that someone seated can be as lively as anyone. */
const MOVERS = [NECK, ...ARMS.flatMap(({ elbow, wrist }) => [elbow, wrist])];
/** Their mean speed in metres a second: a tracker's jitter, and a dance. */
const SPEED = { still: 0.15, full: 0.9 };
/** Over a shorter time, jitter would look like speed. */
const SPAN_SECONDS = 0.15;
/** A wave is so many swings of so many metres, none of which takes longer than this. */
const WAVE = { swings: 3, metres: 0.08, seconds: 0.8 };

/** From 0 to 1, not smoothed. */
export function createVigour(): (frame: SourceFrame, scale: number) => number {
  let before: SourceFrame | undefined;
  let vigour = 0;
  return (frame, scale) => {
    before ??= frame;
    const seconds = frame.seconds - before.seconds;
    if (seconds < SPAN_SECONDS) return vigour;
    let pixels = 0;
    let seen = 0;
    for (const joint of MOVERS) {
      if (!sees(frame, joint) || !sees(before, joint)) continue;
      pixels += Math.hypot(
        frame.positions[joint][0] - before.positions[joint][0],
        yOf(frame, joint) - yOf(before, joint),
      );
      seen++;
    }
    const speed = pixels / (Math.max(1, seen) * scale * seconds);
    vigour = clamp((speed - SPEED.still) / (SPEED.full - SPEED.still), 0, 1);
    before = frame;
    return vigour;
  };
}

/** Whether a hand that is above its elbow swings from side to side. */
export function createWaving({ shoulder, elbow, wrist }: Arm): (frame: SourceFrame, scale: number) => boolean {
  let [furthest, way, swings, turnedAt] = [Number.NaN, 1, 0, -Infinity];
  return (frame, scale) => {
    const x = (frame.positions[wrist][0] - frame.positions[shoulder][0]) / scale;
    const isUp = sees(frame, wrist) && yOf(frame, wrist) < yOf(frame, elbow);
    if (!isUp || frame.seconds - turnedAt > WAVE.seconds) swings = 0;
    const back = way * (furthest - x);
    if (!isUp || !(back > 0)) furthest = x;
    else if (back > WAVE.metres) [furthest, way, swings, turnedAt] = [x, -way, swings + 1, frame.seconds];
    return swings >= WAVE.swings;
  };
}
