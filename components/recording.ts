import { doubles, entities, values } from './store.ts';

/** On a live track entity while it records: one frame for each tick. */
export const createRecording = () => ({
  /** The stage's time at the first frame. */
  start: doubles(),
  frameCount: entities(),
  /** Each frame is a source pose: all rotations, all translations, then all presences. */
  frames: values<Float32Array>(),
});
