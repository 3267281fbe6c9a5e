// One leap: the whole of a jump, and each step of a creature that has too few legs to walk.
import { clamp } from '../../../../systems/kinematics/scalar.ts';
import type { Body, Member } from './body.ts';
import { arc, keyed, progress, settle, sine } from './curves.ts';
import { isHand, type Pose, type Routine, raised } from './pose.ts';

export interface Leap {
  /** The times at which it is deepest in its crouch, leaves the ground, and lands. */
  readonly timing: readonly [number, number, number];
  readonly height: number;
  /** From 0 to 1: how wide it throws its limbs. */
  readonly joy: number;
}

/** Of a leg, and of the trunk. */
const CROUCH = 0.3;
const SQUASH = 0.26;

export function leap(body: Body, { timing: [low, off, down], height, joy }: Leap, time: number): Pose {
  const { stature, facing, feet, long } = body;
  const flight = progress(off, down, time);
  const crouch =
    time < low ? keyed(time, [0, 0], [low, 1]) : 1 - progress(low, off, time) ** 2 + settle(progress(down, 1, time));
  const fast = keyed(time, [low, 0], [off + 0.02, 1], [(off + down) / 2, -0.2], [down - 0.03, 0.7], [down + 0.01, 0]);
  const star = joy * Math.sin(Math.PI * flight) ** 2;
  const rise = height * arc(flight);
  const fling = (at: number) =>
    keyed(at, [0, 0], [low, -0.7], [off + 0.05, 1.15], [down - 0.08, 1], [down + 0.1, -0.45], [0.97, 0]);
  // A snake's root may be in its head, but it arches about its middle.
  const xs = body.bones.map(({ position }) => position[0]);
  const middle = feet.length ? 0 : (Math.min(...xs) + Math.max(...xs) - 2 * xs[0]) / body.width;
  return {
    shift: [0, (feet.length > 0 ? CROUCH * stature * crouch : 0) - rise],
    stretch: SQUASH * (0.8 * fast - crouch),
    lean: long ? -facing * 0.25 * sine(flight) * Math.sin(Math.PI * flight) : 0,
    spine: (across) =>
      long ? (across - middle) * (feet.length ? 0.4 : 2 * body.bendiness) * (arc(flight) - 0.3 * crouch) : 0,
    foot: (leg) => ({
      offset: [
        leg.side * 0.5 * stature * star,
        -rise - stature * (0.24 * Math.sin(Math.PI * flight) ** 4 + 0.06 * star),
      ],
      tilt: -leg.side * 0.5 * star,
    }),
    limb(limb) {
      // A snake's bends are its spring.
      if (feet.length === 0 && !isHand(body, limb))
        return { turn: () => 0, straight: 0.9 * Math.max(fast, arc(flight)) - 0.7 * crouch };
      if (limb.role === 'head') return { turn: () => (long ? raised(limb, -0.25 * crouch) : 0) };
      // A limb that hangs has further to go than one that is drawn high.
      const range = isHand(body, limb) ? clamp(0.7 - limb.elevation, 0.5, 1.9) : 0.35;
      return {
        turn(along) {
          const flung = joy * fling(time - 0.03 * along);
          return raised(limb, flung * (flung > 0 ? range : Math.min(range, 0.8)));
        },
        straight: isHand(body, limb) ? star : 0,
      };
    },
  };
}

/** A limb that ends within this share of the creature's height of the floor is one that it rests on. */
const NEAR_FLOOR = 0.1;

function restsOn({ bones, feet, height }: Body, { tip }: Member): boolean {
  const floor = Math.max(...bones.map(({ position, radius }) => position[1] + radius));
  return feet.length === 0 && floor - tip[1] < NEAR_FLOOR * height;
}

/** Hop after hop. It moves on only while it is in the air. */
export function hopping(body: Body, seconds: number, height: number, length: number): Routine {
  const timing = [0.14, 0.26, 0.76] as const;
  const distance = body.facing * length * body.size;
  // Whatever its role, such a limb is a stilt: flung up, it would drop the body.
  const stilts = body.limbs.filter((limb) => isHand(body, limb) && restsOn(body, limb));
  return {
    seconds,
    fps: 60,
    distance,
    rounds: 4,
    pose(time) {
      const pose = leap(body, { timing, height: height * body.size, joy: 0.45 }, time);
      // It rears back to wind up, dives forward, and swings its base through to land.
      const dive = keyed(time, [0, 0], [0.12, -0.25], [0.36, 1], [0.72, -0.6], [0.9, 0.25], [1, 0]);
      const lean = body.long ? pose.lean : body.facing * 0.45 * length * dive;
      return {
        ...pose,
        lean,
        travel: distance * progress(timing[1], timing[2], time),
        limb: (limb) => (stilts.includes(limb) ? undefined : pose.limb?.(limb)),
        lies: body.feet.length === 0,
      };
    },
  };
}
