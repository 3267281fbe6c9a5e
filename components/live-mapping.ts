import { entities, values } from './store.ts';
import type { Binding } from './values/binding.ts';
import type { Model } from './values/model.ts';
import type { Transfer } from './values/packed.ts';
import type { MappingOptions } from './values/puppet-state.ts';

/** On a track entity that follows a live source: which chains it drives. */
export const createLiveMapping = () => ({
  /** The live track that it was cut from, and ends with. Otherwise 0. */
  leader: entities(),
  request: values<MappingOptions>(),
  /** Undefined until the source is seen. */
  transfer: values<Transfer | undefined>(),
  /** A given mapping as it lay on each model that the puppet has had, since undo must bring that back too. */
  bindings: values<WeakMap<Model, Binding>>(),
  /** For each joint of the source's skeleton, for how many seconds it has been in view. */
  seenSeconds: values<Float32Array>(),
});
