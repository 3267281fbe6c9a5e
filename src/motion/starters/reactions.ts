// What a game does to a creature. They only make sense between other motions, so only a controller plays them.
import type { Body } from './kit/body.ts';
import { cosine, keyed, sine } from './kit/curves.ts';
import { aimed, isHand, type Routine, raised } from './kit/pose.ts';

/** Stretched by the drop, it throws its arms up and pedals for the ground. */
function fall(body: Body): Routine {
  const { stature, facing, feet, long, bendiness } = body;
  return {
    seconds: 0.5,
    fps: 60,
    floppiness: 0.5,
    pose: (time) => ({
      stretch: (long ? 0.05 : 0.12) + 0.02 * sine(2 * time),
      lean: facing * (long ? 0.14 : -0.07) + 0.035 * sine(time),
      spine: (across) => (long ? -across * (feet.length ? 0.15 : bendiness) * (1 + 0.5 * sine(time)) : 0),
      foot(leg, index) {
        const pedal = time + index / 2;
        return {
          offset: [stature * (0.14 * leg.side + 0.16 * facing * cosine(pedal)), stature * 0.13 * (sine(pedal) - 1)],
        };
      },
      limb(limb) {
        const flail = (along: number) => sine(time - 0.15 * along + 0.25 * limb.side);
        if (isHand(body, limb))
          return {
            turn: (along) => aimed(limb, 0.75 + 0.2 * along) + raised(limb, 0.35 * flail(along)),
            straight: 0.6,
          };
        return {
          turn: (along) => raised(limb, (limb.role === 'head' ? 0.3 : 1) * along * (0.4 + 0.25 * flail(along))),
        };
      },
    }),
  };
}

/** Knocked back on its heels with its limbs flung out, it crumples, and shakes the stars out of its head. */
function flinch(body: Body): Routine {
  const { stature, size, facing, feet, long, bendiness } = body;
  const shockAt = (time: number) => keyed(time, [0, 0], [0.09, 1], [0.24, 0.9], [0.42, -0.12], [0.6, 0]);
  const dizzyAt = (time: number) => keyed(time, [0.42, 0], [0.56, 1], [0.75, 0.7], [1, 0]) * sine(4 * time);
  return {
    seconds: 0.9,
    fps: 60,
    floppiness: 0.8,
    pose(time) {
      const [shock, dizzy] = [shockAt(time), dizzyAt(time)];
      const crumple = keyed(time, [0.28, 0], [0.42, 1], [0.62, 0.25], [0.95, 0]);
      const rise = 0.13 * size * keyed(time, [0.02, 0], [0.17, 1], [0.36, 0]);
      const thrown = Math.max(0, shock);
      return {
        shift: [-facing * 0.14 * size * shock, (feet.length ? 0.22 * stature * crumple : 0) - rise],
        lean: -facing * (long ? 0.3 : 0.42) * shock + (long ? 0.04 : 0.1) * dizzy,
        stretch: 0.16 * shock - 0.26 * crumple,
        spine: (across, up) =>
          long
            ? across * (feet.length ? 0.3 : 2 * bendiness) * shock
            : up * (0.16 * dizzyAt(time - 0.04) - 0.2 * facing * shock),
        foot(leg) {
          const kick = (leg.side === facing ? 0.5 : 0.12) * stature * thrown;
          return { offset: [0.3 * leg.side * stature * thrown, -rise - kick], tilt: -facing * 0.4 * thrown };
        },
        limb(limb) {
          if (isHand(body, limb))
            return {
              turn: (along) =>
                shockAt(time - 0.02 * along) * aimed(limb, 0.7) + raised(limb, 0.2 * dizzy - 0.4 * crumple),
              straight: thrown,
            };
          if (limb.role === 'head') return { turn: () => 0.3 * dizzyAt(time - 0.05) - 0.25 * facing * shock };
          return { turn: (along) => raised(limb, 0.7 * shock + 0.3 * along * dizzy), straight: thrown };
        },
      };
    },
  };
}

export const REACTIONS = { fall, flinch };
export type ReactionName = keyof typeof REACTIONS;

export const isReactionName = (name: string): name is ReactionName => Object.hasOwn(REACTIONS, name);
