// From a video's tracked frames to a clip. The whole motion is known, so every step looks both ways, and adds no lag.
import type { Clip } from '../../../components/values/clip.ts';
import type { JointPose } from '../../../components/values/skeleton.ts';
import type { SourceFrame } from '../../../components/values/source.ts';
import type { Vec3 } from '../../../components/values/space.ts';
import { onGrid } from '../../../systems/capture/grid.ts';
import { clamp, quantile, range, smoothstep } from '../../../systems/kinematics/scalar.ts';
import { add, lerp, ORIGIN, scale, subtract } from '../../../systems/kinematics/vector.ts';
import { solveClip } from '../../motion/clip-from-positions.ts';

/** One of a video's frames, and the pose in it if there was one. */
export interface TrackedFrame {
  readonly seconds: number;
  readonly frame: SourceFrame | null;
}

/** Where a joint was from its parent, in a frame that showed both. */
interface Key {
  readonly seconds: number;
  readonly offset: Vec3;
  /** Until when that frame is on show. */
  readonly until: number;
}

const FPS = { least: 10, most: 60 };
const IN_VIEW = 0.5;
/** A shorter gap is bridged, and a longer one is faded out and in, each over this time. */
const GAP_SECONDS = 0.2;
/** The deviation of the Gaussian. A wave at 2 Hz keeps 93% of its swing. */
const SMOOTHING_SECONDS = 0.03;

/** `tracked` has at least one frame, in order. The clip has the video's usual frame rate. */
export function trackedClip(name: string, joints: readonly JointPose[], tracked: readonly TrackedFrame[]): Clip {
  const fps = rateOf(tracked);
  const start = tracked[0].seconds;
  const span = tracked[tracked.length - 1].seconds - start;
  const times = range(Math.round(span * fps) + 1).map((i) => start + Math.min(i / fps, span));
  const parents = joints.map(({ parent }) => joints.findIndex((joint) => joint.name === parent));

  const frames = times.map(() => ({ positions: [] as Vec3[], presence: [] as number[] }));
  for (const [joint, parent] of parents.entries()) {
    const keys = keysOf(tracked, joint, parent);
    const atRest = subtract(joints[joint].position, joints[parent]?.position ?? ORIGIN);
    const offsets = keys.length ? smoothed(resampled(keys, times), fps) : times.map(() => atRest);
    const presence = presenceAt(keys, times);
    for (const [f, frame] of frames.entries()) {
      frame.positions.push(add(frame.positions[parent] ?? ORIGIN, offsets[f]));
      frame.presence.push(presence[f]);
    }
  }
  return { ...onGrid(solveClip(name, joints, fps, frames)), tracked: true };
}

function rateOf(tracked: readonly TrackedFrame[]): number {
  const steps = tracked.slice(1).map(({ seconds }, i) => seconds - tracked[i].seconds);
  // Some formats round times to milliseconds, so the steps near the usual one are averaged.
  const usual = quantile(steps, 0.5);
  const near = steps.filter((step) => Math.abs(step - usual) <= 0.1 * usual);
  const rate = near.length / near.reduce((total, step) => total + step, 0);
  return clamp(Math.round(rate) || FPS.least, FPS.least, FPS.most);
}

function keysOf(tracked: readonly TrackedFrame[], joint: number, parent: number): Key[] {
  return tracked.flatMap(({ seconds, frame }, i) => {
    if (!frame || Math.min(frame.presence?.[joint] ?? 1, frame.presence?.[parent] ?? 1) < IN_VIEW) return [];
    const offset = subtract(frame.positions[joint], frame.positions[parent] ?? ORIGIN);
    return [{ seconds, offset, until: tracked[i + 1]?.seconds ?? Infinity }];
  });
}

function resampled(keys: readonly Key[], times: readonly number[]): Vec3[] {
  let at = 0;
  return times.map((seconds) => {
    while (keys[at + 1]?.seconds <= seconds) at++;
    const [before, after = before] = [keys[at], keys[at + 1]];
    // A video with a variable rate holds a frame for as long as nothing moves.
    const from = Math.max(before.seconds, before.until - GAP_SECONDS);
    const share = after.seconds > from ? clamp((seconds - from) / (after.seconds - from), 0, 1) : 0;
    return lerp(before.offset, after.offset, share);
  });
}

function smoothed(values: readonly Vec3[], fps: number): Vec3[] {
  const deviation = SMOOTHING_SECONDS * fps;
  return values.map((_, f) => {
    // It narrows towards the ends, so that it stays symmetric.
    const reach = Math.min(Math.ceil(3 * deviation), f, values.length - 1 - f);
    let [total, weights] = [ORIGIN, 0];
    for (let step = -reach; step <= reach; step++) {
      const weight = Math.exp(-0.5 * (step / deviation) ** 2);
      total = add(total, scale(values[f + step], weight));
      weights += weight;
    }
    return scale(total, 1 / weights);
  });
}

/** 0 throughout a gap, and rising with the time from the nearest one. */
function presenceAt(keys: readonly Key[], times: readonly number[]): number[] {
  const runs: { from: number; to: number }[] = [];
  for (const { seconds, until } of keys) {
    const run = runs.at(-1);
    if (run && seconds - run.to < GAP_SECONDS) run.to = until;
    else runs.push({ from: seconds - times[0] < GAP_SECONDS ? -Infinity : seconds, to: until });
  }
  let at = 0;
  return times.map((seconds) => {
    while (runs[at]?.to < seconds) at++;
    const run = runs[at];
    return run ? smoothstep(0, GAP_SECONDS, Math.min(seconds - run.from, run.to - seconds)) : 0;
  });
}
