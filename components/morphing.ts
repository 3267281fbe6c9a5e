import { flags, values } from './store.ts';
import type { MorphSlot } from './values/packed.ts';

/** Only the root's scale has been written. */
export const SQUASHED = 2;

/** On a puppet entity: how tracks change its shape, beyond turning and shifting its joints. */
export const createMorphing = () => ({
  /** The morphs of all its parts, in order, and their weights in this tick. */
  slots: values<readonly MorphSlot[]>(),
  weights: values<Float32Array>(),
  /** What the host holds, over all tracks: weights by name, and a paint. They are not in the history. */
  held: values<Map<string, number> | undefined>(),
  heldPaint: values<string | undefined>(),
  /** 1 if a track has written a weight or a joint's scale, or else `SQUASHED`, or 0. So little has to be reset. */
  touched: flags(),
});
