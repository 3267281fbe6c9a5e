import type { Clip } from '../../components/values/clip.ts';
import type { Controller } from '../../components/values/controller.ts';
import type { Model } from '../../components/values/model.ts';
import type { Role } from '../../components/values/skeleton.ts';
import type { System, SystemSlot, World } from '../../components/world.ts';
import type { StarterName } from '../motion/starters/starter-motion.ts';
import type { Controls } from '../stage/control/controls.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { SavedPuppet } from '../stage/saved-puppet.ts';

/** What a player shows. Of a puppet it keeps a copy as that is now, with its motion and whatever rides on it. */
export type PlayerBody = Model | Puppet | SavedPuppet;

/** Unless a call says otherwise, in the space of the view's parent: the space of `view.x` and `view.y`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A joint's own name, or what it is for. Of two hands or feet the plain word gives the one in front, as it faces. */
export type JointName =
  'head' | 'crown' | 'hand' | 'otherHand' | 'foot' | 'otherFoot' | 'tail' | 'body' | (string & {});

export interface Capsule {
  readonly joint: string;
  readonly role: Role;
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

export interface PlayerEvent {
  readonly kind: 'step' | 'whoosh' | 'cue';
  /** The cue's name, or the joint's. */
  readonly name: string;
  /** The player's own time, in seconds. */
  readonly time: number;
  /** From 0 to 1. */
  readonly strength: number;
  readonly position: Point;
}

export interface AttachOptions {
  /** Whether it is drawn behind the creature. Default false. */
  behind?: boolean;
  /** It turns `with` its bone, as a hat does (the default), has its x axis `along` the bone, as a sword does, or `never` turns. */
  turns?: 'with' | 'along' | 'never';
}

export interface PlayerOptions {
  /** Its height at rest. Default: as it was drawn. Its feet are always at the view's origin. */
  height?: number;
  /** A creature that would be wider at that height is made smaller. Default: no limit. */
  maxWidth?: number;
  /** Default: the body's own controller, or else its timeline, or else an idle. */
  controller?: Controller;
  /** Short for a controller that loops this one motion. */
  motion?: StarterName | Clip;
  /** Whether the motion's travel moves the view. Default false: it plays in place, and `travel` tells how far. */
  rootMotion?: boolean;
  /** Whether it has a shadow at its feet. Default false. */
  shadow?: boolean;
  /** A PixiJS ticker to advance on, until it is destroyed. Without one, call `advance`. */
  ticker?: { readonly deltaMS: number; add(listener: () => void): unknown; remove(listener: () => void): unknown };
}

/** One creature in a host's game. `Node` is the host's PixiJS `Container`. */
export interface Player<Node = unknown> {
  /** The host places, scales, tints, masks and filters it like any other container. */
  readonly view: Node;
  /** The components, for a host that wants them. */
  readonly world: World;
  readonly model: Model;
  /** Seconds since it was made, as of the last tick. */
  readonly time: number;
  /** Its size at rest, in the view's own space. */
  height: number;
  readonly width: number;
  /** Whichever way it was drawn, it is flipped to face this way. */
  facing: 'left' | 'right';
  rootMotion: boolean;
  /** How far the motion travelled in the last `advance`, or in a system, in the last tick. */
  readonly travel: Point;
  readonly controls: Controls;
  /** The ground's y at an x, or undefined where there is none. The feet are put on it. */
  ground: ((x: number) => number | undefined) | undefined;
  readonly destroyed: boolean;

  /** Runs the ticks that fit, and draws between the last two. A step counts as 0 to 0.25 seconds. */
  advance(seconds: number): void;
  /** Another body goes on from where this one is: its state, its goals and its attached sprites stay. */
  setBody(body: PlayerBody): void;
  /** Undefined goes back to the body's own controller or timeline. */
  setController(controller: Controller | undefined): void;
  /** Fades into one looping motion, in place of the controller. */
  play(motion: StarterName | Clip): void;

  /** The name of the joint that serves as this, on any body. If there is no such limb, the nearest thing to one. */
  find(joint: JointName): string;
  /** Where a joint is drawn now, and the heading of its bone, in radians. */
  joint(joint: JointName): Point & { readonly rotation: number };
  /** The node's origin follows the joint. Returns a function that takes it off again. */
  attach(node: Node, joint: JointName, options?: AttachOptions): () => void;
  /** The name of the bone whose skin is drawn at this point, if any. */
  hitTest(point: Point): string | undefined;
  /** One for each bone, as it is drawn now. */
  capsules(): Capsule[];
  /** Each holds until it is called with undefined, and eases in and out. A point that is changed later is followed. */
  reach(joint: JointName, target: Point | undefined): void;
  aim(joint: JointName, target: Point | undefined): void;
  lookAt(target: Point | undefined): void;

  /** From a system: where the view is in this tick. It is drawn between ticks, so it moves the same at any frame rate. */
  moveTo(x: number, y: number): void;
  /** Runs in every tick, 60 times a second. Default slot: 'start'. Returns a function that removes it. */
  addSystem(system: System, slot?: SystemSlot): () => void;
  /** Steps, whooshes and cues, within `advance`. Returns a function that stops it. */
  onEvent(listener: (event: PlayerEvent) => void): () => void;
  /** Frees all that it made. Attached nodes are taken off, and left to the host. Any later use throws. */
  destroy(): void;
}
