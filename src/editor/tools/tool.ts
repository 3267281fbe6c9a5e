import type { InkStroke } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import type { Puppet } from '../../stage/puppet.ts';

export interface PointerInput {
  /** In CSS pixels of the canvas. */
  readonly screen: Vec2;
  /** In stage space. */
  readonly at: Vec2;
  readonly seconds: number;
  /** From 0 to 1, if the device measures it. */
  readonly pressure?: number;
  /** A finger is blunt, and does not hover. */
  readonly touch?: boolean;
}

/** What a tool wants drawn over the stage. */
export interface Marks {
  readonly cursor: string;
  readonly ink?: InkStroke;
  /** Anything else, in screen pixels, over the bones. */
  draw?(pen: CanvasRenderingContext2D): void;
  /** Whether every puppet shows its bones. */
  readonly bones?: boolean;
  readonly focus?: {
    readonly puppet: Puppet;
    readonly bones?: readonly number[];
    /** A sign on a bone, `share` of the way along it. */
    readonly badge?: { readonly sign: 'add' | 'remove'; readonly bone: number; readonly share: number };
  };
}

/**
 * A small state machine: idle, or in a gesture from `down` to `up`. A gesture is one undo step, and `cancel` rolls it
 * back. Puppets move under a resting pointer, so `marks` is asked in every frame.
 */
export interface Tool {
  down(pointer: PointerInput): void;
  /** Only during a gesture. */
  move(pointer: PointerInput): void;
  up(pointer: PointerInput): void;
  cancel(): void;
  marks(hover: PointerInput | undefined): Marks;
  /** Once a frame, before the stage advances, whether or not the tool is in hand. */
  step?(seconds: number): void;
}
