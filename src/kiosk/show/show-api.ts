import type { Box, Vec2 } from '../../../components/values/space.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Kept } from '../keep/keeper-api.ts';

export type Mood = 'attract' | 'visit' | 'closed';
export type Chime = 'press' | 'hello' | 'alive' | 'snip' | 'stick' | 'count' | 'go' | 'join' | 'bye';

/**
 * All that is drawn by PixiJS, and all that is heard: the paper world, its parade, and the visitor's stage in front.
 * Points are in its own units, in which the screen's shorter side is 1080 and its top left corner is 0, 0.
 */
export interface Show {
  /** Never empty. */
  readonly parade: Stage;
  /** The whole screen. */
  readonly screen: Box;
  /** Where the visitor's creatures stand, with their feet on its bottom edge. It leaves room for the buttons. */
  readonly spotlight: Box;
  /** In a visit the parade steps back, so that the visitor's creature stands out. */
  mood: Mood;
  /** From 0 to 1: the share of the full resolution at which it draws. Below 1 the parade also loses its shading. */
  quality: number;
  /** The visitor's stage, in these same units. The show advances and draws it, and sounds its motion. */
  visitor: Stage | undefined;
  fromClient(x: number, y: number): Vec2;
  /**
   * The creature that was just kept leaps from the spotlight into the parade, with a flourish. One that waits for
   * approval takes its bow, and leaves. Resolves once it has taken the place of the visitor's stage on the screen.
   */
  welcome(kept: Kept): Promise<void>;
  /** Whether it hit a creature of the parade, which then reacts. */
  poke(at: Vec2): boolean;
  /** Creatures near this x wave back. */
  greet(x: number): void;
  /** A burst of paper confetti. */
  sparkle(at: Vec2): void;
  chime(chime: Chime): void;
  /** Time passes. It draws nothing, so hours can be simulated quickly. */
  step(seconds: number): void;
  draw(): void;
  dispose(): void;
}
