import type { SoundName } from './sound/sounds.ts';

export type Burst = 'confetti' | 'shower' | 'stars' | 'hearts' | 'puff' | 'trail' | 'snore';

/** What the parade may set off. It knows nothing of how they are drawn or played. */
export interface Effects {
  burst(kind: Burst, x: number, y: number): void;
  /** From this x of the screen. A `rate` of 2 is an octave higher. */
  sound(name: SoundName, x: number, volume?: number, rate?: number): void;
}
