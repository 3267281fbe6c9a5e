import type { Clip, JointChannels } from '../../components/values/clip.ts';
import type { SourcePose } from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { World } from '../../components/world.ts';
import { length } from '../kinematics/vector.ts';

/** A rotation, a translation and a presence. */
export const FLOATS_PER_JOINT = 8;
/** A channel that never strays further than this from rest, over the bone's length if it has one, is rounding. */
const STILL = 1e-5;

export function writeFrame(frames: Float32Array, frame: number, pose: SourcePose): void {
  const count = pose.presence.length;
  const at = frame * count * FLOATS_PER_JOINT;
  frames.set(pose.rotations, at);
  frames.set(pose.translations, at + 4 * count);
  frames.set(pose.presence, at + 7 * count);
}

/** A full recording takes no more frames, and keeps those it has. */
export function recordFrame(world: World, track: number, pose: SourcePose): void {
  const { frames, frameCount, start } = world.components.Recording;
  if ((frameCount[track] + 1) * pose.presence.length * FLOATS_PER_JOINT > frames[track].length) return;
  if (frameCount[track] === 0) start[track] = world.clock.seconds;
  writeFrame(frames[track], frameCount[track]++, pose);
}

/** A clip of frames that `writeFrame` wrote, without the channels in which nothing happens. */
export function clipOfFrames(name: string, skeleton: Skeleton, fps: number, frames: Float32Array): Clip {
  const count = skeleton.length;
  const stride = count * FLOATS_PER_JOINT;
  const frameCount = frames.length / stride;
  const channel = (at: number, rest: readonly number[], tolerance: number): Float32Array | undefined => {
    const values = new Float32Array(frameCount * rest.length);
    for (let i = 0; i < values.length; i++)
      values[i] = frames[Math.floor(i / rest.length) * stride + at + (i % rest.length)];
    return values.some((value, i) => Math.abs(value - rest[i % rest.length]) > tolerance) ? values : undefined;
  };
  const channels = skeleton.map(
    ({ rotation, translation }, joint): JointChannels => ({
      rotation: channel(4 * joint, rotation, STILL),
      translation: channel(4 * count + 3 * joint, translation, STILL * length(translation)),
      presence: channel(7 * count + joint, [1], STILL),
    }),
  );
  return { name, fps, frameCount, skeleton, channels };
}
