import type { Clip } from '../../components/values/clip.ts';
import type { Model } from '../../components/values/model.ts';
import type { SourcePose } from '../../components/values/packed.ts';
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import { TICKS_PER_SECOND } from '../../components/world.ts';
import { clipOfFrames, FLOATS_PER_JOINT, writeFrame } from '../../systems/capture/record.ts';
import { copyFloats } from '../../systems/kinematics/packed.ts';
import { restSourcePose } from '../../systems/kinematics/source-pose.ts';
import { AniMeshError } from '../errors.ts';
import { applyState, createCore, presentPuppet } from './core.ts';
import { leadOf, secondsOf } from './lead-track.ts';
import { createLoop } from './loop.ts';
import { type Puppet, stateOf } from './puppet.ts';

export interface BakedPuppet {
  readonly model: Model;
  /** The rest pose as modeling offsets have reshaped it: each joint of the model's skeleton, relative to its parent. */
  readonly still: SourcePose;
  /** The timeline on the model's own skeleton, with the offsets in it. Undefined if the puppet has no tracks. */
  readonly clip: Clip | undefined;
}

const MOST_FRAMES = 1_000_000;

/** Samples a puppet's timeline on a stage of its own, so that the puppet's stage is not disturbed. */
export function bakePuppet(puppet: Puppet): BakedPuppet {
  const state = stateOf(puppet);
  const { model, tracks } = state;
  const still = sampler({ ...state, tracks: [] })(0);
  if (tracks.length === 0) return { model, still, clip: undefined };

  const [from, to] = spanOf(tracks);
  const steps = Math.max(1, Math.round((to - from) * TICKS_PER_SECOND));
  if (steps > MOST_FRAMES)
    throw new AniMeshError('too-large', `The timeline has ${steps} frames, and the limit is ${MOST_FRAMES}`);
  const poseAt = sampler(state);
  const frames = new Float32Array((steps + 1) * model.skeleton.length * FLOATS_PER_JOINT);
  // A hair before each time, since at its very end a loop is back at its start.
  for (let frame = 0; frame <= steps; frame++)
    writeFrame(frames, frame, poseAt(from + ((to - from) * frame * (1 - 1e-9)) / steps));
  const fps = to > from ? steps / (to - from) : TICKS_PER_SECOND;
  return { model, still, clip: clipOfFrames(leadOf(tracks).clip.name, model.skeleton, fps, frames) };
}

/**
 * From time 0 until the last track has played once. Loops have no beginning, so where all tracks loop it is one round
 * of the leading one.
 */
function spanOf(tracks: readonly TrackState[]): [number, number] {
  const top = leadOf(tracks);
  if (tracks.every(({ loop }) => loop)) return [top.start, top.start + secondsOf(top)];
  return [0, Math.max(0, ...tracks.map((track) => (track.loop ? 0 : track.start) + secondsOf(track)))];
}

function sampler(state: PuppetState): (seconds: number) => SourcePose {
  const core = createCore();
  applyState(core, 1, state);
  const { Rig, Pose } = core.world.components;
  const joints = Rig.joints[presentPuppet(core, 1).entity];
  const loop = createLoop(core.world);
  const pose = restSourcePose(state.model.skeleton);
  return (seconds) => {
    loop.seek(seconds);
    joints.forEach((joint, index) => {
      copyFloats(pose.rotations, 4 * index, Pose.localRotation, 4 * joint, 4);
      copyFloats(pose.translations, 3 * index, Pose.localTranslation, 3 * joint, 3);
    });
    return pose;
  };
}
