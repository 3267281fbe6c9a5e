import type { JointPose } from './skeleton.ts';
import type { Vec3 } from './space.ts';

/** Where a source's joints are, in the order of its `joints`. */
export interface SourceFrame {
  /** When it was seen, in seconds on any rising clock. */
  readonly seconds: number;
  readonly positions: readonly Vec3[];
  /** From 0 to 1 for each joint: how far its position can be trusted. Default 1. */
  readonly presence?: readonly number[];
}

/** Anything that yields a skeleton pose now: a body, a pointer, a game. Stage axes, in any one unit. */
export interface Source {
  /** The skeleton in a relaxed pose, parents first. */
  readonly joints: readonly JointPose[];
  /** Poses that span what a performer will do. An automatic mapping fits them to the puppet. */
  readonly repertoire?: readonly (readonly Vec3[])[];
  /** Whether the positions jitter, and so need filtering. */
  readonly noisy?: boolean;
  /** The newest frame, or null while nobody is there. Return the same object until there is a newer one. */
  latest(): SourceFrame | null;
}
