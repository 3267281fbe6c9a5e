import { floats } from './store.ts';

/** On a joint entity: its pose in this tick. */
export type PoseColumns = {
  /**
   * What the tracks add up to: a quaternion in the puppet's axes, which turns the bones that start at the joint, and all
   * below them. A system may write it in the slot `posed`.
   */
  turn: Float32Array;
  /** The same for x, y, z, in the parent's axes. */
  shift: Float32Array;
  /** @internal */
  localRotation: Float32Array;
  /** @internal */
  localTranslation: Float32Array;
  /** @internal */
  localScale: Float32Array;
  /** The three rows of an affine matrix into stage space: 12 numbers, of which 3, 7 and 11 are the joint's place. Read it in the slot `end`. */
  world: Float32Array;
};

export const createPose = (): PoseColumns => ({
  turn: floats(4),
  shift: floats(3),
  localRotation: floats(4),
  localTranslation: floats(3),
  localScale: floats(3),
  world: floats(12, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]),
});
