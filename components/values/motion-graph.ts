// A motion graph (Kovar, Gleicher and Pighin 2002) is plain data: clips, and the places where one may run into another.
import type { Clip } from './clip.ts';

export interface ClipMoment {
  /** An index of the clips. */
  readonly clip: number;
  readonly time: number;
}

/** A part of one clip, in seconds. */
export interface ClipStretch {
  readonly clip: number;
  readonly from: number;
  readonly to: number;
}

/** A one-way blend, whose middle is at both moments. */
export interface GraphTransition {
  readonly from: ClipMoment;
  readonly to: ClipMoment;
}

/** It holds no function and no class, so it survives `structuredClone`. */
export interface MotionGraph {
  /** All of one skeleton and one rate. A cyclic clip also runs from its end into its start, with no transition. */
  readonly clips: readonly Clip[];
  readonly transitions: readonly GraphTransition[];
  /** How long each transition takes. */
  readonly blendSeconds: number;
}
