import { doubles, values } from './store.ts';
import type { PoseSolver } from './values/packed.ts';
import type { Source, SourceFrame } from './values/source.ts';
import type { Steadying } from './values/steadying.ts';

/** On a track entity that follows a live source. Arrays are in the order of the source's joints. */
export const createCapture = () => ({
  source: values<Source>(),
  frame: values<SourceFrame | null>(),
  /** How far on the way to the coming tick the source has been followed already, from 0 to 1. */
  followed: doubles(),
  /** Filtered. */
  positions: values<Float32Array>(),
  /** Only a noisy source has it. */
  steadying: values<Steadying | undefined>(),
  /** Holds the captured pose. */
  solver: values<PoseSolver>(),
});
