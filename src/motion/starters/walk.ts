import type { Body } from './kit/body.ts';
import { cosine, sine } from './kit/curves.ts';
import { hopping } from './kit/leap.ts';
import type { Routine } from './kit/pose.ts';
import { isSerpent, liesDownEasily, serpentine } from './kit/serpent.ts';
import { hasNarrowHips, headroomOf, step, sweepOf } from './kit/steps.ts';
import { swingLimb } from './kit/swing-limbs.ts';

const trots = ({ feet, limbs }: Body): boolean =>
  feet.length === 4 && limbs.filter(({ role }) => role === 'leg').length === 4;

/** When each foot lands, from left to right: two alternate, four trot in diagonal pairs, and others ripple forward. */
function landingOf(body: Body, index: number): number {
  const { feet, facing, long } = body;
  if (feet.length === 2) return index / 2;
  if (trots(body)) return [0, 0.5, 0.5, 0][index];
  // Tentacles in a bunch ripple in bigger strides, or it would be left with none on the ground.
  return facing * index * (long ? 1 / Math.min(feet.length, 5) : 0.38);
}

/** A jaunty walk that dips on each step. Wide hips waddle, rocking onto one leg to lift the other knee high. */
export function walk(body: Body): Routine {
  const { feet, stature, facing, long } = body;
  if (isSerpent(body) && liesDownEasily(body)) return serpentine(body, 1.6);
  if (feet.length < 2) return hopping(body, 0.7, 0.16, 0.35);
  const ripples = feet.length !== 2 && !trots(body);
  const headroom = headroomOf(body);
  const waddles = feet.length === 2 && !hasNarrowHips(body);
  const gait = {
    sweep: sweepOf(body, waddles ? 0.48 : 0.55, 0.8),
    duty: ripples ? 0.62 : 0.56,
    lift: (hasNarrowHips(body) ? 0.16 : 0.32) * stature,
  };
  const distance = (facing * gait.sweep) / gait.duty;
  const rock = waddles && !long ? 0.1 : 0.035;
  return {
    seconds: hasNarrowHips(body) ? 1 : 0.85,
    fps: 60,
    distance,
    rounds: 3,
    pose(time) {
      const dip = (1 + cosine(2 * (time - 0.05))) / 2;
      // Toward the left while the left foot bears the weight.
      const roll = -sine(time - 0.03);
      return {
        travel: distance * time,
        shift: [
          waddles ? 0.07 * stature * roll : 0,
          stature * (ripples ? 0.05 + 0.06 * dip : 0.1 * dip ** 1.5) - headroom,
        ],
        lean: (long ? 0 : facing * 0.05) + (hasNarrowHips(body) ? 0 : rock * roll),
        stretch: -0.05 * cosine(2 * (time - 0.11)),
        spine: (across, up) => (long ? 0.05 * across * sine(2 * time) : waddles ? 0.08 * up * sine(time - 0.12) : 0),
        foot: (leg, index) => step(body, leg, gait, time - landingOf(body, index)),
        limb: (limb) => swingLimb(body, limb, time, 0),
      };
    },
  };
}
