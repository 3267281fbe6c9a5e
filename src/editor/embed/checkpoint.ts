import { type Contents, contentsOf } from '../../stage/contents.ts';
import { announce, restoreState } from '../../stage/core.ts';
import { SCENE } from '../../stage/history.ts';
import { coreOf, type Stage } from '../../stage/stage.ts';

export interface Checkpoint {
  readonly contents: Contents;
  /** Whether the puppets and the scene are as they were. */
  holds(): boolean;
  /** Brings them back, with the history. Handles that were good then are good again. */
  restore(): void;
}

export function checkpointOf(stage: Stage): Checkpoint {
  const core = coreOf(stage);
  const { history, present, world } = core;
  const states = new Map([...present].map(([id, { state }]) => [id, state]));
  const [scene, done, undone] = [world.scene, [...history.done], [...history.undone]];
  const changed = () =>
    [...new Set([...states.keys(), ...present.keys()])].filter((id) => states.get(id) !== present.get(id)?.state);
  return {
    contents: contentsOf(stage),
    holds: () => scene === world.scene && changed().length === 0,
    restore() {
      for (const id of changed()) restoreState(core, id, states.get(id));
      if (scene !== world.scene) restoreState(core, SCENE, scene);
      Object.assign(history, { done: [...done], undone: [...undone], open: undefined });
      announce(core);
    },
  };
}
