// What a game asks of a puppet's limbs, on top of its motion. All of it is in stage space.
import type { Reacher } from './chain.ts';

export interface Goal {
  /** To put the chain's end on the point, to point the straightened chain at it, or to turn head and eyes to it. */
  readonly kind: 'reach' | 'aim' | 'look';
  readonly reacher: Reacher;
  /** For a look: 1 if the creature faces right, and -1 if left. */
  readonly facing: number;
  x: number;
  y: number;
  /** `hold` goes to 1 while it is wanted, and back to 0 after. */
  wanted: boolean;
  hold: number;
}

/** A place where a body meets the ground. */
export interface Support {
  /** The leg, if it is one. Otherwise it is the belly, at `offset` from the middle. */
  readonly leg: Reacher | undefined;
  readonly offset: number;
  x: number;
  y: number;
  /** How far the ground lies below the level floor there, eased over time. */
  drop: number;
}

export interface Footwork {
  readonly supports: readonly Support[];
  /** The middle of the level floor on which its motions were made. */
  readonly x: number;
  readonly y: number;
  /** The share of a slope by which the whole body tilts: all of it for a dog, and little for a person. */
  readonly lean: number;
  /** Ground that is further above or below the floor than this is a wall or a pit. */
  readonly range: number;
  /** The creature has just been flipped, so what its feet remember is of the other side. */
  flipped: boolean;
  /** The ground's y at an x, if there is any. */
  groundAt: ((x: number) => number | undefined) | undefined;
}
