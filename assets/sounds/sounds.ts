// The built-in sounds. They are computed when they are first needed, so a host has no files to serve.
import { breath, decay, glide, rise, sampled, tone, type Wave, wobble } from './synth.ts';

/** The built-in sounds. A cue that has one of these names plays it. */
export const SOUND_NAMES = ['step', 'whoosh', 'boing', 'pop', 'squeak', 'bonk', 'whistle', 'ding', 'tada'] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

interface Recipe {
  readonly seconds: number;
  /** Set so that they seem about as loud as each other, and several at once don't clip. */
  readonly peak: number;
  wave(): Wave;
}

/** A struck bar that sounds `start` seconds in. Its upper mode is no overtone, and dies first. */
function chime(hertz: number, start: number, life: number): Wave {
  const [low, high] = [tone(() => hertz), tone(() => 2.76 * hertz)];
  return (t) =>
    rise((t - start) / 0.004) * (low(t) * decay(t - start, life) + 0.2 * high(t) * decay(t - start, life / 4));
}

const RECIPES: Record<SoundName, Recipe> = {
  // A soft pat. A real thud lies too low for a phone's speaker.
  step: {
    seconds: 0.14,
    peak: 0.45,
    wave() {
      const [body, sole] = [tone(glide(400, 170, 0.014), 0.3), breath(() => 1100, 1)];
      return (t) => body(t) * decay(t, 0.028) + 2 * sole(t) * decay(t, 0.012);
    },
  },
  whoosh: {
    seconds: 0.32,
    peak: 0.36,
    wave() {
      const swell: Wave = (t) => rise(t / 0.07) * rise((0.32 - t) / 0.25);
      const air = breath((t) => 420 + 950 * swell(t), 1.8);
      return (t) => air(t) * swell(t);
    },
  },
  boing: {
    seconds: 0.65,
    peak: 0.5,
    wave() {
      const pitch = glide(130, 310, 0.11);
      const spring = tone((t) => pitch(t) * (1 + 0.22 * decay(t, 0.35) * wobble(t, 15)), 0.55, 0.3, 0.12);
      return (t) => spring(t) * decay(t, 0.19);
    },
  },
  pop: {
    seconds: 0.12,
    peak: 0.55,
    wave() {
      const bubble = tone(glide(280, 1150, 0.028));
      return (t) => bubble(t) * decay(t, 0.024);
    },
  },
  squeak: {
    seconds: 0.26,
    peak: 0.22,
    wave() {
      const reed = tone((t) => 950 + 520 * Math.sin((Math.PI * t) / 0.32) + 30 * wobble(t, 34), 0.3, 0.12);
      return (t) => reed(t) * rise(t / 0.03) * rise((0.26 - t) / 0.1);
    },
  },
  bonk: {
    seconds: 0.28,
    peak: 0.55,
    wave() {
      const [wood, knock] = [tone(glide(520, 330, 0.03)), tone(glide(1270, 810, 0.03))];
      return (t) => wood(t) * decay(t, 0.055) + 0.5 * knock(t) * decay(t, 0.02);
    },
  },
  // A slide whistle, going up.
  whistle: {
    seconds: 0.55,
    peak: 0.2,
    wave() {
      const pitch: Wave = (t) => 520 * 2 ** (1.5 * rise(t / 0.55)) * (1 + 0.012 * wobble(t, 9));
      const [pipe, air] = [tone(pitch, 0.08), breath(pitch, 4)];
      return (t) => (pipe(t) + 1.5 * air(t)) * rise(t / 0.04) * rise((0.55 - t) / 0.1);
    },
  },
  ding: { seconds: 0.9, peak: 0.33, wave: () => chime(1047, 0, 0.2) },
  // C major, upward.
  tada: {
    seconds: 1.2,
    peak: 0.42,
    wave() {
      const notes = [523, 659, 784, 1047].map((hertz, i) => chime(hertz, 0.085 * i, 0.14 + 0.035 * i));
      return (t) => notes.reduce((sum, note) => sum + note(t), 0);
    },
  },
};

export const isSoundName = (name: string): name is SoundName => Object.hasOwn(RECIPES, name);

/** Zero for a name that is no sound's. */
export const secondsOfSound = (name: string): number => (isSoundName(name) ? RECIPES[name].seconds : 0);

/** One channel, at `SAMPLE_RATE`. */
export function synthesise(name: SoundName): Float32Array {
  const { wave, seconds, peak } = RECIPES[name];
  return sampled(wave(), seconds, peak);
}
