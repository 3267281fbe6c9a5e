// An operation of the motion lab, stacked on a track. Each has one main number, its `amount`.
import type { Vec3 } from './space.ts';

interface Stacked<Kind extends string> {
  readonly kind: Kind;
  readonly amount: number;
  /** It keeps its place and its settings, but does nothing. */
  readonly off?: boolean;
}

/** What was at the share `from` of the clip's length comes at the share `to`. */
export interface WarpKey {
  readonly from: number;
  readonly to: number;
}

/** At this time of the clip, a bone is turned against its parent by `angle`, clockwise from its shaped rest. */
export interface PosedBone {
  readonly joint: string;
  readonly time: number;
  readonly angle: number;
}

/** From one time of the clip to another, a joint is at `position`. */
export interface EffectTarget {
  readonly joint: string;
  readonly from: number;
  readonly to: number;
  readonly position: Vec3;
}

export interface SmoothEffect extends Stacked<'smooth'> {
  /** With these, each octave of detail is scaled by its own, finest first, and `amount` is how far. */
  readonly gains?: readonly number[];
}
export interface LoopEffect extends Stacked<'loop'> {
  /** Whether it goes on across the stage, or stays on the spot. */
  readonly travel: boolean;
}
export interface TimeWarpEffect extends Stacked<'timeWarp'> {
  readonly keys: readonly WarpKey[];
}
export interface MotionWarpEffect extends Stacked<'motionWarp'> {
  readonly poses: readonly PosedBone[];
}
export interface ConstrainEffect extends Stacked<'constrain'> {
  readonly targets: readonly EffectTarget[];
}

/** It changes the clip, before that is mapped onto the puppet. */
export type ClipEffect = Stacked<'trim' | 'resample' | 'exaggerate'> | SmoothEffect | LoopEffect | TimeWarpEffect;

/** It changes the motion as the puppet shows it, and is solved anew whenever the puppet is reshaped. */
export type BodyEffect = Stacked<'plantFeet' | 'keepContacts'> | MotionWarpEffect | ConstrainEffect;

export type Effect = ClipEffect | BodyEffect;
