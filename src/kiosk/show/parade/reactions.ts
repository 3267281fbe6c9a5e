// What the parade does when it is poked or waved at.
import type { Vec2 } from '../../../../components/values/space.ts';
import { leastBy } from '../../../../systems/kinematics/scalar.ts';
import type { Effects } from '../effects.ts';
import type { Act } from './act.ts';
import type { Company } from './company.ts';
import { type Gag, HELLO, HOP, POKES } from './gags.ts';

/** A small finger misses a moving thing by this much. */
const MARGIN = 30;
/** In units a second: a surprise runs along the parade. */
const RIPPLE = 1100;
/** How near an act must be, to be startled by its neighbour and to wave back. */
const NEAR = { startled: 1.7, greeted: 520 };

export const heightOf = ({ stance, antics, routine: { box } }: Act): number =>
  stance.scale * antics.tall * (box.bottom - box.top);

/** All that are `near` and not busy, one after another outward from x. Returns them. */
export function ripple({ places, stage }: Company, gag: Gag, x: number, near: (act: Act) => boolean): Act[] {
  const acts = places.flatMap(({ act }) => (act && !act.gag && near(act) ? act : []));
  for (const act of acts) Object.assign(act, { gag, gagSince: stage.time + Math.abs(act.stance.x - x) / RIPPLE });
  return acts;
}

export function createReactions(company: Company, effects: Effects) {
  let pokes = 0;
  return {
    poke([x, y]: Vec2): boolean {
      const hit = company.places.findLast(({ act, lane }) => {
        if (!act) return false;
        const { stance, antics, routine } = act;
        const across = (stance.scale * (routine.box.right - routine.box.left)) / 2 + MARGIN;
        const top = stance.y - heightOf(act) / Math.min(1, antics.tall) - antics.lift * lane.height - MARGIN;
        return Math.abs(x - stance.x) < across && y > top && y < lane.ground + MARGIN;
      });
      const act = hit?.act;
      if (!act) return false;
      effects.burst('stars', x, y);
      // To start another in mid-air would make it jump to the ground.
      if (act.gag && POKES.includes(act.gag)) {
        effects.sound('squeak', x);
        return true;
      }
      const gag = POKES[pokes++ % POKES.length];
      Object.assign(act, { gag, gagSince: company.stage.time });
      // A small creature has a high voice.
      if (gag.sound) effects.sound(gag.sound, x, 1, (300 / hit.lane.height) ** 0.4);
      const near = ({ stance }: Act) => Math.hypot(stance.x - x, stance.y - y) < NEAR.startled * hit.lane.width;
      ripple(company, HOP, x, near);
      return true;
    },
    greet(x: number): void {
      const away = ({ stance }: Act) => Math.abs(stance.x - x);
      const nearest = leastBy(
        company.places.flatMap(({ act }) => act ?? []),
        away,
      );
      const waving = ripple(company, HELLO, x, (act) => act === nearest || away(act) < NEAR.greeted);
      for (const act of waving) effects.burst('hearts', act.stance.x, act.stance.y - heightOf(act));
      if (waving.length > 0) effects.sound('yoohoo', x);
    },
  };
}
