// Each lane is an endless belt of evenly spaced places, so acts can never pile up. A place that leaves on one side of
// the screen comes back on the other.
import { leastBy, range, sum } from '../../../../systems/kinematics/scalar.ts';
import type { Lane, Layout } from '../layout.ts';
import type { Act } from './act.ts';
import { spring } from './gags.ts';

export interface Place {
  readonly lane: Lane;
  /** In laps of its belt. It is out of sight at each whole number. */
  laps: number;
  /** It has come round since the parade last looked, so its act can be changed unseen. */
  due: boolean;
  act: Act | undefined;
  /** As of this tick and the last. */
  x: number;
  lastX: number;
  /** How far it has gone, for its wheels. */
  rolled: number;
  /** From 0 to 1, while its act springs up, and less in a visit. */
  size: number;
}

export type Vehicle = 'float' | 'boat' | undefined;

/** The height of a vehicle's deck, as a share of its lane's. */
export const DECK = { float: 0.27, boat: 0.2 };
/** How much sooner a lane gets its next place than its room alone says: the nearest acts are seen best. */
const FAVOUR = { hill: 0.4, river: 0.65, road: 1 };
const SPRING_SECONDS = 0.9;
/** Lanes that are too full shrink in steps of this. */
const SHRINK = 0.97;

/** A walker goes on foot. A place with no act yet has a vehicle waiting. */
export const vehicleOf = ({ lane, act }: Place): Vehicle =>
  lane.way === 'river' ? 'boat' : act?.routine.gait ? undefined : 'float';

const beltOf = (lane: Lane, { screen }: Layout) => screen.right + lane.width;
const roomIn = (lane: Lane, layout: Layout) => Math.floor(beltOf(lane, layout) / lane.width);

/** The layout's own, or as much smaller as it takes to hold so many. */
function lanesFor(layout: Layout, count: number): readonly Lane[] {
  let { lanes } = layout;
  while (sum(lanes.map((lane) => roomIn(lane, layout))) < count)
    lanes = lanes.map(({ height, width, speed, ...lane }) => ({
      ...lane,
      height: SHRINK * height,
      width: SHRINK * width,
      speed: SHRINK * speed,
    }));
  return lanes;
}

/** From back to front. */
export function createPlaces(layout: Layout, count: number): Place[] {
  const rows = lanesFor(layout, count).map((lane) => ({ lane, room: roomIn(lane, layout), taken: 0 }));
  for (let i = 0; i < count; i++) {
    const open = rows.filter(({ room, taken }) => taken < room).reverse();
    const row = leastBy(open, ({ lane, room, taken }) => (taken + 0.5) / room / FAVOUR[lane.way] + Math.min(taken, 1));
    if (row) row.taken++;
  }
  return rows.flatMap(({ lane, taken }) =>
    range(taken).map((i) => {
      const laps = (i + 0.5) / taken;
      const place = { lane, laps, due: false, act: undefined, x: 0, lastX: 0, rolled: 0, size: 0 };
      moveOn(place, layout, 0);
      place.lastX = place.x;
      return place;
    }),
  );
}

/** Returns whether it came round. */
export function moveOn(place: Place, layout: Layout, seconds: number): boolean {
  const { lane } = place;
  const belt = beltOf(lane, layout);
  const laps = place.laps + (Math.abs(lane.speed) * seconds) / belt;
  place.laps = laps % 1;
  place.rolled += lane.speed * seconds;
  place.lastX = place.x;
  place.x = belt * (lane.speed > 0 ? place.laps : 1 - place.laps) - lane.width / 2;
  if (laps < 1) return false;
  place.lastX = place.x;
  place.due = true;
  return true;
}

export const sizeAt = ({ since }: Act, seconds: number): number =>
  Math.max(1e-3, spring(Math.max(0, seconds - since) / SPRING_SECONDS));

/** A boat rides the swell, and a float jolts a little. */
export function bobOf(place: Place, seconds: number): number {
  const { lane, rolled, laps } = place;
  if (lane.way === 'river') return 0.03 * lane.height * Math.sin(1.7 * seconds + 6 * Math.PI * laps);
  return vehicleOf(place)
    ? -0.008 * lane.height * Math.abs(Math.sin((20 * rolled) / lane.height + 4 * Math.PI * laps))
    : 0;
}

/** The y that its act stands on. */
export function deckOf(place: Place, seconds: number): number {
  const vehicle = vehicleOf(place);
  const deck = vehicle ? DECK[vehicle] * place.lane.height * place.size : 0;
  return place.lane.ground - deck + bobOf(place, seconds);
}
