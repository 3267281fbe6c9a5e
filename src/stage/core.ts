// What the stage and its handles share: the world, each puppet's state, and the one way by which a state changes.
import type { Binding } from '../../components/values/binding.ts';
import type { RetargetedClip } from '../../components/values/packed.ts';
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import { createStageWorld, type World } from '../../components/world.ts';
import { createRetargetedClip } from '../../systems/retarget/retargeted-clip.ts';
import { repose } from '../../systems/schedule.ts';
import { AniMeshError } from '../errors.ts';
import { createHistory, type History, noteChange } from './history.ts';
import { despawnLiveTracks, rebindLiveTracks } from './live-tracks.ts';
import { despawnPuppet, respawnJoints, respawnTracks, spawnPuppet } from './spawn.ts';

export interface Core {
  readonly world: World;
  readonly history: History;
  /** The puppets on the stage, by id. */
  readonly present: Map<number, { readonly entity: number; readonly state: PuppetState }>;
  /** A binding belongs to one clip and one skeleton, so it is the whole key. */
  readonly retargeted: WeakMap<Binding, RetargetedClip>;
  readonly listeners: Set<() => void>;
  lastId: number;
}

export const createCore = (): Core => ({
  world: createStageWorld(),
  history: createHistory(),
  present: new Map(),
  retargeted: new WeakMap(),
  listeners: new Set(),
  lastId: 0,
});

export function presentPuppet(core: Core, id: number): { entity: number; state: PuppetState } {
  const puppet = core.present.get(id);
  if (!puppet) throw new AniMeshError('gone', `Puppet ${id} is not on the stage`);
  return puppet;
}

/** One edit: a step of the history, or a part of the open gesture's. Undefined takes the puppet off the stage. */
export function commit(core: Core, id: number, state: PuppetState | undefined): void {
  const before = core.present.get(id)?.state;
  applyState(core, id, state);
  noteChange(core.history, id, before, state);
  announce(core);
}

export function announce(core: Core): void {
  for (const listener of [...core.listeners]) listener();
}

/** Makes the entities match a state, and poses them for the present time. */
export function applyState(core: Core, id: number, state: PuppetState | undefined): void {
  const { world, present } = core;
  const before = present.get(id);
  if (!state) {
    if (!before) return;
    despawnLiveTracks(world, before.entity);
    despawnPuppet(world, before.entity);
    present.delete(id);
    return;
  }
  const entity = before?.entity ?? spawnPuppet(world, id);
  present.set(id, { entity, state });
  if (state.model !== before?.state.model || state.offsets !== before.state.offsets)
    respawnJoints(world, entity, state);
  if (state.tracks !== before?.state.tracks)
    respawnTracks(world, entity, state.tracks, (track) => retargetedFor(core, state, track));
  if (before && state.model !== before.state.model) rebindLiveTracks(world, entity, before.state.model);
  repose(world, entity);
}

function retargetedFor({ retargeted }: Core, { model }: PuppetState, { binding, clip }: TrackState): RetargetedClip {
  const found = retargeted.get(binding) ?? createRetargetedClip(clip, binding, model.skeleton);
  retargeted.set(binding, found);
  return found;
}
