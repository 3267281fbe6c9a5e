// A controller says which motions a puppet plays as a game goes on. It is plain data, and never names a puppet's joints.
import type { Clip } from './clip.ts';
import type { MotionGraph } from './motion-graph.ts';
import type { Role } from './skeleton.ts';
import type { Vec2 } from './space.ts';

/** A number, or the name of the parameter that gives it. */
export type ControllerAmount = number | string;

/** One of the controller's `clips`, or else a starter motion, which is made to measure for each body. */
export interface ClipTree {
  readonly kind: 'clip';
  readonly clip: string;
  /** The part that plays, as shares of the clip. Default 0 and 1. */
  readonly from?: number;
  readonly to?: number;
  /** Default true. If not, it holds its last pose. */
  readonly loop?: boolean;
  /** Whether the root rises and falls with the clip. Default true; false leaves a jump's height to the game. */
  readonly rises?: boolean;
}

/** Blends the two children on either side of a parameter's value. All children are at one phase. */
export interface LineTree {
  readonly kind: 'blend1d';
  readonly parameter: string;
  readonly children: readonly { readonly at: number; readonly tree: BlendTree }[];
}

/** Blends the children around the point that two parameters give. All children are at one phase. */
export interface PlaneTree {
  readonly kind: 'blend2d';
  readonly parameters: readonly [string, string];
  readonly children: readonly { readonly at: Vec2; readonly tree: BlendTree }[];
}

/** Adds to `base` how far `added` is from its own first pose. */
export interface AdditiveTree {
  readonly kind: 'additive';
  readonly base: BlendTree;
  readonly added: BlendTree;
  readonly weight: ControllerAmount;
}

export type BlendTree = ClipTree | LineTree | PlaneTree | AdditiveTree;

/** An endless walk on one of the controller's `graphs`. */
export interface GraphMotion {
  readonly kind: 'graph';
  readonly graph: string;
  readonly seed?: number;
}

/** A state has a `motion`, or `states` within it, or neither: then the layers below show through. */
export interface ControllerState {
  /** No other state of its layer has it. */
  readonly name: string;
  readonly motion?: BlendTree | GraphMotion;
  /** The first is entered with it. */
  readonly states?: readonly ControllerState[];
  /** Scales its time. Default 1. */
  readonly speed?: ControllerAmount;
  /** A parameter, in the body's heights a second. The motion is paced to travel as fast, so that its feet don't slide. */
  readonly travelsAt?: string;
  /** In it, and in the states within it, the feet don't seek the ground. */
  readonly airborne?: boolean;
  /** Each is told as a cue when the motion passes this share of its round. */
  readonly cues?: readonly { readonly name: string; readonly at: number }[];
  /** Where its middle lies in a diagram. */
  readonly position?: Vec2;
}

/** With only a name: the flag is true, or the trigger has been pulled. */
export interface TransitionCondition {
  readonly parameter: string;
  readonly is?: boolean;
  readonly above?: number;
  readonly below?: number;
}

export interface StateTransition {
  /** It leads out of this state and out of every state within it. Without it, out of any. */
  readonly from?: string;
  readonly to: string;
  /** All must hold. */
  readonly when?: readonly TransitionCondition[];
  /** It waits until the state has played this many rounds. */
  readonly after?: number;
  /** Default 0.2. */
  readonly seconds?: number;
  /** Whether another may start while this one is under way. Default true. */
  readonly interruptible?: boolean;
}

/** One state machine. */
export interface ControllerLayer {
  readonly name: string;
  /** It starts in the first. */
  readonly states: readonly ControllerState[];
  /** The first that holds is taken. */
  readonly transitions?: readonly StateTransition[];
  /** It moves only the bones with these roles. Default: all. */
  readonly parts?: readonly Role[];
  /** Default 1. */
  readonly weight?: ControllerAmount;
  /** It adds to the layers below it, and doesn't replace them. */
  readonly additive?: boolean;
}

export interface Controller {
  /** Each with its first value. A trigger is true for the one transition that uses it. */
  readonly parameters?: Readonly<Record<string, number | boolean | 'trigger'>>;
  readonly clips?: Readonly<Record<string, Clip>>;
  readonly graphs?: Readonly<Record<string, MotionGraph>>;
  /** From the bottom up. */
  readonly layers: readonly ControllerLayer[];
}
