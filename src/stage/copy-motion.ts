import type { Clip } from '../../components/values/clip.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import { bonesAlong, bonesOf } from '../../systems/kinematics/bones.ts';
import { chainAround, endsOf } from '../../systems/mapping/puppet-chains.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { requireJoint } from '../modeling/shape.ts';
import type { Core } from './core.ts';
import { sampleTimeline, shapedSkeleton } from './sample-timeline.ts';
import { jointsMovedBy } from './takes.ts';
import { playingTracks } from './track-time.ts';

/** What a puppet was doing, as a value: it outlives the puppet, and any edit of it. */
export interface CopiedMotion {
  /** One round of it, on the puppet's skeleton. Its rest pose is the neutral one. */
  readonly clip: Clip;
  /** The stage's time at which a paste is in step with the original. */
  readonly start: number;
  /** If one limb's motion was copied: its first and last joint. */
  readonly chain?: [string, string];
}

export function copyMotion(core: Core, state: PuppetState, limb: string | undefined): CopiedMotion {
  const { skeleton } = state.model;
  const bones = bonesOf(skeleton);
  const bone = limb === undefined ? undefined : requireJoint(bones, 'limb', limb);
  if (bone === 0) throw badArgument('limb', 'must name a bone, but names the root');
  const path = bone === undefined ? undefined : chainAround(bones, bone);
  const own = new Set(bonesAlong(path ?? []).flatMap((each) => [bones[each].name, skeleton[bones[each].driver].name]));
  // A limb's loop is as long as its own tracks, whatever the rest of the body does.
  const tracks = playingTracks(state.tracks).filter(
    (track) => !path || jointsMovedBy(track).some((name) => own.has(name)),
  );
  if (tracks.length === 0)
    throw new AniMeshError('impossible', `This ${path ? 'limb' : 'creature'} has no motion to copy`);
  return {
    ...sampleTimeline(core.retargeted.effects, { ...state, tracks }, shapedSkeleton(state)),
    chain: path && endsOf(bones, path),
  };
}
