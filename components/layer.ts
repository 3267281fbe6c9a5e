import { doubles, entities, flags, values } from './store.ts';
import type { PackedCurve } from './values/curve.ts';

/** On a track entity: when, where and how it blends with the tracks below it. */
export const createLayer = () => ({
  /** The next of its puppet's tracks, or 0. */
  above: entities(),
  additive: flags(),
  /** For each turn and then each shift of its pose, 1 if it counts. Without a mask they all do. */
  mask: values<Uint8Array | undefined>(),
  /** In the stage's time. They are infinite where it is not trimmed. */
  from: doubles(),
  to: doubles(),
  /** Seconds, within that span. */
  fadeIn: doubles(),
  fadeOut: doubles(),
  weights: values<PackedCurve | undefined>(),
});
