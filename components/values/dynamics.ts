/** Motion that follows from a puppet's motion. Each is from 0, which is none, to 1. */
export interface Dynamics {
  /** Follow-through: tails and ears lag, overshoot and settle. Arms and heads do a little. */
  readonly spring: number;
  /** Squash and stretch of the whole body. */
  readonly squash: number;
}

/**
 * Where a follower's numbers lie in `links`. Three are entities: its joint, the one at the other end of its bone, and the
 * one that turns the bone. `above` counts followers: that of the bone above if that is springy too, or else the root's.
 */
export const LINK = { joint: 0, start: 1, driver: 2, above: 3, length: 4 } as const;

/** Where they lie in `memory`. */
export const FOLLOWER = {
  /** x and y each: the joint now and a tick ago, then the weight's offset from it now and a tick ago. */
  now: 0,
  before: 2,
  offset: 4,
  offsetBefore: 6,
  /** The sine and the cosine of half of what it adds to its bone's whole turn in this tick. */
  turn: 8,
  /** Radians for each unit that the weight lies beside its bone. */
  gain: 10,
  /** Of the spring's phase in one tick. */
  cosine: 11,
  length: 12,
} as const;

/** Weights on damped springs that hang from joints, in the picture's plane: the root's, then each springy bone's, parents first. */
export interface Followers {
  readonly links: Int32Array;
  memory: Float32Array;
}
