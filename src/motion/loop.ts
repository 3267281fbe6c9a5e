// Cyclification after Rose et al. (1996): cut where the motion comes round, and spread what is left of the gap over the
// cycle. They mark the cycle themselves, and fit a cyclic spline. Here it is searched for by pose and velocity, and the
// jump in velocity is eased out near the seam, so the rest keeps all its detail. Feet are not held: plant them afterwards.
import type { Clip } from '../../components/values/clip.ts';
import { clamp, wrapAngle } from '../../systems/kinematics/scalar.ts';
import { checkClip, checkFlag, checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { sampleFrames, secondsOfClip, sliceFrames } from './kit/frames.ts';
import { compose, hubOf, onSpots, type Spot, spotsOf } from './kit/ground.ts';
import { sizeOf } from './kit/world.ts';
import { performedSpan } from './signals/calibration.ts';
import { closed } from './signals/close.ts';
import { cycleSearch, MOST_MISMATCH } from './signals/cycle-search.ts';
import { movingSpan } from './signals/moving-span.ts';
import { withoutTwistFlips } from './signals/twist-flips.ts';

export interface CycleOptions {
  /** The least seconds of the take to use. A shorter take is used whole. Default 0.5. */
  shortest?: number;
  /** The most seconds of the take to use. Default 4, or twice `shortest` if that is more. */
  longest?: number;
}

export interface LoopOptions extends CycleOptions {
  /** Whether it ends further along the ground, facing as it began. If not, it stays on the spot, and keeps the sway. Default true. */
  travel?: boolean;
}

export interface Cycle {
  /** Seconds from the clip's first frame. */
  readonly from: number;
  readonly to: number;
  /** The gap between its ends, in pose and velocity, over the usual gap between two of its frames. 0 closes perfectly. */
  readonly mismatch: number;
  /** False if the motion never comes round, so that a loop needs a way back. */
  readonly closes: boolean;
}

/** The way back takes this share of the way there, within these seconds. */
const WAY_BACK = { share: 0.6, least: 0.3, most: 1 };
/** Less travel than this share of the body is a shift of weight, which must not add up from round to round. */
const LEAST_TRAVEL = 0.04;
/** Of a take that never comes round, all is kept but the still ends. */
const TRIM_SENSITIVITY = 0.5;

/** The stretch that `loop` would use. It prefers a lively one to a still one, and one round to two. */
export function findCycle(clip: Clip, options: CycleOptions = {}): Cycle {
  checkClip(clip);
  checkOptions(options);
  const { shortest = Math.min(0.5, options.longest ?? Infinity), longest = Math.max(4, 2 * shortest) } = options;
  if (options.longest !== undefined) checkNumber('longest', longest, 0);
  checkNumber('shortest', shortest, 0);
  if (longest < shortest) throw badArgument('longest', `must be at least shortest, ${shortest}, but is ${longest}`);
  if (clip.frameCount === 1 || (clip.cyclic && secondsOfClip(clip) <= (options.longest ?? Infinity)))
    return { from: 0, to: secondsOfClip(clip), mismatch: 0, closes: true };

  const { fps } = clip;
  const [first, last] = performedSpan(clip);
  const take = sliceFrames(clip, first, last);
  const least = clamp(Math.ceil(shortest * fps - 1e-3), 1, last - first);
  const most = clamp(Math.floor(longest * fps + 1e-3), least, last - first);
  const { best, mismatchOf } = cycleSearch(take);
  let span = best(least, most);
  if (mismatchOf(span) > MOST_MISMATCH) {
    const [from, to] = movingSpan(take, TRIM_SENSITIVITY);
    if (to - from >= least && to - from <= most) span = [from, to];
  }
  const mismatch = mismatchOf(span);
  return { from: (first + span[0]) / fps, to: (first + span[1]) / fps, mismatch, closes: mismatch <= MOST_MISMATCH };
}

/** The path with its turn taken out evenly, so that it ends facing as it began. Whole turns, as of a pirouette, stay. */
function straightened(spots: readonly Spot[]): Spot[] {
  const last = spots.length - 1;
  const turn = wrapAngle(spots[last].heading - spots[0].heading) / last;
  const path = [spots[0]];
  for (let f = 1; f <= last; f++) {
    const step = { x: spots[f].x - spots[f - 1].x, z: spots[f].z - spots[f - 1].z, heading: 0 };
    const { x, z } = compose({ ...path[f - 1], heading: -turn * (f - 0.5) }, step);
    path.push({ x, z, heading: spots[f].heading - turn * f });
  }
  return path;
}

/** A cyclic clip, whose last frame is its first pose. If the take never comes round, up to a second is added for the way back. */
export function loop(clip: Clip, options: LoopOptions = {}): Clip {
  const { from, to, closes } = findCycle(clip, options);
  const { travel = true } = options;
  checkFlag('travel', travel);
  if (clip.frameCount === 1) return { ...sampleFrames(clip, [0, 0]), cyclic: true };
  const take = sliceFrames(clip, Math.round(from * clip.fps), Math.round(to * clip.fps));
  const isLoop = clip.cyclic && take.frameCount === clip.frameCount;
  if (isLoop && travel) return clip;

  const [hub, last] = [hubOf(clip), take.frameCount - 1];
  const path = straightened(spotsOf(take, hub));
  const [x, z] = [path[last].x - path[0].x, path[last].z - path[0].z];
  const ahead = (spot: Spot, frames: number): Spot => ({
    ...spot,
    x: spot.x + (x * frames) / last,
    z: spot.z + (z * frames) / last,
  });
  const onTheSpot = onSpots(isLoop ? take : withoutTwistFlips(take), (_, frame) => ahead(path[frame], -frame), hub);
  if (isLoop) return { ...onTheSpot, cyclic: true };
  const wayBack = closes ? 0 : clamp(WAY_BACK.share * (to - from), WAY_BACK.least, WAY_BACK.most);
  const round = closed(onTheSpot, Math.ceil(wayBack * clip.fps));
  const travels = travel && Math.hypot(x, z) > LEAST_TRAVEL * sizeOf(clip.skeleton);
  return { ...(travels ? onSpots(round, ahead, hub) : round), cyclic: true };
}
