import type { Skeleton } from './skeleton.ts';
import type { Vec3 } from './space.ts';

/** One joint's values in each frame, relative to its parent. A missing channel stays as it is at rest. */
export interface JointChannels {
  /** x, y, z, w for each frame. */
  readonly rotation?: Float32Array;
  /** x, y, z for each frame. It replaces the translation at rest. */
  readonly translation?: Float32Array;
  /** x, y, z for each frame. It replaces the scale at rest, and plays only on the clip's own skeleton. */
  readonly scale?: Float32Array;
  /** From 0 to 1 for each frame: how far the source knew where this joint was. Default 1. */
  readonly presence?: Float32Array;
}

/** What a BVH file had that stage space forgets, so that it can be written back as it came. */
export interface BvhLayout {
  /** The file's axis that points up: 0, 1 or 2. */
  readonly up: number;
  /** The point of the file that lies on the stage's origin. */
  readonly origin: Vec3;
  /** Stage units for one of the file's. */
  readonly scale: number;
  /** For each joint, the axes of its rotation channels, such as "ZXY", or "end" for an End Site. */
  readonly orders: readonly string[];
}

/** The weight in each frame of the morphs with this name. */
export interface MorphChannel {
  readonly name: string;
  readonly weights: Float32Array;
}

/**
 * An immutable recording of a source's skeleton, in stage space. It never names a puppet's joints. Only the library
 * makes clips: `clipFromPositions` takes motion of your own.
 */
export interface Clip {
  readonly name: string;
  /** @internal It only keeps a creature alive, and gives way to any other motion. A user's file never is, whatever its name. */
  readonly idle?: boolean;
  /** @internal It was tracked from a camera's pictures, so it is mapped as a live performer is: as seen, and without what is out of view. */
  readonly tracked?: boolean;
  /** @internal It is one of the starter motions, so another from the gallery takes its place. */
  readonly starter?: boolean;
  /** @internal It is only the skeleton and the length of a key track, whose motion is in its curves. */
  readonly keyed?: boolean;
  /** Its last pose is its first and runs on into it, so it loops with no easing, and its travel adds up from round to round. */
  readonly cyclic?: boolean;
  /** @internal It was read from a BVH file. */
  readonly bvh?: BvhLayout;
  readonly fps: number;
  /** At least 1. The clip lasts (frameCount - 1) / fps seconds. */
  readonly frameCount: number;
  readonly skeleton: Skeleton;
  /** @internal One for each joint of the skeleton. */
  readonly channels: readonly JointChannels[];
  /** @internal They play only on the clip's own skeleton. */
  readonly morphs?: readonly MorphChannel[];
}
