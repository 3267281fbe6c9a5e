import type { Binding } from './binding.ts';
import type { Clip } from './clip.ts';
import type { Controller } from './controller.ts';
import type { Curve } from './curve.ts';
import type { TrackDriver } from './driver.ts';
import type { Dynamics } from './dynamics.ts';
import type { Effect } from './effect.ts';
import type { Mapping } from './mapping.ts';
import type { Model } from './model.ts';
import type { Path } from './path.ts';
import type { MotionEventSettings } from './sound.ts';
import type { Quat, Vec3 } from './space.ts';

/** By bone name: a turn of that bone and all below it, in the puppet's axes. They reshape the rest pose. */
export type Offsets = ReadonlyMap<string, Quat>;

/** How a source is to be bound to a puppet. */
export interface MappingOptions {
  /** Without it the mapping is automatic. */
  readonly mapping?: Mapping;
  /** From 0 to 1. Default 0 with a mapping; without, whatever suits each limb. */
  readonly curl?: number;
  /** With a mapping: chains are read as angles in the picture's plane, so that a drawing stays flat. Default false. */
  readonly flat?: boolean;
  /** Whether the puppet follows the source across the stage. Default false with a mapping, true without. */
  readonly travel?: boolean;
}

/** The stretch of a track's own time in which it plays. That time runs on through the rounds of a loop. */
export interface Trim {
  readonly from?: number;
  readonly to?: number;
}

export interface TrackState {
  readonly id: number;
  readonly clip: Clip;
  /** If effects have changed the clip: the one that they were given. */
  readonly recorded?: Clip;
  /** Those on the clip, and then those on the body. */
  readonly effects?: readonly Effect[];
  readonly request: MappingOptions;
  readonly binding: Binding;
  readonly start: number;
  readonly speed: number;
  readonly weight: number;
  readonly loop: boolean;
  /** It was performed, or is one of a model's own animations. Takes that move the same bones are there to choose from. */
  readonly take?: boolean;
  /** It is kept, but does not play. */
  readonly muted?: boolean;
  /** While any of a puppet's tracks is solo, the others don't play. */
  readonly solo?: boolean;
  /** It adds its turns to those below it, and doesn't replace them. */
  readonly additive?: boolean;
  /** The only bones that it moves. The root's name stands for the turn and the travel of the whole body. */
  readonly mask?: readonly string[];
  readonly trim?: Trim;
  /** In its own time. Any track may key its weight; the other curves are a key track's, and name its clip's bones. */
  readonly curves?: readonly Curve[];
  /** What a key track's `along` curve follows. */
  readonly path?: Path;
  /** A loop eases into its first pose over this many seconds of the clip's end. */
  readonly seam: number;
  /** Takes its turns into the puppet's axes, after a cut, a merge or a mirror. */
  readonly axes?: Quat;
  /** Scales its shifts, as the puppet has been scaled. */
  readonly reach?: number;
  /** The morphs that follow a measure of its clip. */
  readonly drivers?: readonly TrackDriver[];
  /** Its source, if that is a merged part's old skeleton with its tracks. The clip and the timing are then the leading one's. */
  readonly mix?: PuppetState;
}

/** A puppet rides on another's joint: as its own tracks pose it, it is turned about `anchor`, which goes on that joint. */
export interface AttachmentState {
  /** The other puppet's id. */
  readonly carrier: number;
  readonly joint: string;
  readonly anchor: Vec3;
  /** It gets the whole turn of the bone that ends at the joint, after this one. */
  readonly turn: Quat;
}

/** All that the history keeps of a puppet. Modeling changes `model` and `offsets`, and performing `tracks`. */
export interface PuppetState {
  readonly model: Model;
  readonly offsets: Offsets;
  readonly tracks: readonly TrackState[];
  readonly dynamics?: Dynamics;
  readonly attachment?: AttachmentState;
  readonly motionEvents?: MotionEventSettings;
  readonly controller?: Controller;
}
