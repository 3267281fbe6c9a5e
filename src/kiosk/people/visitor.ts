// One person from the moment that they are first seen. The webcam may move them from one of its sources to the other,
// so they have a source of their own.
import type { SourceDescription, SourceFrame } from '../../../components/values/source.ts';
import type { Box } from '../../../components/values/space.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { createArrival } from './arrival.ts';
import { ARMS, easing, NECK, scaleOf, type View, xOf, yOf } from './figure.ts';
import { createVigour, createWaving } from './liveliness.ts';
import type { Person } from './people-api.ts';
import { createPointing } from './pointing.ts';

const SETTLING_SECONDS = { scale: 0.6, across: 0.2, energy: 0.4 };
/** A frame this old is from a tracker that hangs, and the hand in it must not press a button. */
const STALE_SECONDS = 1;
/** Someone else is further from where they were than `metres` and their pace allow, or differs in size by this ratio. */
const STRANGER = { metres: 0.7, pace: 1.5, ratio: 1.45 };

export type Visitor = ReturnType<typeof createVisitor>;

export function createVisitor({ joints, limbs, repertoire }: SourceDescription, first: SourceFrame, view: View) {
  const [arrives, pointAt, vigourIn] = [createArrival(view), createPointing(view), createVigour()];
  const [leftWaves, rightWaves] = ARMS.map(createWaving);
  let frame: SourceFrame | null = null;
  let [last, scale, vigour, age] = [first, scaleOf(first), 0, 0];

  const source = {
    joints,
    ...(limbs && { limbs }),
    ...(repertoire && { repertoire }),
    noisy: true,
    latest: () => frame,
  };
  const person: { -readonly [Key in keyof Person]: Person[Key] } = {
    source,
    across: 0.5,
    hand: undefined,
    waves: false,
    energy: 0,
  };

  const visitor = {
    person: person as Person,
    /** Which of the webcam's sources last showed them. */
    slot: 0,
    arrived: false,
    lostSeconds: 0,
    /** Metres from where they were last seen, or Infinity if it can't be them. */
    gapTo(other: SourceFrame): number {
      const size = scaleOf(other);
      const gap =
        Math.hypot(xOf(other, NECK, view) - xOf(last, NECK, view), yOf(other, NECK) - yOf(last, NECK)) / scale;
      const unlike = Math.min(Math.abs(Math.log(size / scale)), Math.abs(Math.log(size / scaleOf(last))));
      const near = gap < STRANGER.metres + STRANGER.pace * Math.abs(other.seconds - last.seconds);
      return near && unlike < Math.log(STRANGER.ratio) ? gap : Infinity;
    },
    see(next: SourceFrame | null) {
      if (next === frame) return;
      frame = next;
      visitor.arrived ||= arrives(next, scale);
      if (!next) return;
      scale += easing(Math.abs(next.seconds - last.seconds), SETTLING_SECONDS.scale) * (scaleOf(next) - scale);
      [last, age, vigour] = [next, 0, vigourIn(next, scale)];
      const withLeft = leftWaves(next, scale);
      person.waves = rightWaves(next, scale) || withLeft;
    },
    step(seconds: number, zone: Box) {
      const fresh = age < STALE_SECONDS ? frame : null;
      age += seconds;
      visitor.lostSeconds = frame ? 0 : visitor.lostSeconds + seconds;
      // The zone is as the camera sees it, the other way round from the screen.
      const across = clamp((xOf(last, NECK, view) / view.width - 1 + zone.right) / (zone.right - zone.left), 0, 1);
      person.across += (visitor.arrived ? easing(seconds, SETTLING_SECONDS.across) : 1) * (across - person.across);
      person.energy += easing(seconds, SETTLING_SECONDS.energy) * ((fresh ? vigour : 0) - person.energy);
      person.waves &&= fresh !== null;
      person.hand = pointAt(seconds, fresh, scale);
    },
  };
  return visitor;
}
