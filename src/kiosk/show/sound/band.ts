// All that the show sounds: its tune, its effects, and the steps and whooshes of a stage.
import type { StageEvent } from '../../../../components/values/sound.ts';
import { clamp } from '../../../../systems/kinematics/scalar.ts';
import { createNotes } from '../../../sound/notes.ts';
import type { Effects } from '../effects.ts';
import { createSpeakers } from './speakers.ts';
import { BEAT_SECONDS, tune } from './tune.ts';

export interface Band {
  readonly sound: Effects['sound'];
  /** A listener for the events of one stage or one act. `x` is where on the screen one is, if not where it says. */
  ear(): (event: StageEvent, volume: number, x?: number) => void;
  step(seconds: number, volume: number): void;
  dispose(): void;
}

const MUSIC_VOLUME = 0.3;
/** Notes are handed over this long before they are due, so that a slow frame does not drag the beat. */
const AHEAD_SECONDS = 0.3;
const WIDEST_PAN = 0.7;

export function createBand(width: () => number): Band {
  const speakers = createSpeakers();
  const beats = tune(Math.random);
  const panOf = (x: number) => WIDEST_PAN * clamp((2 * x) / width() - 1 || 0, -1, 1);
  let nextBeat = 0;
  return {
    sound: (name, x, volume = 1, rate = 1) => speakers.play('effects', { name, volume, rate, pan: panOf(x) }),
    ear() {
      const noteOf = createNotes();
      return (event, volume, x) => {
        const note = speakers.time !== undefined && noteOf(event, { left: 0, right: width() });
        if (note) speakers.play('motion', { ...note, volume: volume * note.volume, pan: x ? panOf(x) : note.pan });
      };
    },
    step(seconds, volume) {
      speakers.step(seconds, volume);
      const now = speakers.time;
      if (now === undefined || nextBeat > now + AHEAD_SECONDS) return;
      nextBeat = Math.max(nextBeat, now);
      for (const { semitones, volume } of beats.next().value) {
        const note = { name: 'pluck', volume: MUSIC_VOLUME * volume, rate: 2 ** (semitones / 12), pan: semitones / 60 };
        speakers.play('music', note, nextBeat);
      }
      nextBeat += BEAT_SECONDS;
    },
    dispose: speakers.dispose,
  };
}
