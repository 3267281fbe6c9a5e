import type { Skeleton } from './skeleton.ts';

/** One joint's values in each frame, relative to its parent. A missing channel stays as it is at rest. */
export interface JointChannels {
  /** x, y, z, w for each frame. */
  readonly rotation?: Float32Array;
  /** x, y, z for each frame. It replaces the translation at rest. */
  readonly translation?: Float32Array;
  /** From 0 to 1 for each frame: how far the source knew where this joint was. Default 1. */
  readonly presence?: Float32Array;
}

/** An immutable recording of a source's skeleton, in stage space. It never names a puppet's joints. */
export interface Clip {
  readonly name: string;
  /** It only keeps a creature alive, and gives way to any other motion. A user's file never is, whatever its name. */
  readonly idle?: boolean;
  readonly fps: number;
  /** At least 1. The clip lasts (frameCount - 1) / fps seconds. */
  readonly frameCount: number;
  readonly skeleton: Skeleton;
  /** One for each joint of the skeleton. */
  readonly channels: readonly JointChannels[];
}
