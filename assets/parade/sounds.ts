// The kiosk's own sounds, made as the built-in ones are.
import { breath, decay, glide, rise, sampled, tone, type Wave, wobble } from '../sounds/synth.ts';

/** Middle C. A tune plays `pluck` at other rates. */
const C = 261.63;

/** A thumb piano's tine, struck `start` seconds in, so many semitones above middle C. */
function tine(semitones: number, start: number, life: number): Wave {
  const hertz = C * 2 ** (semitones / 12);
  const [body, ping] = [tone(() => hertz, 0.16), tone(() => 5.4 * hertz)];
  return (t) =>
    t < start
      ? 0
      : rise((t - start) / 0.005) * (body(t) * decay(t - start, life) + 0.12 * ping(t) * decay(t - start, 0.025));
}

function phrase(apart: number, life: number, ...semitones: number[]): Wave {
  const tines = semitones.map((note, i) => tine(note, apart * i, life));
  return (t) => tines.reduce((sum, note) => sum + note(t), 0);
}

const during = (t: number, from: number, to: number, edge = 0.03) => rise((t - from) / edge) * rise((to - t) / edge);

export const PARADE_SOUNDS = {
  pluck: () => sampled(tine(0, 0, 0.42), 1.6, 0.5),
  hello: () => sampled(phrase(0.13, 0.2, 7, 12, 16), 1, 0.4),
  bye: () => sampled(phrase(0.2, 0.25, 16, 12, 7), 1.2, 0.3),
  alive: () => sampled(phrase(0.055, 0.16, 12, 14, 16, 19, 21, 24, 28), 1, 0.4),
  cheer: () => sampled(phrase(0.075, 0.3, 0, 7, 12, 16, 19, 24, 19, 24, 28), 1.6, 0.5),
  snip() {
    const blade = breath(glide(5200, 2600, 0.12), 3);
    return sampled((t) => blade(t) * (0.5 * decay(t, 0.02) + decay(t - 0.07, 0.018)), 0.18, 0.45);
  },
  // A drum roll while it crouches, and a slide whistle up and down.
  leap() {
    const [skin, pipe] = [breath(() => 900, 0.8), tone((t) => 480 * 2 ** (1.6 * Math.sin(1.9 * (t - 0.55))), 0.08)];
    return sampled(
      (t) => 5 * skin(t) * decay(t % 0.055, 0.015) * during(t, 0, 0.55) + pipe(t) * during(t, 0.55, 1.95, 0.1),
      2,
      0.3,
    );
  },
  giggle() {
    const voice = tone((t) => (980 - 330 * t) * (1 + 0.25 * decay(t % 0.125, 0.04)), 0.4, 0.2);
    return sampled((t) => voice(t) * during(t % 0.125, 0, 0.085, 0.02) * (1 - 0.7 * t), 0.88, 0.3);
  },
  // It is blown up, and let go with a raspberry.
  balloon() {
    const rubber = tone((t) => 300 + 700 * t + 12 * wobble(t, 21), 0.3);
    const lips = tone((t) => 60 + 55 * t ** 2 + 18 * wobble(t, 5), 1, 0.9, 0.8, 0.7, 0.5, 0.4, 0.3);
    return sampled((t) => 1.6 * rubber(t) * during(t, 0, 0.75, 0.1) + lips(t) * during(t, 0.88, 1.85, 0.06), 1.9, 0.4);
  },
  yoohoo() {
    const voice = tone((t) => (t < 0.27 ? 660 + 220 * rise(t / 0.1) : 740) * (1 + 0.012 * wobble(t, 7)), 0.2, 0.05);
    return sampled((t) => voice(t) * (during(t, 0, 0.25, 0.05) + during(t, 0.28, 0.68, 0.1)), 0.7, 0.25);
  },
} satisfies Record<string, () => Float32Array>;
