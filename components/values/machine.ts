// A controller laid out for the tick, on one body: names have become references, and all working memory is made.
import type { Clip } from './clip.ts';
import type { Controller, ControllerLayer } from './controller.ts';
import type { MotionGraph } from './motion-graph.ts';
import type { PoseLayout, RetargetedClip } from './packed.ts';

/** A parameter, a constant or a share. A flag is 0 or 1, and a trigger holds the seconds until it lapses. */
export interface Dial {
  readonly kind: 'number' | 'flag' | 'trigger';
  value: number;
  /** Follows the value closely but smoothly, at `rate` a second. Weights and paces read this. */
  eased: number;
  rate: number;
  /** A game has set it, so a new controller's first value doesn't count. */
  given: boolean;
}

/** A part of a clip on one body, with its steady travel taken out. Puppets of one shape share it. */
export interface Piece {
  readonly retargeted: RetargetedClip;
  readonly seconds: number;
  /** How far to the right it has come by each frame. It is all zero if it goes nowhere. */
  readonly trail: Float32Array;
  /** Working memory, as long as one frame. */
  readonly sample: Float32Array;
  /** Its frames as the poses of each layer that has played it, in each of the ways in which it did. */
  readonly laidOut: WeakMap<LayerLayout, Float32Array[]>;
}

/** A piece as a blend plays it. */
export interface Stride {
  readonly piece: Piece;
  /** How many rounds of its state it holds. */
  readonly count: number;
  /** How far into it, in rounds, the state's phase is 0. */
  readonly lead: number;
}

export interface Leaf {
  readonly kind: 'leaf';
  readonly loops: boolean;
  /** It is added to the other leaves of its state. */
  readonly added: boolean;
  /** Finds `stride`, when the leaf first has weight. */
  readonly bind: () => Stride;
  /** In a graph: finds the stride that follows. */
  readonly next?: () => Stride;
  stride: Stride | undefined;
  weight: number;
  /** How many times it has played through its piece. */
  times: number;
  /** The stride's piece as poses of the layer, and where among them it is in this tick. */
  frames: Float32Array | undefined;
  frame: number;
}

export interface Blend {
  readonly kind: 'blend';
  /** One for a line, and two for a plane. */
  readonly dials: readonly Dial[];
  /** x and y for each child, in shares of `spans`. On a line they rise. */
  readonly places: Float64Array;
  readonly spans: readonly number[];
  readonly children: readonly Branch[];
  readonly shares: readonly Dial[];
  weight: number;
}

export interface Sum {
  readonly kind: 'sum';
  readonly base: Branch;
  readonly added: Branch;
  readonly amount: Dial;
  weight: number;
}

/** Its `weight` is its share of its state in this tick. */
export type Branch = Leaf | Blend | Sum;

/** Where a walk on a graph has got to. It outlasts the body. */
export interface Walk {
  readonly graph: MotionGraph;
  readonly seed: number | undefined;
  pieces?: Generator<Clip, never>;
  clip?: Clip;
}

/** It holds while the dial's value is above one bound and below the other. */
export interface Test {
  readonly dial: Dial;
  readonly above: number;
  readonly below: number;
}

export interface Exit {
  /** An index of the layer's states. */
  readonly to: number;
  readonly tests: readonly Test[];
  readonly after: number;
  readonly seconds: number;
  readonly interruptible: boolean;
}

/** A state with none within it, and all that it inherits. */
export interface InnerState {
  /** From the outermost inward. */
  readonly path: readonly string[];
  readonly tree: Branch | undefined;
  readonly leaves: readonly Leaf[];
  readonly blends: readonly Blend[];
  readonly walk: Walk | undefined;
  readonly speeds: readonly Dial[];
  readonly travelsAt: Dial | undefined;
  readonly airborne: boolean;
  readonly cues: readonly { readonly name: string; readonly at: number }[];
  readonly exits: readonly Exit[];
}

/** Which joints a layer moves, and where each lies in its poses. */
export interface LayerLayout extends PoseLayout {
  /** By the skeleton's joints: an offset into a pose, or -1. */
  readonly turnAt: Int32Array;
  readonly shiftAt: Int32Array;
  readonly scaleAt: Int32Array;
  /** A name for each float, by which it is found again on another body. */
  readonly keys: readonly string[];
  /** No turn, no shift and no presence. */
  readonly blank: Float32Array;
}

/** Each is laid out as a pose. In a difference of poses, a turn is its axis times its angle. */
export interface LayerPoses {
  /** What the state asks for, and what one of its leaves does. */
  wanted: Float32Array;
  readonly single: Float32Array;
  /** What the layer shows, and how that changed in the last tick. */
  shown: Float32Array;
  change: Float32Array;
  /** As the last transition began: what was shown, how far that was from the new state, and how this changed in a tick. */
  readonly held: Float32Array;
  readonly gap: Float32Array;
  readonly drift: Float32Array;
}

/** All of a layer that goes on through a respawn, besides its poses. */
export interface Progress {
  /** Since the state was entered: in its rounds, and in seconds as its speed scales them. */
  rounds: number;
  seconds: number;
  /** A transition has been taken, and its fade begins in the next tick. */
  due: boolean;
  /** Seconds that the last transition takes, and has taken. */
  fade: number;
  faded: number;
  interruptible: boolean;
  /** Until it is, `change` holds the pose that was shown a tick earlier. */
  measured: boolean;
  /** In the last tick, and by how much that differed from the new state's as the last transition began. */
  travel: number;
  travelGap: number;
}

export interface MachineLayer {
  readonly source: Pick<ControllerLayer, 'name' | 'parts' | 'additive'>;
  /** Its controller has gone, and it only fades out. */
  readonly retired: boolean;
  /** The entity whose pose it writes. */
  readonly track: number;
  readonly states: readonly InnerState[];
  readonly weight: Dial;
  readonly layout: LayerLayout;
  readonly poses: LayerPoses;
  readonly progress: Progress;
  state: InnerState;
}

export interface Machine {
  readonly controller: Controller | undefined;
  /** Also those of the puppet's earlier controllers. */
  readonly known: Map<string, Dial>;
  readonly dials: readonly Dial[];
  readonly layers: readonly MachineLayer[];
  /** Of the body at rest. */
  readonly height: number;
  /** From 0 on the ground to 1 in the air. */
  readonly aloft: Dial;
  /** The time of its last tick, or NaN before the first. */
  seconds: number;
}
