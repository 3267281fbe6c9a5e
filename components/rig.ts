import { entities, floats, values } from './store.ts';
import type { Model } from './values/model.ts';

/** On a puppet entity: what it is made of. */
export type RigColumns = {
  /** The puppet's stable id. Later puppets are drawn in front. */
  id: number[];
  model: Model[];
  /** Joint entities, in the order of the model's skeleton. */
  joints: Int32Array[];
  /** @internal Those that have a `Limit`, so that a tick runs no query. */
  limited: (readonly number[])[];
  /** Track entities, in the order in which they apply. */
  tracks: (readonly number[])[];
  /** @internal The same as a chain through `Layer.above`, which ends at 0, for the hottest loops. Only `stackTracks` writes the two. */
  lowestTrack: Int32Array;
  /** @internal Scales the weight of every track. Gameplay writes it, so it is not in the history. */
  liveliness: Float32Array;
  /** @internal x and y, added to where the tracks put the root. Gameplay writes it too. */
  displacement: Float32Array;
};

export const createRig = (): RigColumns => ({
  id: values(),
  model: values(),
  joints: values(),
  limited: values(),
  tracks: values(),
  lowestTrack: entities(),
  liveliness: floats(1),
  displacement: floats(2),
});
