import { entities, floats, values } from './store.ts';
import type { PoseLayout } from './values/packed.ts';

/** On a track entity: the pose that it asks of its puppet. Modeling never writes here. */
export type PerformanceTrackColumns = {
  /** An entity. */
  puppet: Int32Array;
  /** A system may write it in the slot `start`. That lasts until the puppet's tracks are next edited, and a controller writes its own. */
  weight: Float32Array;
  /** Its weight in this tick, with its fades, its keys and the puppet's liveliness. */
  share: Float32Array;
  /** @internal A rotation of frame for its turns. */
  axes: Float32Array;
  /** @internal A scale for its shifts. */
  reach: Float32Array;
  /** @internal A live track has neither this nor a pose until its mapping is found. */
  layout: (PoseLayout | undefined)[];
  /** @internal */
  pose: (Float32Array | undefined)[];
};

export const createPerformanceTrack = (): PerformanceTrackColumns => ({
  puppet: entities(),
  weight: floats(1),
  share: floats(1),
  axes: floats(4),
  reach: floats(1),
  layout: values(),
  pose: values(),
});
