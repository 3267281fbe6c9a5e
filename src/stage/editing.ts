import type { PuppetState } from '../../components/values/puppet-state.ts';
import { sameTree } from '../../systems/kinematics/lineage.ts';
import { refit } from '../../systems/mapping/refit.ts';
import type { Shape } from '../modeling/shape.ts';
import { commitCarrier } from './attach/keep-riders.ts';
import { type Core, presentPuppet } from './core.ts';
import { refittedMask } from './masks.ts';

/** What each group of a puppet's edits works with. All of it throws while the puppet is gone. */
export interface Editing {
  readonly core: Core;
  readonly id: number;
  state(): PuppetState;
  entity(): number;
  /** Commits a new shape as one step, and carries the tracks over to it. */
  reshape(shape: Shape): void;
}

export function createEditing(core: Core, id: number): Editing {
  const state = () => presentPuppet(core, id).state;
  return {
    core,
    id,
    state,
    entity: () => presentPuppet(core, id).entity,
    reshape: (shape) => commitCarrier(core, id, reshaped(state(), shape)),
  };
}

/** While the joints stay the same ones, so do the tracks, and with them their retargeted frames. */
function reshaped(before: PuppetState, { model, offsets }: Shape): PuppetState {
  if (model === before.model) return offsets === before.offsets ? before : { ...before, offsets };
  const { skeleton } = before.model;
  const tracks = sameTree(skeleton, model.skeleton)
    ? before.tracks
    : before.tracks.map((track) => ({
        ...track,
        binding: refit(track.binding, skeleton, model.skeleton),
        mask: refittedMask(track.mask, skeleton, model.skeleton),
      }));
  return {
    ...before,
    model: { ...model, sketch: false, mirrored: before.model.mirrored, prop: before.model.prop },
    offsets,
    tracks,
  };
}

/** For a new puppet, whose tracks must have ids of their own. */
export const withFreshTracks = (core: Core, state: PuppetState): PuppetState => ({
  ...state,
  tracks: state.tracks.map((track) => ({ ...track, id: ++core.lastId })),
});
