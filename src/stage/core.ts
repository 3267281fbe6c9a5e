// What the stage and its handles share: the world, each puppet's state, and the one way by which a state changes.

import type { PuppetState } from '../../components/values/puppet-state.ts';
import type { SceneState } from '../../components/values/scene.ts';
import { createStageWorld, type World } from '../../components/world.ts';
import { reshoot } from '../../systems/scene/shot.ts';
import { repose } from '../../systems/schedule.ts';
import { AniMeshError } from '../errors.ts';
import { linkRiders } from './attach/link-riders.ts';
import { respawnController } from './control/spawn-controller.ts';
import { respawnDynamics } from './dynamics.ts';
import { worksOnBody } from './effects/kinds.ts';
import { createHistory, type History, keepStep, noteChange, SCENE, type State, type Step } from './history.ts';
import { despawnLiveTracks } from './live-tracks.ts';
import type { KnownBindings } from './new-track.ts';
import { spawnPins } from './posing/spawn-pins.ts';
import { spawnGait } from './sound/spawn-gait.ts';
import { despawnPuppet, respawnJoints, spawnPuppet } from './spawn.ts';
import { respawnScene } from './spawn-scene.ts';
import { type RetargetCache, respawnTracks } from './spawn-tracks.ts';

export interface Core {
  readonly world: World;
  readonly history: History;
  /** The puppets on the stage, by id. */
  readonly present: Map<number, { readonly entity: number; readonly state: PuppetState }>;
  /** By id. They outlast their puppets, which an undo may bring back. */
  readonly handles: Map<number, unknown>;
  readonly bindings: KnownBindings;
  readonly retargeted: RetargetCache;
  readonly listeners: Set<() => void>;
  /** A stage that is only there to sample the timeline plays no controller. */
  readonly controlled: boolean;
  lastId: number;
  /** Within an edit that is made of several, listeners wait until it is whole. */
  midEdit: boolean;
}

export const createCore = (retargeted: RetargetCache, { controlled = true } = {}): Core => ({
  world: createStageWorld(),
  history: createHistory(),
  present: new Map(),
  handles: new Map(),
  bindings: new WeakMap(),
  retargeted,
  listeners: new Set(),
  controlled,
  lastId: 0,
  midEdit: false,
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

export function commitScene(core: Core, scene: SceneState): void {
  noteChange(core.history, SCENE, core.world.scene, scene);
  respawnScene(core.world, scene);
  announce(core);
}

/** Brings back one side of a step. */
export function restoreState(core: Core, id: number, state: State): void {
  if (state && !('model' in state)) respawnScene(core.world, state);
  else applyState(core, id, state);
}

/** Makes several commits one step, or one part of the open gesture. If it throws, they are all taken back. */
export function asOneStep<T>(core: Core, edits: () => T): T {
  const { history, midEdit } = core;
  const outer = history.open;
  const step: Step = new Map();
  history.open = step;
  core.midEdit = true;
  try {
    const result = edits();
    history.open = outer;
    if (outer) for (const [id, { before, after }] of step) noteChange(history, id, before, after);
    else keepStep(history, step);
    return result;
  } catch (error) {
    for (const [id, { before }] of step) restoreState(core, id, before);
    throw error;
  } finally {
    history.open = outer;
    core.midEdit = midEdit;
    if (step.size > 0) announce(core);
  }
}

export function announce(core: Core): void {
  if (!core.midEdit) for (const listener of [...core.listeners]) listener();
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
    for (const rider of linkRiders(world, present)) repose(world, rider);
    reshoot(world);
    return;
  }
  const entity = before?.entity ?? spawnPuppet(world, id);
  present.set(id, { entity, state });
  const reshaped = state.model !== before?.state.model || state.offsets !== before.state.offsets;
  if (reshaped) respawnJoints(world, entity, state);
  if (state.dynamics || before?.state.dynamics) respawnDynamics(world, entity, state);
  if (state.tracks !== before?.state.tracks || (reshaped && state.tracks.some(worksOnBody)))
    respawnTracks(world, entity, state, core.retargeted);
  const outdated = reshaped && world.components.Control.machine[entity];
  if (core.controlled && (outdated || state.controller !== before?.state.controller))
    respawnController(world, entity, state, before?.state);
  spawnPins(world, entity, state);
  const freed = linkRiders(world, present);
  if (before && state.model !== before.state.model) world.live?.rebind(world, entity, before.state.model);
  if (state.model !== before?.state.model || state.motionEvents !== before.state.motionEvents)
    spawnGait(world, entity, state);
  for (const puppet of [entity, ...freed]) repose(world, puppet);
  reshoot(world);
}
