import { floats, values } from './store.ts';
import type { Model } from './values/model.ts';

/** On a puppet entity: what it is made of. */
export const createRig = () => ({
  /** The puppet's stable id. Later puppets are drawn in front. */
  id: values<number>(),
  model: values<Model>(),
  /** Joint entities, in the skeleton's order. */
  joints: values<Int32Array>(),
  /** Track entities, in the order in which they apply. */
  tracks: values<number[]>(),
  /** Scales the weight of every track. Gameplay writes it, so it is not in the history. */
  liveliness: floats(1),
});
