// Grafting a part onto a puppet: one of the stage's, or one that has just been drawn.
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { boneNamed, bonesOf } from '../../systems/kinematics/bones.ts';
import { NO_TURN } from '../../systems/kinematics/quaternion.ts';
import { lerp } from '../../systems/kinematics/vector.ts';
import type { Sprout } from '../modeling/grow.ts';
import { type Merged, type MergeLayer, merge, type Party } from '../modeling/merge/merge.ts';
import { place } from '../modeling/place.ts';
import { carriedTracks, graftedTracks } from './carry-tracks.ts';
import { commit } from './core.ts';
import type { Editing } from './editing.ts';
import { bindClip } from './new-track.ts';
import { posedJoints, posedOf, posedScale } from './read-pose.ts';

type Guest = Party & { shape: PuppetState };

function grafted(
  { core, state, entity }: Editing,
  onto: number,
  guest: Guest,
  bridge: boolean,
  layering: MergeLayer,
): [PuppetState, Merged] {
  const host = state();
  const merged = merge({ shape: host, posed: posedOf(core.world, entity()), joint: onto }, guest, bridge, layering);
  const { model, offsets } = merged;
  const count = bonesOf(host.model.skeleton).length;
  const origins = bonesOf(model.skeleton).map((_, bone) => (bone < count ? bone : -1));
  const tracks = [...carriedTracks(host, model.skeleton, origins), ...graftedTracks(guest.shape, guest.joint, merged)];
  return [{ ...host, model, offsets, tracks }, merged];
}

/** A change of size by this share is rounding. */
const UNSEEN = 1e-2;

/** A part that is scaled to nothing must not freeze so. */
const isResizing = (factor: number): boolean => Math.abs(factor - 1) > UNSEEN && factor >= 1e-3 && factor <= 1e3;

function resized({ shape, ...guest }: Guest, factor: number): Guest {
  const model = place(shape.model, { from: shape.model.skeleton[0].translation, factor });
  const tracks = shape.tracks.map((track) => ({ ...track, reach: factor * (track.reach ?? 1) }));
  return { ...guest, shape: { ...shape, model, tracks } };
}

/** A new bone grows with its host, so it is made so much shorter. */
function bridgedFrom({ core: { world }, entity }: Editing, onto: number, guest: Guest): Guest {
  const share = 1 / posedScale(world, entity(), onto);
  if (!isResizing(share)) return guest;
  const { position } = posedJoints(world, entity())[onto];
  const joints = guest.posed.joints.map((joint) => lerp(position, joint, share));
  return { ...guest, posed: { ...guest.posed, joints } };
}

/** The part, which is still on the stage, keeps the size that it is seen at. Call it within a step. */
export function graftPart(host: Editing, onto: number, part: Guest, bridge: boolean, layering: MergeLayer): void {
  const { core, id, state, entity } = host;
  const [before, guest] = [state(), bridgedFrom(host, onto, part)];
  const bone = Math.max(
    0,
    guest.posed.joints.findLastIndex((_, index) => index !== guest.joint),
  );
  const present = [...core.present.values()].find((puppet) => puppet.state === guest.shape);
  const seen = present ? posedScale(core.world, present.entity, bone) : 1;
  const [whole, { names }] = grafted(host, onto, guest, bridge, layering);
  commit(core, id, whole);
  // It has lost its own keys of size and gained its host's, so the difference goes into its shape.
  const factor = seen / posedScale(core.world, entity(), boneNamed(bonesOf(whole.model.skeleton), names[bone]));
  if (!isResizing(factor)) return;
  commit(core, id, before);
  commit(core, id, grafted(host, onto, resized(guest, factor), bridge, layering)[0]);
}

/** Returns the name of the new limb's first bone. */
export function graftSprout(host: Editing, { model, joint, onto, touches }: Sprout): string {
  const bones = bonesOf(model.skeleton);
  const posed = { joints: bones.map(({ position }) => position), turns: bones.map(() => NO_TURN) };
  const guest = { shape: { model, offsets: new Map(), tracks: [] }, posed, joint };
  const [state, { names }] = grafted(host, onto, guest, true, touches ? 'weld' : 'front');
  const tracks = state.tracks.map((track) => withNewLimb(track, state.model.skeleton, names));
  commit(host.core, host.id, { ...state, tracks });
  return names[joint];
}

/** An automatic mapping of the whole puppet takes a new limb in. Its other chains stay as they are. */
function withNewLimb(track: TrackState, skeleton: Skeleton, names: readonly string[]): TrackState {
  const { binding, clip, request, axes } = track;
  if (request.mapping || axes || binding.chains.length === 0) return track;
  const added = bindClip(clip, skeleton, request).chains.filter(
    ({ target }) => target.length > 1 && target.slice(1).every((name) => names.includes(name)),
  );
  return {
    ...track,
    binding: { ...binding, chains: [...binding.chains, ...added.map((chain) => ({ ...chain, ridesOn: undefined }))] },
  };
}
