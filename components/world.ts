import { addEntity, createWorld, removeEntity } from 'bitecs';
import { createAttachment } from './attachment.ts';
import { createCapture } from './capture.ts';
import { createControl } from './control.ts';
import { createDynamics } from './dynamics.ts';
import { createEvents } from './events.ts';
import { createGait } from './gait.ts';
import { createJoint, type JointColumns } from './joint.ts';
import { createKeys } from './keys.ts';
import { createLayer } from './layer.ts';
import { createLimit } from './limit.ts';
import { createLiveMapping } from './live-mapping.ts';
import { createLook } from './look.ts';
import { createMirror } from './mirror.ts';
import { createMix } from './mix.ts';
import { createModelingOffset, type ModelingOffsetColumns } from './modeling-offset.ts';
import { createMorphing } from './morphing.ts';
import { createPerformanceTrack, type PerformanceTrackColumns } from './performance-track.ts';
import { createPins } from './pins.ts';
import { createPlayback } from './playback.ts';
import { createPose, type PoseColumns } from './pose.ts';
import { createRecording } from './recording.ts';
import { createRig, type RigColumns } from './rig.ts';
import { createShot } from './shot.ts';
import { createSkin } from './skin.ts';
import { createSteering } from './steering.ts';
import { FIRST_CAPACITY, forgetEntity, growColumns, type Store } from './store.ts';
import type { Model } from './values/model.ts';
import { EMPTY_SCENE, type SceneState } from './values/scene.ts';
import type { Simd } from './values/simd.ts';

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

const createJointComponents = () => ({
  Joint: createJoint(),
  ModelingOffset: createModelingOffset(),
  Limit: createLimit(),
  Pose: createPose(),
  Skin: createSkin(),
});

const createPuppetAndTrackComponents = () => ({
  Rig: createRig(),
  Attachment: createAttachment(),
  Pins: createPins(),
  Morphing: createMorphing(),
  Look: createLook(),
  Dynamics: createDynamics(),
  Gait: createGait(),
  Control: createControl(),
  Steering: createSteering(),
  PerformanceTrack: createPerformanceTrack(),
  Layer: createLayer(),
  Playback: createPlayback(),
  Keys: createKeys(),
  Mix: createMix(),
  Capture: createCapture(),
  LiveMapping: createLiveMapping(),
  Recording: createRecording(),
  Mirror: createMirror(),
});

/**
 * Each is a bitECS component: an object of columns, indexed by entity. In a column of quaternions, entity `e` has the
 * numbers from `4 * e` on. A column may be a new array after any edit or tick, so read it from here each time, and write
 * only those that say so.
 */
export interface Components {
  readonly Rig: RigColumns;
  readonly PerformanceTrack: PerformanceTrackColumns;
  readonly Joint: JointColumns;
  readonly ModelingOffset: ModelingOffsetColumns;
  readonly Pose: PoseColumns;
}

/** @internal */
export interface Components
  extends ReturnType<typeof createJointComponents>,
    ReturnType<typeof createPuppetAndTrackComponents> {}

/** Where in the tick a host's system runs: before all else, once the tracks have posed the puppets, or after all else. */
export type SystemSlot = 'start' | 'posed' | 'end';
/** Runs in every tick. It may ignore the world. */
export type System = (world: World) => void;

/** The code that only live tracks need. The first of them brings it, so a game that has none doesn't load it. */
export interface LiveSystems {
  readonly capture: System;
  readonly mapping: System;
  /** Just before a frame's last tick, and again before it is drawn. */
  catchUp(world: World, toTick: boolean): void;
  /** After an edit of a puppet's model. */
  rebind(world: World, puppet: number, before: Model): void;
}

/** A bitECS world, with the components whose columns its entities index. */
export interface Population {
  /** @internal */
  readonly stores: readonly Store[];
  /** @internal */
  capacity: number;
}

/** A bitECS world, whose own entities are the puppets and the tracks. */
export interface World {
  readonly components: Components;
  /** The bitECS world whose entities are the joints. */
  // In one run of ids, a puppet's data would lie a skeleton's length from the next one's in every column, and a crowd
  // would miss the cache at each read.
  readonly skeletons: Population;
  /** The puppets' entities, from back to front, so that a tick needs no query. Only the library changes the list. */
  readonly puppets: number[];
  readonly clock: {
    /** The time of the pose that the components hold. */
    seconds: number;
    /** @internal How far the wall clock is on its way to the next tick, from 0 to 1. */
    between: number;
    /** @internal Seconds of the stage for each real second. */
    pace: number;
    /** @internal After a stall only this many ticks run. The clock still jumps the whole way, so clips stay in time. */
    mostTicks: number;
  };
}

/** @internal */
export interface World extends Population {
  readonly liveTracks: number[];
  live: LiveSystems | undefined;
  /** A stage gives it to a crowd, where the page allows WebAssembly. */
  simd: Simd | undefined;
  scene: SceneState;
  readonly shot: ReturnType<typeof createShot>;
  /** Each list is replaced and never changed, so a system may add or remove one while it runs. */
  readonly hostSystems: Record<SystemSlot, readonly System[]>;
  /** The render slot of the schedule, which views fill. */
  readonly renderers: ((world: World) => void)[];
  readonly events: ReturnType<typeof createEvents>;
  /** The sound slot of the schedule, which players fill. */
  readonly players: ((world: World) => void)[];
  readonly scratch: Float32Array;
}

export function createStageWorld(): World {
  const [ofJoints, others] = [createJointComponents(), createPuppetAndTrackComponents()];
  return createWorld({
    components: { ...ofJoints, ...others },
    stores: Object.values(others),
    capacity: FIRST_CAPACITY,
    skeletons: createWorld({ stores: Object.values(ofJoints), capacity: FIRST_CAPACITY }),
    puppets: [],
    liveTracks: [],
    live: undefined,
    simd: undefined,
    scene: EMPTY_SCENE,
    shot: createShot(),
    clock: { seconds: 0, between: 0, pace: 1, mostTicks: TICKS_PER_SECOND },
    hostSystems: { start: [], posed: [], end: [] },
    renderers: [],
    events: createEvents(),
    players: [],
    scratch: new Float32Array(16),
  });
}

/** A new entity, with room in every column. Ids are recycled, so its data is stale until it is written. */
export function spawnEntity(population: Population): number {
  const entity = addEntity(population);
  if (entity < population.capacity) return entity;
  // By a quarter, since doubling could leave a crowd with as much room again as it needs.
  const capacity = FIRST_CAPACITY * Math.ceil((1.25 * entity) / FIRST_CAPACITY);
  for (const store of population.stores) growColumns(store, population.capacity, capacity);
  population.capacity = capacity;
  return entity;
}

export function spawnJoint(world: World): number {
  const { capacity } = world.skeletons;
  const joint = spawnEntity(world.skeletons);
  // The new columns lie outside its memory.
  if (world.skeletons.capacity > capacity) world.simd = undefined;
  return joint;
}

export function despawnEntity(population: Population, entity: number): void {
  for (const store of population.stores) forgetEntity(store, entity);
  removeEntity(population, entity);
}
