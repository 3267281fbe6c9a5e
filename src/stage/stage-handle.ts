import type { Model } from '../../components/values/model.ts';
import type { StageEvent } from '../../components/values/sound.ts';
import type { System, SystemSlot, World } from '../../components/world.ts';
import { createAccelerator } from '../../systems/simd/accelerator.ts';
import { checkModel, checkSeconds } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { announce, type Core, commit, createCore, restoreState } from './core.ts';
import { keepStep, type Step } from './history.ts';
import { addHostSystem } from './host-systems.ts';
import { createLoop } from './loop.ts';
import { type Puppet, puppetHandle } from './puppet.ts';
import { type Scene, sceneHandle } from './scene.ts';
import { type StageSound, stageSound } from './sound/stage-sound.ts';
import type { RetargetCache } from './spawn-tracks.ts';

/** Gathers edits into one undo step. Both calls do nothing once the gesture has ended. */
export interface Gesture {
  commit(): void;
  /** Takes back every edit since the gesture began. */
  cancel(): void;
}

/** One bitECS world with its clock, its puppets and its undo history. */
export interface Stage {
  /** From back to front. */
  readonly puppets: readonly Puppet[];
  readonly scene: Scene;
  /** The cues and sound tracks of the timeline. */
  readonly sound: StageSound;
  /** The time of the last tick or seek, in seconds. */
  readonly time: number;
  /** Seconds of the stage for each second given to `advance`: 0.5 is half speed. It is not in the history. */
  pace: number;
  /** The components, for views and for systems of the host's own. */
  readonly world: World;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  add(model: Model): Puppet;
  /** Runs the whole ticks that fit, and keeps the rest for the next call. Then views draw. */
  advance(seconds: number): void;
  /** The pose at exactly this time, on a tick or between two. */
  seek(seconds: number): void;
  /** While a gesture is open, it commits that first. */
  undo(): void;
  redo(): void;
  /** Edits show at once, and become one undo step on `commit`. One gesture is open at a time. */
  beginGesture(): Gesture;
  /** Runs in every tick, 60 times a second. Default slot: 'start'. Returns a function that removes it. */
  addSystem(system: System, slot?: SystemSlot): () => void;
  /** Calls the listener after each edit, undo and redo. Returns a function that stops it. */
  onChange(listener: () => void): () => void;
  /** Calls the listener, within `advance`, for each cue, step and whoosh. Returns a function that stops it. */
  onEvent(listener: (event: StageEvent) => void): () => void;
}

/** Where a stage keeps what the library's own modules need of it. */
const CORE = Symbol('core');
type StageHandle = Stage & { readonly [CORE]: Core };

export const isStage = (value: unknown): value is Stage => CORE in Object(value);

export const coreOf = (stage: Stage): Core => (stage as StageHandle)[CORE];

export function stageHandle(cache: RetargetCache): Stage {
  const core = createCore(cache);
  const { world, history } = core;
  const loop = createLoop(world);
  const accelerate = createAccelerator(world);
  const handles = core.handles as Map<number, Puppet>;
  const handleOf = (id: number): Puppet => {
    const handle = handles.get(id) ?? puppetHandle(core, id, handleOf);
    handles.set(id, handle);
    return handle;
  };
  const restore = (step: Step, side: 'before' | 'after') => {
    for (const [id, states] of step) restoreState(core, id, states[side]);
    announce(core);
  };
  const closeGesture = () => {
    if (history.open) keepStep(history, history.open);
    history.open = undefined;
  };
  const move = (from: Step[], to: Step[], side: 'before' | 'after') => {
    closeGesture();
    const step = from.pop();
    if (!step) return;
    to.push(step);
    restore(step, side);
  };

  const stage: StageHandle = {
    [CORE]: core,
    world,
    sound: stageSound(core),
    scene: sceneHandle(core, handleOf),
    get puppets() {
      return world.puppets.map((entity) => handleOf(world.components.Rig.id[entity]));
    },
    get time() {
      return world.clock.seconds;
    },
    get pace() {
      return world.clock.pace;
    },
    set pace(pace) {
      checkNumber('pace', pace, 0.01, 100);
      world.clock.pace = pace;
    },
    get canUndo() {
      return history.done.length > 0;
    },
    get canRedo() {
      return history.undone.length > 0;
    },
    add(model) {
      checkModel(model);
      const id = ++core.lastId;
      commit(core, id, { model, offsets: new Map(), tracks: [] });
      return handleOf(id);
    },
    advance(seconds) {
      checkSeconds('seconds', seconds);
      accelerate();
      loop.advance(Math.max(0, seconds));
    },
    seek(seconds) {
      checkSeconds('seconds', seconds);
      accelerate();
      loop.seek(seconds);
    },
    undo: () => move(history.done, history.undone, 'before'),
    redo: () => move(history.undone, history.done, 'after'),
    beginGesture() {
      if (history.open) throw new AniMeshError('impossible', 'Another gesture is still open');
      const step: Step = new Map();
      history.open = step;
      return {
        commit() {
          if (history.open !== step) return;
          closeGesture();
          announce(core);
        },
        cancel() {
          if (history.open !== step) return;
          history.open = undefined;
          restore(step, 'before');
        },
      };
    },
    addSystem: (system, slot = 'start') => addHostSystem(world, system, slot),
    onChange(listener) {
      if (typeof listener !== 'function') throw badArgument('listener', 'must be a function');
      core.listeners.add(listener);
      return () => core.listeners.delete(listener);
    },
    onEvent(listener) {
      if (typeof listener !== 'function') throw badArgument('listener', 'must be a function');
      world.events.listeners.add(listener);
      return () => world.events.listeners.delete(listener);
    },
  };
  return stage;
}
