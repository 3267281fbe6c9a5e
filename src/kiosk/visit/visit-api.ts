import type { ReadonlySignal } from '@preact/signals';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import type { Stage } from '../../stage/stage.ts';
import type { TextName } from '../keep/keeper-api.ts';

/** `perform` is whenever a person or a finger drives a puppet. */
export type Scene = 'attract' | 'perform' | 'draw' | 'paper' | 'snip' | 'record' | 'join' | 'closed';

/** Each is also the name of its word, but for a crayon, which has none. */
export type ButtonName =
  | Extract<TextName, 'make' | 'draw' | 'paper' | 'yes' | 'again' | 'snip' | 'another' | 'undo' | 'record'>
  | `crayon-${number}`;

/** All places are in the show's units. */
export interface Button {
  readonly name: ButtonName;
  readonly at: Vec2;
  readonly radius: number;
  /** The one that leads on to the parade. */
  readonly big: boolean;
  readonly chosen?: boolean;
  readonly crayon?: number;
}

/** The hand that a visitor points with. */
export interface Cursor {
  readonly at: Vec2;
  /** From 0 to 1: how long it has held still, of the time that presses or lifts it. */
  readonly held: number;
  readonly down: boolean;
  readonly over: ButtonName | undefined;
}

export interface CrayonStroke {
  readonly points: readonly Vec2[];
  readonly crayon: number;
}

/** What a scene shows beside its buttons. */
export interface Props {
  readonly words?: TextName;
  /** A pictured hand shows what to do, from one place to another. */
  readonly hint?: { readonly kind: 'drag' | 'draw' | 'swipe'; readonly from: Vec2; readonly to: Vec2 };
  readonly strokes?: readonly CrayonStroke[];
  readonly crayon?: number;
  readonly cut?: readonly [Vec2, Vec2];
  /** Where the piece in hand would stick. */
  readonly glue?: Vec2;
  /** 3, 2, 1 before a take, and 0 during it. */
  readonly count?: number;
  readonly cutOut?: ImageBitmap | ImageData;
}

export interface Layout {
  readonly screen: Box;
  /** Whether the buttons stand beside the rest, or below it. */
  readonly wide: boolean;
  /** The paper to draw on, and the camera's picture. */
  readonly sheet: Box;
  /** Where the crayons lie. */
  readonly tray: Box;
  /** The part of the spotlight that no button covers. */
  readonly floor: Box;
}

/** Fingers on the screen, each by its own id. */
export interface Touch {
  down(id: number, at: Vec2): void;
  move(id: number, at: Vec2): void;
  up(id: number): void;
}

/** One visitor after another, from stepping in to walking away. */
export interface Visits {
  readonly scene: ReadonlySignal<Scene>;
  /** The present visitor's. Each new creature has a new one, so nothing of the last is left. */
  readonly stage: Stage | undefined;
  readonly layout: ReadonlySignal<Layout>;
  readonly buttons: ReadonlySignal<readonly Button[]>;
  readonly props: ReadonlySignal<Props>;
  readonly cursor: ReadonlySignal<Cursor | undefined>;
  /** From 0 to 1: how near the scene is to going on by itself. */
  readonly progress: ReadonlySignal<number>;
  readonly touch: Touch;
  /** While it is false, the scene is `closed`. */
  open: boolean;
  /** As a finger does. A button that is not there does nothing. */
  press(name: ButtonName): void;
  /** Once a frame. */
  step(seconds: number): void;
  /** Ends the visit, whatever state it is in. */
  reset(): void;
  dispose(): void;
}
