import { values } from './store.ts';
import type { Transfer } from './values/packed.ts';
import type { BindingRequest } from './values/puppet-state.ts';

/** On a track entity that follows a live source: which chains it drives. */
export const createLiveMapping = () => ({
  request: values<BindingRequest>(),
  /** Undefined until the source is seen. */
  transfer: values<Transfer | undefined>(),
  /** For each joint of the source's skeleton, for how many seconds it has been in view. */
  seenSeconds: values<Float32Array>(),
});
