import { integers, values } from './store.ts';
import type { FramesMirror, SpringsMirror } from './values/simd.ts';

/**
 * On a puppet or a track of a world that has `simd`: where WebAssembly finds its arrays. Addresses are in bytes, and 0
 * is none. They hold for as long as the entity has the very arrays that are noted here.
 */
export const createMirror = () => ({
  /** The puppet's, also on a track. */
  joints: values<Int32Array | undefined>(),
  jointsAt: integers(),
  jointCount: integers(),
  springs: values<SpringsMirror | undefined>(),
  pose: values<Float32Array | undefined>(),
  poseAt: integers(),
  /** The joint entity of each turn and each shift. */
  targetsAt: integers(),
  turns: integers(),
  shifts: integers(),
  frames: values<FramesMirror | undefined>(),
});
