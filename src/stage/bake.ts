import type { Clip } from '../../components/values/clip.ts';
import type { Model } from '../../components/values/model.ts';
import type { SourcePose } from '../../components/values/packed.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import type { Carriers } from './attach/link-riders.ts';
import { EFFECT_TOOLS } from './effects/solving-cache.ts';
import { type Span, sampleTimeline, stillPose, tracksMoving } from './sample-timeline.ts';
import { playingTracks } from './track-time.ts';

export { shapedSkeleton } from './sample-timeline.ts';

export interface BakedPuppet {
  readonly model: Model;
  /** The rest pose as modeling offsets have reshaped it: each joint of the model's skeleton, relative to its parent. */
  readonly still: SourcePose;
  /** The timeline on the model's own skeleton, with the offsets in it, and a channel for each morph of each part. Undefined if the puppet has no tracks. */
  readonly clip: Clip | undefined;
}

export const bakeTimeline = sampleTimeline.bind(undefined, EFFECT_TOOLS);

/** An attached puppet is baked as it is carried, if its carriers are given. */
export function bakePuppet(state: PuppetState, span?: Span, carriers: Carriers = new Map()): BakedPuppet {
  const { model } = state;
  const playing = { ...state, tracks: playingTracks(state.tracks) };
  const moves = tracksMoving(playing, carriers).length > 0;
  const clip = moves ? bakeTimeline(playing, model.skeleton, span, carriers).clip : undefined;
  return { model, still: stillPose(state, carriers), clip };
}
