// The parade, without its picture and its sound.
import type { Vec2 } from '../../../../components/values/space.ts';
import { leastBy } from '../../../../systems/kinematics/scalar.ts';
import { coreOf } from '../../../stage/stage.ts';
import type { Keeper, Kept } from '../../keep/keeper-api.ts';
import type { Effects } from '../effects.ts';
import type { Layout } from '../layout.ts';
import { type Act, createAct } from './act.ts';
import { createCasting, isHouse } from './casting.ts';
import { actsOf, type Company, createCompany, cut, dismiss, fly } from './company.ts';
import { type Entrance, isOver, LEAP } from './entrance.ts';
import { HELLO, LANDING } from './gags.ts';
import type { Place } from './places.ts';
import { createReactions, heightOf, ripple } from './reactions.ts';
import { atOnce } from './rehearse.ts';
import { prepare } from './wings.ts';

export interface Parade {
  readonly company: Company;
  /** It takes over at this time of its motion, where its maker left it. Returns false if it can't be played. */
  welcome(kept: Kept, bytes: Uint8Array, time?: number): boolean;
  /** For an act that can't be drawn. */
  setAside(act: Act, cause: unknown): void;
  poke(at: Vec2): boolean;
  greet(x: number): void;
  step(seconds: number): void;
}

/** The share of its lap at which a newcomer would best land: well in view, with most of the way before it. */
const BEST_LAPS = 0.38;
/** In each second of the stage: the stars behind a leap, and the snores of a sleeping parade. */
const [TRAIL_RATE, SNORE_RATE] = [30, 7];

/** `start`, from 0 to 1, is where in the gallery its turns begin. */
export function createParade(layout: Layout, keeper: Keeper, effects: Effects, start: number): Parade {
  const company = createCompany(layout);
  const { stage } = company;
  const core = coreOf(stage);
  const casting = createCasting(company, keeper, effects, start);

  /** On the road, if it can be. Whoever was there leaves. */
  function clearPlace(): Place | undefined {
    const open = company.places.filter((place) => !company.entrances.some((entrance) => entrance.place === place));
    const place = leastBy(open, ({ lane, laps }) => Math.abs(laps - BEST_LAPS) + Number(lane.way !== 'road'));
    if (place?.act) casting.remove(place.act);
    return place;
  }

  function finish(entrance: Entrance): void {
    const { act, place } = entrance;
    company.entrances = company.entrances.filter((other) => other !== entrance);
    if (!place) {
      dismiss(company, act);
      return;
    }
    place.act = Object.assign(act, { since: -Infinity, gag: LANDING, gagSince: stage.time, isNew: true });
    effects.burst('confetti', place.x, place.lane.ground - heightOf(act));
    effects.sound('cheer', place.x);
    ripple(company, HELLO, place.x, () => true);
  }

  casting.step(0);
  return {
    ...createReactions(company, effects),
    company,
    welcome(kept, bytes, time) {
      // The wings may have been quicker.
      for (const act of actsOf(company)) if (act.routine.key === kept.id) casting.remove(act);
      try {
        const routine = atOnce(prepare(kept.id, bytes, core.retargeted));
        const place = kept.approved ? clearPlace() : undefined;
        const lane = place?.lane ?? company.layout.lanes[company.layout.lanes.length - 1];
        const act = createAct(core, { ...routine, time: time ?? routine.time }, lane);
        const entrance = { act, place, since: stage.time };
        company.entrances = [...company.entrances, entrance];
        fly(company, entrance, new Float32Array(24));
        cut(stage.world, act);
        effects.burst('shower', act.stance.x, 0);
        effects.sound(place ? 'leap' : 'tada', act.stance.x);
        return true;
      } catch (cause) {
        keeper.setAside(kept.id, cause);
        return false;
      } finally {
        casting.step(0);
      }
    },
    setAside(act, cause) {
      casting.remove(act);
      if (isHouse(act)) keeper.log(cause);
      else keeper.setAside(String(act.routine.key), cause);
      casting.step(0);
    },
    step(seconds) {
      const before = stage.time;
      stage.advance(seconds);
      const beats = (rate: number) => Math.floor(stage.time * rate) > Math.floor(before * rate);
      for (const entrance of company.entrances) {
        const { act, place, since } = entrance;
        if (isOver(entrance, stage.time)) finish(entrance);
        else if (place && stage.time - since > LEAP.off && beats(TRAIL_RATE))
          effects.burst('trail', act.stance.x, act.stance.y);
      }
      if (company.asleep === 1 && beats(SNORE_RATE)) {
        const { act } = company.places[(31 * Math.floor(stage.time * SNORE_RATE)) % company.places.length];
        if (act) effects.burst('snore', act.stance.x + 0.2 * heightOf(act), act.stance.y - heightOf(act));
      }
      casting.step(seconds);
    },
  };
}
