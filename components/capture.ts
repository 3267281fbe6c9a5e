import { values } from './store.ts';
import type { PoseSolver } from './values/packed.ts';
import type { Source, SourceFrame } from './values/source.ts';

/** On a track entity that follows a live source. Arrays are in the order of the source's joints. */
export const createCapture = () => ({
  source: values<Source>(),
  frame: values<SourceFrame | null>(),
  /** Filtered. */
  positions: values<Float32Array>(),
  /** In lengths of the skeleton a second. */
  speeds: values<Float32Array>(),
  /** Holds the captured pose. */
  solver: values<PoseSolver>(),
});
