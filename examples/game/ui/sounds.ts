// The library's built-in sounds. They stay silent until the first tap or key, as browsers ask.
import { createStage } from 'animesh';
import type { Player } from 'animesh/pixi';
import { playSounds, type SoundName } from 'animesh/sound';
import type { Happening } from '../rules/race.ts';
import { element } from './page.ts';

const SOUNDS: Record<Happening, [name: SoundName, volume: number, rate: number]> = {
  start: ['whistle', 0.5, 1.8],
  jump: ['pop', 0.6, 0.7],
  flap: ['whoosh', 1, 1.4],
  land: ['step', 0.9, 0.7],
  star: ['ding', 0.7, 1],
  bounce: ['boing', 0.9, 1.1],
  hit: ['bonk', 1, 1],
  finish: ['tada', 1, 1],
};
/** Stars in a row climb a pentatonic scale. */
const SCALE = [0, 2, 4, 7, 9, 12].map((semitones) => 0.75 * 2 ** (semitones / 12));
const ROW_SECONDS = 1;

export function createSounds(hero: Player) {
  const speaker = playSounds(createStage());
  let [starsInRow, lastStar] = [0, -Infinity];
  hero.onEvent(({ kind, strength }) => {
    if (kind === 'step') speaker.play('step', { volume: 0.15 + 0.3 * strength, rate: 0.9 + 0.3 * Math.random() });
  });

  return {
    speaker,
    toggle() {
      speaker.muted = !speaker.muted;
      element('mute').ariaPressed = String(speaker.muted);
    },
    play(happening: Happening) {
      const [name, volume, rate] = SOUNDS[happening];
      if (happening === 'star') {
        starsInRow = hero.time - lastStar < ROW_SECONDS ? Math.min(starsInRow + 1, SCALE.length - 1) : 0;
        lastStar = hero.time;
      }
      speaker.play(name, { volume, rate: happening === 'star' ? SCALE[starsInRow] : rate });
    },
  };
}
