// Motion warping (Witkin and Popović 1995): each posed curve θ becomes a(t)θ(t) + b(t), where a and b are smooth and
// make it pass through the poses, so the detail of the take stays.
// The paper warps Euler angles about their zero, by cardinal splines. Here θ is a rotation vector, measured from the
// middle of the joint's motion. The splines never overshoot a pose, and fade out away from one. Time is not warped.
import type { Clip, JointChannels } from '../../components/values/clip.ts';
import type { Quat, Vec3 } from '../../components/values/space.ts';
import { checkClip, checkOptions } from '../check-values.ts';
import { checkList, checkNumber, checkPoint } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { channelOf, withChannels } from './kit/channels.ts';
import { frameAt, jointNamed } from './spacetime/arguments.ts';
import { type ChannelKey, SHIFTS, type Space, TURNS, type Warp, warpChannel } from './spacetime/warp-channel.ts';

/** Values are relative to the parent, as a clip's are. */
export interface WarpedJoint {
  readonly rotation?: Quat;
  readonly translation?: Vec3;
  /** a: how many times larger the motion around the pose becomes. Given alone, it scales the joint's rotation. */
  readonly scale?: number;
}

/** A joint that it does not name is left to the other poses. Of two at one time, the later in the list counts. */
export interface WarpPose {
  readonly time: number;
  readonly joints: Readonly<Record<string, WarpedJoint>>;
}

export interface MotionWarpOptions {
  /** Seconds over which a lone pose fades in and out. Infinity holds it. Default 0.5. */
  readonly spread?: number;
  /** The share of the change that is made, from 0 to 1. Default 1. */
  readonly strength?: number;
  /**
   * How a pose with no `scale` is met. 'offset' shifts the curve. 'scale' makes the swing from 0 to 4 times as large,
   * and shifts by what is left. Default 'offset'.
   */
  readonly by?: 'offset' | 'scale';
}

const MOST_SCALE = 100;
/** Frames. Times this near are one, and one this near to a frame is on it. */
const SAME_TIME = 1e-3;

function warpOf(options: MotionWarpOptions): Warp {
  checkOptions(options);
  const { spread = 0.5, strength = 1, by = 'offset' } = options;
  if (spread !== Infinity) checkNumber('options.spread', spread, 0);
  checkNumber('options.strength', strength, 0, 1);
  if (by !== 'offset' && by !== 'scale') throw badArgument('options.by', `must be "offset" or "scale"`);
  return { spread, strength, by };
}

function checkJoint(argument: string, posed: WarpedJoint): void {
  if (typeof posed !== 'object' || !posed) throw badArgument(argument, 'must be an object');
  const { rotation, translation, scale } = posed;
  if (translation !== undefined) checkPoint(`${argument}.translation`, translation, 3);
  if (scale !== undefined) checkNumber(`${argument}.scale`, scale, -MOST_SCALE, MOST_SCALE);
  if (rotation === undefined) return;
  checkPoint(`${argument}.rotation`, rotation, 3);
  checkNumber(`${argument}.rotation[3]`, rotation[3]);
  if (rotation.every((value) => value === 0)) throw badArgument(`${argument}.rotation`, 'must not be all zeros');
}

/** In order of time. The two ends of a cycle are one time. */
function distinct<Value>({ cyclic, frameCount }: Clip, keys: readonly ChannelKey<Value>[]): ChannelKey<Value>[] {
  const timeOf = (frame: number) => (cyclic && frame === frameCount - 1 ? 0 : frame);
  return [...new Map(keys.map((key) => [timeOf(key.frame), key])).values()].sort((a, b) => a.frame - b.frame);
}

/** The poses are met exactly, also between two frames. A cyclic clip stays closed. */
export function motionWarp(clip: Clip, poses: readonly WarpPose[], options: MotionWarpOptions = {}): Clip {
  checkClip(clip);
  checkList('poses', poses);
  const warp = warpOf(options);
  const turns = clip.skeleton.map((): ChannelKey<Quat>[] => []);
  const shifts = clip.skeleton.map((): ChannelKey<Vec3>[] => []);
  for (const [i, pose] of poses.entries()) {
    const frame = Math.round(frameAt(clip, `poses[${i}].time`, pose?.time) / SAME_TIME) / (1 / SAME_TIME);
    if (typeof pose.joints !== 'object' || !pose.joints) throw badArgument(`poses[${i}].joints`, 'must be an object');
    for (const [name, posed] of Object.entries(pose.joints)) {
      const joint = jointNamed(clip, `poses[${i}].joints`, name);
      checkJoint(`poses[${i}].joints.${name}`, posed);
      const { rotation, translation, scale } = posed;
      if (translation) shifts[joint].push({ frame, value: translation, scale });
      if (rotation || (!translation && scale !== undefined)) turns[joint].push({ frame, value: rotation, scale });
    }
  }

  const changes = new Map<number, JointChannels>();
  const warpAll = <Value extends Quat | Vec3>(
    kind: 'rotation' | 'translation',
    space: Space<Value>,
    keys: ChannelKey<Value>[][],
  ) => {
    for (const [joint, own] of keys.entries()) {
      if (own.length === 0) continue;
      const values = channelOf(clip, joint, kind);
      warpChannel(clip, space, values, distinct(clip, own), warp);
      changes.set(joint, { ...changes.get(joint), [kind]: values });
    }
  };
  warpAll('rotation', TURNS, turns);
  warpAll('translation', SHIFTS, shifts);
  return withChannels(clip, changes);
}
