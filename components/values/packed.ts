// Working memory of the tick: flat arrays that are made once and written in place.

import type { Binding } from './binding.ts';
import type { Clip } from './clip.ts';
import type { MorphDriver } from './driver.ts';
import type { Skeleton } from './skeleton.ts';

/** A source's pose, each joint relative to its parent. */
export interface SourcePose {
  readonly rotations: Float32Array;
  readonly translations: Float32Array;
  readonly presence: Float32Array;
}

/** In a track's pose, a turn is x, y, z, w and its presence. */
export const TURN_STRIDE = 5;
/** After all the turns, a shift is x, y, z and its presence. */
export const SHIFT_STRIDE = 4;
/** After all the shifts, a scale is x, y, z as shares of the scale at rest. Last comes a weight for each morph. */
export const SCALE_STRIDE = 3;

/** One morph of one part, and the joint that holds the vertex which it moves furthest. */
export interface MorphSlot {
  readonly name: string;
  readonly joint: number;
  readonly driver: MorphDriver | undefined;
}

/** Which joints of the puppet's skeleton the turns, shifts and scales of a track's pose belong to. */
export interface PoseLayout {
  readonly turned: Int32Array;
  readonly shifted: Int32Array;
  readonly scaled: Int32Array;
  /** The names of the morphs. */
  readonly morphed: readonly string[];
  readonly size: number;
}

/** What the transfer remembers of a chain from frame to frame. Index 0 is the base, and `i` the ith bone. */
export interface ChainMemory {
  readonly frame: Float32Array;
  /** Cumulative, a quaternion each. */
  readonly turns: Float32Array;
  /** Each bone's turn against the one before it, unwrapped over time. */
  readonly steps: Float32Array;
  /** The same after its tuning and bias. */
  readonly shapedSteps: Float32Array;
  /** Where the base's step lies among the shaped ones: first, or in a reversed chain last. */
  readonly baseStep: number;
  /** The binding's. Bindings come in many shapes, and V8 allocates to read a fraction from those. */
  readonly strength: number;
  readonly bias: number;
  readonly spill: number;
  readonly headings: Float32Array;
  readonly presence: Float32Array;
}

/** Adds the turn between two samples to a slot of the track's pose. */
export interface Drive {
  readonly slot: number;
  readonly fromChain: number;
  readonly from: number;
  readonly chain: number;
  readonly to: number;
}

/** A stretch of a track's pose, in floats, that lags by this share of its clip. */
export interface PhaseSpan {
  readonly from: number;
  readonly to: number;
  readonly phase: number;
}

/** A binding laid out for one run through a source's frames. */
export interface Transfer {
  readonly binding: Binding;
  readonly source: Skeleton;
  /** The source's. */
  readonly parents: Int32Array;
  readonly layout: PoseLayout;
  readonly drives: readonly Drive[];
  readonly spans: readonly PhaseSpan[];
  readonly twinTurns: readonly { readonly slot: number; readonly base: number; readonly source: number }[];
  /** `axes` is a row-major 3 × 3 matrix from the source parent's axes to the target parent's. */
  readonly twinShifts: readonly { readonly source: number; readonly axes: Float32Array }[];
  /** The source joint of each scale. */
  readonly twinScales: readonly number[];
  readonly chains: readonly ChainMemory[];
  readonly inverseNeutral: Float32Array;
  readonly worldRotations: Float32Array;
  readonly worldPositions: Float32Array;
  /** Each source joint's rotation away from the neutral pose, in stage space. */
  readonly worldTurns: Float32Array;
  /** The rotation that makes the source face the viewer. */
  readonly facing: Float32Array;
  /** The travel's frame (4), the source's last position (3) and the shift so far (3). */
  readonly travel: Float32Array;
  readonly scratch: Float32Array;
  started: boolean;
}

/** A clip's frames as track poses, filled in as far as they have been needed. Tracks of one binding share it. */
export interface RetargetedClip {
  readonly clip: Clip;
  readonly transfer: Transfer;
  readonly sourcePose: SourcePose;
  readonly frames: Float32Array;
  ready: number;
  /** It is a cycle that travels, so each round of a loop starts where the last one ended. */
  readonly advances: boolean;
}

/** Finds rotations from positions, frame after frame. */
export interface PoseSolver {
  readonly skeleton: Skeleton;
  readonly bones: readonly SolverBone[];
  readonly pose: SourcePose;
  /** In stage space, for each bone. */
  readonly rotations: Float32Array;
  readonly scratch: Float32Array;
  /** The real time from the last positions to the next. */
  seconds: number;
}

/** `parent` and `hint` count bones; `joint` and `driver` index the skeleton. */
export interface SolverBone {
  readonly parent: number;
  readonly joint: number;
  readonly driver: number;
  /** At rest: the unit direction, then the unit part of the hint that is square to it. */
  readonly axes: Float32Array;
  /** Two joints whose line shows this bone's twist, and how clearly it does at rest, from 0 to 1. */
  readonly hint?: { readonly from: number; readonly to: number; readonly clarity: number };
}
