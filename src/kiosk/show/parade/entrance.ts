// How a creature that has just been made leaves the spotlight.
import { mix, smoothstep } from '../../../../systems/kinematics/scalar.ts';
import type { Layout } from '../layout.ts';
import { type Act, scaleIn } from './act.ts';
import { arc } from './gags.ts';
import { deckOf, type Place } from './places.ts';

export interface Entrance {
  readonly act: Act;
  /** Where it will land. Without one it bows, and balloons carry it off. */
  place: Place | undefined;
  readonly since: number;
}

/** In seconds: it crouches until the first, and lands at the second. */
export const LEAP = { off: 0.55, down: 2 };
/** It bows until the first, and is gone at the second. */
export const BOW = { off: 1.7, gone: 4 };

export const isOver = ({ place, since }: Entrance, now: number): boolean =>
  now - since >= (place ? LEAP.down : BOW.gone);

/** Until it takes off it needs the theatre's floor. */
export const isGrounded = ({ place, since }: Entrance, now: number): boolean => now - since < (place ? LEAP : BOW).off;

/** Sets its stance and its antics. */
export function enter({ act, place, since }: Entrance, layout: Layout, now: number): void {
  const { stance, antics, routine } = act;
  const { box } = routine;
  const seconds = now - since;
  const middle = (box.left + box.right) / 2;
  if (!place) {
    const bow = Math.sin((2 * Math.PI * Math.min(seconds, BOW.off)) / BOW.off) ** 2;
    const away = Math.max(0, (seconds - BOW.off) / (BOW.gone - BOW.off));
    stance.x = middle + 70 * away * Math.sin(7 * away);
    stance.y = box.bottom * (1 - 1.05 * away ** 2);
    stance.scale = mix(1, 0.5, smoothstep(0, 1, away));
    stance.huddled = smoothstep(0, 0.5, away);
    antics.tall *= 1 - 0.24 * bow;
    antics.wide *= 1 + 0.1 * bow;
    antics.turn += 0.2 * away * Math.cos(7 * away);
    return;
  }
  const flight = Math.max(0, Math.min(1, (seconds - LEAP.off) / (LEAP.down - LEAP.off)));
  const crouch = smoothstep(0, 0.8 * LEAP.off, seconds) * (1 - smoothstep(0, 0.06, flight));
  const stretch = 0.22 * arc(Math.min(1, 4 * flight));
  const shrunk = 1 - (1 - flight) ** 2.5;
  const rise = Math.min(0.42 * layout.screen.bottom, 560);
  stance.x = mix(middle, place.x, flight);
  stance.y = mix(box.bottom, deckOf(place, now), flight) - rise * arc(flight);
  stance.scale = mix(1, place.size * scaleIn(place.lane, routine), shrunk);
  stance.huddled = shrunk;
  antics.tall *= 1 - 0.3 * crouch + stretch;
  antics.wide *= 1 + 0.2 * crouch - 0.5 * stretch;
  antics.turn += 2 * Math.PI * smoothstep(0.12, 0.88, flight);
}
