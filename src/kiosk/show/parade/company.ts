// The acts that are on the stage, and the two host systems that move them.
import type { World } from '../../../../components/world.ts';
import { mix, smoothstep } from '../../../../systems/kinematics/scalar.ts';
import { forgetLastTick } from '../../../../systems/skinning/skinning.ts';
import { letOut } from '../../../stage/passers.ts';
import { coreOf, createStage, type Stage } from '../../../stage/stage.ts';
import type { Layout } from '../layout.ts';
import { type Act, carry, direct, scaleIn } from './act.ts';
import { type Entrance, enter } from './entrance.ts';
import { deckOf, moveOn, type Place, sizeAt } from './places.ts';

export interface Company {
  readonly stage: Stage;
  layout: Layout;
  places: readonly Place[];
  /** An act is here or in a place, never both. */
  entrances: readonly Entrance[];
  /** Each from 0 to 1: how far it has stepped back for a visitor, and how fast asleep it is. */
  aside: number;
  asleep: number;
}

/** Its size and speed beside a visitor. */
const ASIDE = 0.7;
/** A sleeper goes on dancing in its dreams, with this share of its motion. A walker stands still. */
const DREAMING = 0.5;
/** Enough for 20 frames a second. A longer step only moves the clock, so that it is cheap. */
const MOST_TICKS = 3;

export function createCompany(layout: Layout): Company {
  const stage = createStage();
  const company: Company = { stage, layout, places: [], entrances: [], aside: 0, asleep: 0 };
  const matrix = new Float32Array(24);
  let last = 0;
  stage.world.clock.mostTicks = MOST_TICKS;
  stage.addSystem((world) => {
    for (const { act } of company.places) if (act) direct(world, act);
    for (const { act } of company.entrances) direct(world, act);
  }, 'posed');
  stage.addSystem((world) => {
    const passed = Math.max(0, world.clock.seconds - last);
    last = world.clock.seconds;
    const pace = mix(1, ASIDE, company.aside) * (1 - company.asleep);
    for (const place of company.places) {
      const cameRound = moveOn(place, company.layout, pace * passed);
      stand(company, place, matrix);
      if (cameRound && place.act) cut(world, place.act);
    }
    for (const entrance of company.entrances) fly(company, entrance, matrix);
  }, 'end');
  return company;
}

export function stand({ stage, aside, asleep }: Company, place: Place, matrix: Float32Array): void {
  const { act, lane } = place;
  place.size = mix(1, ASIDE, aside) * (act ? sizeAt(act, stage.time) : 1);
  if (!act) return;
  act.stance.x = place.x;
  act.stance.y = deckOf(place, stage.time);
  act.stance.scale = place.size * scaleIn(lane, act.routine);
  act.stance.huddled = 1;
  const { Rig, Steering } = stage.world.components;
  for (const { entity } of act.members) {
    Rig.liveliness[entity] = mix(1, act.routine.gait ? 0 : DREAMING, smoothstep(0, 1, asleep));
    Steering.lids[entity] = asleep;
  }
  carry(stage.world, act, lane.height, matrix);
}

export function fly({ stage, layout }: Company, entrance: Entrance, matrix: Float32Array): void {
  enter(entrance, layout, stage.time);
  carry(stage.world, entrance.act, 0, matrix);
}

/** It is drawn where it now is, and not on its way there from the last tick. */
export function cut(world: World, act: Act): void {
  for (const { entity } of act.members) forgetLastTick(world, entity);
}

export function dismiss({ stage }: Company, { members }: Act): void {
  letOut(
    coreOf(stage),
    members.map(({ id }) => id),
  );
}

export const actsOf = ({ places, entrances }: Company): Act[] =>
  [...places, ...entrances].flatMap(({ act }) => act ?? []);

export function isOn({ places, entrances }: Company, key: string | number): boolean {
  for (const { act } of places) if (act?.routine.key === key) return true;
  for (const { act } of entrances) if (act.routine.key === key) return true;
  return false;
}
