// What the flow and its scenes know of each other.
import type { ReadonlySignal } from '@preact/signals';
import type { Model } from '../../../components/values/model.ts';
import type { Box } from '../../../components/values/space.ts';
import type { Keeper } from '../keep/keeper-api.ts';
import type { People } from '../people/people-api.ts';
import type { Show } from '../show/show-api.ts';
import type { Troupe } from './troupe.ts';
import type { Button, Layout, Props, Scene, Touch } from './visit-api.ts';

export interface Paper {
  readonly model: Model;
  readonly preview: ImageBitmap | ImageData;
}

export interface Parts {
  readonly show: Show;
  readonly people: People;
  readonly keeper: Keeper;
  findPaper(video: HTMLVideoElement): Promise<Paper | undefined>;
}

export interface Offer extends Pick<Button, 'name' | 'chosen' | 'crayon'> {
  press(): void;
}

/** One scene while it is on. */
export interface Act {
  readonly scene: Scene;
  /** The first is the big one. Both calls are made anew when a signal that they read changes. */
  offers?(): readonly Offer[];
  props?(): Props;
  readonly touch?: Touch;
  /** A hand that holds still in the area is a finger that goes down. It is lifted when it has held still again for this long. */
  readonly hand?: {
    area(): Box;
    liftSeconds(): number;
    wantsDown?(): boolean;
    lost?(id: number): void;
  };
  /** From 0 to 1. */
  progress?(): number;
  step?(seconds: number): void;
  leave?(): void;
}

/** Why a creature is in the spotlight, which says what comes next if nobody chooses. */
export type Reason =
  /** They have just come, and will be offered the crayons. */
  | 'hello'
  /** They drew nothing, and will be asked to dance. */
  | 'declined'
  | 'made'
  /** They have had their turn, and nothing more happens unasked. */
  | 'encore';

export interface Flow extends Parts {
  readonly layout: ReadonlySignal<Layout>;
  /** Whether anybody is in view, or has just touched the screen. */
  attended(): boolean;
  /** Whether a hand in the air points at anything but a button. */
  pointing(): boolean;
  /** Starts a visit. */
  begin(): void;
  /** Puts a new creature in the spotlight: the visitor's own, or else the next of the house. */
  cast(own?: Model): Troupe;
  clearStage(): void;
  readonly go: {
    attract(): void;
    perform(troupe: Troupe, reason: Reason): void;
    draw(): void;
    paper(): void;
    snip(troupe: Troupe): void;
    record(troupe: Troupe): void;
    join(troupe: Troupe): void;
  };
}
