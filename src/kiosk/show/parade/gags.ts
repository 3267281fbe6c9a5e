// What happens to a whole act for a moment, over its own motion. Each is a function of how far along it is.
import { smoothstep } from '../../../../systems/kinematics/scalar.ts';
import type { SoundName } from '../sound/sounds.ts';

export interface Antics {
  /** In the lane's heights. */
  lift: number;
  wide: number;
  tall: number;
  /** Radians about its middle. */
  turn: number;
  /** From 0 to 1. */
  waving: number;
}

export interface Gag {
  readonly seconds: number;
  readonly sound?: SoundName;
  play(out: Antics, share: number): void;
}

const { PI, sin, cos, exp } = Math;
const between = (from: number, to: number, share: number) => Math.max(0, Math.min(1, (share - from) / (to - from)));
export const arc = (share: number): number => 4 * share * (1 - share);
/** From 0 to 1, past it and back, as a pop-up book's page does. */
export const spring = (share: number): number => (share >= 1 ? 1 : 1 - (1 - share) * exp(-4 * share) * cos(11 * share));

function squash(out: Antics, amount: number): void {
  out.tall *= 1 - amount;
  out.wide *= 1 + 0.8 * amount;
}

const jelly = (share: number, beats: number) => sin(2 * PI * beats * share) * (1 - share) ** 2;

/** It crouches, flies and lands. Returns the share of the flight that is over. */
function jump(out: Antics, share: number, height: number): number {
  const flight = between(0.12, 0.72, share);
  out.lift += height * arc(flight);
  squash(out, 0.35 * arc(between(0, 0.14, share)) + 0.5 * jelly(between(0.72, 1, share), 1.5));
  return flight;
}

export const POKES: readonly Gag[] = [
  // A somersault.
  {
    seconds: 1.3,
    sound: 'boing',
    play(out, share) {
      out.turn += 2 * PI * smoothstep(0, 1, jump(out, share, 0.8));
    },
  },
  // It blows up like a balloon, and then the air runs out.
  {
    seconds: 2.1,
    sound: 'balloon',
    play(out, share) {
      const fizz = between(0.42, 0.9, share);
      const full = smoothstep(0, 0.35, share) * (1 - fizz);
      out.wide *= 1 + 0.9 * full;
      out.tall *= 1 + 0.4 * full;
      out.lift += 0.25 * full + 0.7 * arc(fizz);
      out.turn += 0.9 * sin(7 * PI * fizz) * arc(fizz);
      squash(out, 0.4 * jelly(between(0.9, 1, share), 1));
    },
  },
  // Ticklish.
  {
    seconds: 1.2,
    sound: 'giggle',
    play(out, share) {
      out.turn += 0.5 * jelly(share, 6);
      out.lift += 0.16 * Math.abs(sin(5 * PI * share)) * (1 - share);
      squash(out, 0.3 * jelly(share, 8));
    },
  },
  // Flat as a pancake, and up again.
  {
    seconds: 1.5,
    sound: 'bonk',
    play(out, share) {
      const back = between(0.4, 1, share);
      squash(out, 0.8 * smoothstep(0, 0.06, share) * (1 - spring(back)));
      out.lift += 0.35 * arc(between(0.05, 0.6, back));
    },
  },
  // A pirouette, which shows that it is made of paper.
  {
    seconds: 1.5,
    sound: 'whistle',
    play(out, share) {
      out.wide *= cos(6 * PI * smoothstep(0, 1, jump(out, share, 0.55)));
    },
  },
];

export const HOP: Gag = { seconds: 0.7, play: (out, share) => void jump(out, share, 0.22) };

export const HELLO: Gag = {
  seconds: 2.4,
  sound: 'yoohoo',
  play(out, share) {
    out.waving = smoothstep(0, 0.1, share) * smoothstep(0, 0.15, 1 - share);
    jump(out, (3 * share) % 1, 0.13);
  },
};

export const LANDING: Gag = {
  seconds: 2.4,
  play(out, share) {
    squash(out, 0.6 * jelly(between(0, 0.3, share), 2));
    out.waving = smoothstep(0.1, 0.2, share) * smoothstep(0, 0.15, 1 - share);
  },
};
