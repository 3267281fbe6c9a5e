import type { Clip } from '../../components/values/clip.ts';
import type { SourcePose } from '../../components/values/packed.ts';
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { TICKS_PER_SECOND } from '../../components/world.ts';
import { clipOfFrames, FLOATS_PER_JOINT, writeFrame } from '../../systems/capture/record.ts';
import { copyFloats } from '../../systems/kinematics/packed.ts';
import { quaternionAt } from '../../systems/kinematics/quaternion.ts';
import { restSourcePose } from '../../systems/kinematics/source-pose.ts';
import { morphSlotsOf } from '../../systems/skinning/morphs.ts';
import { AniMeshError } from '../errors.ts';
import type { Carriers } from './attach/link-riders.ts';
import { applyState, createCore, presentPuppet } from './core.ts';
import { leadOf } from './lead-track.ts';
import { createLoop } from './loop.ts';
import { createRetargetCache, type EffectTools } from './spawn-tracks.ts';
import { extentOf, playingTracks, secondsOf } from './track-time.ts';

/** From one time of the stage to another. */
export type Span = readonly [number, number];

interface Sample extends SourcePose {
  readonly scales: Float32Array;
  readonly morphs: Float32Array;
}

const MOST_FRAMES = 1_000_000;

export const tracksMoving = ({ tracks }: PuppetState, carriers: Carriers): TrackState[] => [
  ...tracks,
  ...[...carriers.values()].flatMap((carrier) => playingTracks(carrier.tracks)),
];

export function stillPose(state: PuppetState, carriers: Carriers = new Map()): SourcePose {
  const still = (each: PuppetState) => ({ ...each, tracks: [] });
  return sampler(still(state), new Map([...carriers].map(([id, carrier]) => [id, still(carrier)])))(0);
}

/** The model's skeleton, with the modeling offsets in its rest pose. */
export function shapedSkeleton(state: PuppetState): Skeleton {
  const { rotations } = stillPose(state);
  return state.model.skeleton.map((joint, index) => ({ ...joint, rotation: quaternionAt(rotations, 4 * index) }));
}

/** Samples the tracks on a stage of their own, so that the puppet's is not disturbed. `start` is the first frame's time. */
export function sampleTimeline(
  effects: EffectTools | undefined,
  state: PuppetState,
  skeleton: Skeleton,
  span?: Span,
  carriers: Carriers = new Map(),
): { clip: Clip; start: number } {
  const tracks = tracksMoving(state, carriers);
  const [from, to] = span ?? spanOf(tracks);
  const steps = Math.max(1, Math.round((to - from) * TICKS_PER_SECOND));
  if (steps > MOST_FRAMES)
    throw new AniMeshError('too-large', `The timeline has ${steps} frames, and the limit is ${MOST_FRAMES}`);
  const poseAt = sampler(state, carriers, effects);
  const frames = new Float32Array((steps + 1) * skeleton.length * FLOATS_PER_JOINT);
  const slots = morphSlotsOf(state.model);
  const morphs = slots.map(({ name }) => ({ name, weights: new Float32Array(steps + 1) }));
  const scales: Float32Array[] = [];
  // A hair before each time, since at its very end a loop is back at its start.
  for (let frame = 0; frame <= steps; frame++) {
    const pose = poseAt(from + ((to - from) * frame * (1 - 1e-9)) / steps);
    writeFrame(frames, frame, pose);
    for (const [slot, { weights }] of morphs.entries()) weights[frame] = pose.morphs[slot];
    for (const [joint, { scale }] of skeleton.entries()) {
      if (scale.every((value, k) => Math.fround(value) === pose.scales[3 * joint + k])) continue;
      scales[joint] ??= Float32Array.from({ length: 3 * (steps + 1) }, (_, i) => scale[i % 3]);
      copyFloats(scales[joint], 3 * frame, pose.scales, 3 * joint, 3);
    }
  }
  const fps = to > from ? steps / (to - from) : TICKS_PER_SECOND;
  const clip = clipOfFrames(leadOf(tracks).clip.name, skeleton, fps, frames);
  const channels = clip.channels.map((own, joint) => (scales[joint] ? { ...own, scale: scales[joint] } : own));
  return { clip: { ...clip, channels, ...(morphs.length > 0 && { morphs }) }, start: from };
}

/**
 * From time 0 until the last track has played once. Loops have no beginning, so where all tracks loop it is one round
 * of the leading one.
 */
function spanOf(tracks: readonly TrackState[]): Span {
  const top = leadOf(tracks);
  const endless = ({ loop, trim }: TrackState) => loop && !trim;
  if (tracks.every(endless)) return [top.start, top.start + secondsOf(top)];
  return [0, Math.max(0, ...tracks.map((track) => (endless(track) ? secondsOf(track) : extentOf(track).to)))];
}

function sampler(state: PuppetState, carriers: Carriers, effects?: EffectTools): (seconds: number) => Sample {
  const core = createCore({ ...createRetargetCache(), effects }, { controlled: false });
  for (const [id, carrier] of carriers) applyState(core, id, carrier);
  // An id that its attachment doesn't name, whether or not that carrier is here.
  const id = Math.max(state.attachment?.carrier ?? 0, ...carriers.keys()) + 1;
  applyState(core, id, state);
  const { Rig, Pose, Morphing } = core.world.components;
  const { entity } = presentPuppet(core, id);
  const joints = Rig.joints[entity];
  const loop = createLoop(core.world);
  const pose = {
    ...restSourcePose(state.model.skeleton),
    scales: new Float32Array(3 * joints.length),
    morphs: Morphing.weights[entity],
  };
  return (seconds) => {
    loop.seek(seconds);
    joints.forEach((joint, index) => {
      copyFloats(pose.rotations, 4 * index, Pose.localRotation, 4 * joint, 4);
      copyFloats(pose.translations, 3 * index, Pose.localTranslation, 3 * joint, 3);
      copyFloats(pose.scales, 3 * index, Pose.localScale, 3 * joint, 3);
    });
    return pose;
  };
}
