// Clips are frames at one rate, with straight lines between them. This finds a rate at which those follow the curves.

import { mix } from '../../../../systems/kinematics/scalar.ts';
import { slerpInto } from '../../../../systems/kinematics/slerp.ts';
import { type Curve, type Curves, sampleCurve } from './curves.ts';

/** Mapping reads a motion's speed from its frames, so even a slow one has this many a second. */
const LEAST_FPS = 24;
/** A step never fits. At this rate it takes a quarter of a tick. */
const MOST_FPS = 240;
/** Of a quaternion's component, which is about a tenth of a degree, or as a share of any other channel's range. */
const TOLERANCE = 1e-3;
/** A key this share of a step from a frame is on it, since exporters round their times. */
const ON_FRAME = 0.02;
/** Refining stops where a clip would take more floats than this. */
const MOST_REFINED_FLOATS = 8_000_000;

/** The fewest frames a second that the keys themselves ask for, as steps in the whole clip. */
export function leastSteps({ seconds, curves, steps }: Curves): number {
  if (steps !== undefined) return steps;
  let gap = seconds;
  for (const { times } of curves)
    for (let i = 1; i < times.length; i++)
      if (times[i] - times[i - 1] > 1 / MOST_FPS) gap = Math.min(gap, times[i] - times[i - 1]);
  const ofKeys = Math.round(seconds / gap);
  return seconds > 0 ? ofKeys * Math.ceil((LEAST_FPS * seconds) / ofKeys - 1e-3) || 1 : 0;
}

/** The number of steps from the first frame to the last. */
export function stepsFor(animation: Curves): number {
  const { seconds, curves } = animation;
  const least = leastSteps(animation);
  const fits = (steps: number) => curves.every((curve) => follows(curve, seconds / steps));
  if (least === 0 || fits(least)) return least;
  const affordable = MOST_REFINED_FLOATS / curves.reduce((total, curve) => total + curve.width, 0);
  const enough = 0.99 * MOST_FPS * seconds;
  const grid = gridOfKeys(animation, Math.min(affordable, Math.ceil(MOST_FPS * seconds))) ?? least;
  // Any multiple of the grid has a frame on each key too.
  const most = grid * Math.max(1, Math.min(Math.ceil(enough / grid), Math.floor(affordable / grid)));
  const rates = new Set<number>();
  for (const start of [2 * least, grid]) for (let steps = start; steps < most; steps *= 2) rates.add(steps);
  return [...rates].sort((a, b) => a - b).find(fits) ?? most;
}

/** The fewest steps that put a frame on every key. Uneven keys mostly lie on a finer grid, which doubling would miss. */
function gridOfKeys({ seconds, curves }: Curves, most: number): number | undefined {
  const keys = new Set<number>();
  for (const { times } of curves) for (const time of times) keys.add(time / seconds);
  const shares = [...keys];
  for (let steps = Math.max(1, Math.ceil(LEAST_FPS * seconds - 1e-3)); steps <= most; steps++)
    if (shares.every((share) => Math.abs(share * steps - Math.round(share * steps)) <= ON_FRAME)) return steps;
  return undefined;
}

/** Lines stray most at a key, or in a spline between two. */
function follows(curve: Curve, step: number): boolean {
  const { times, values, width, path } = curve;
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  const tolerance = TOLERANCE * (path === 'rotation' ? 1 : high - low);
  const scratch = new Float32Array(3 * width);
  const isNear = (seconds: number): boolean => {
    const before = Math.floor(seconds / step);
    const share = seconds / step - before;
    sampleCurve(curve, before * step, scratch, 0);
    sampleCurve(curve, (before + 1) * step, scratch, width);
    sampleCurve(curve, seconds, scratch, 2 * width);
    if (path === 'rotation') slerpInto(scratch, 0, scratch, 0, scratch, 4, share);
    else for (let k = 0; k < width; k++) scratch[k] = mix(scratch[k], scratch[width + k], share);
    const near = (sign: number) =>
      scratch.subarray(0, width).every((value, k) => Math.abs(value - sign * scratch[2 * width + k]) <= tolerance);
    return near(1) || (path === 'rotation' && near(-1));
  };
  return times.every(
    (time, i) =>
      isNear(time) &&
      (curve.interpolation === 'LINEAR' ||
        (isNear(time - step / 2) && isNear(time + step / 2) && isNear(mix(time, times[i + 1] ?? time, 0.3)))),
  );
}
