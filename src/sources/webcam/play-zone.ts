// Keeps a tracker to the people in one part of the picture. MediaPipe stays with whoever it has found, so it is not
// enough to leave the others out: they are painted over too.
import type { Box } from '../../../components/values/space.ts';
import type { Area } from './protocol.ts';

/** In shares of the picture, as the camera gives it. */
export interface Placed {
  readonly area: Area;
  /** The x of the neck. */
  readonly middle: number;
  /** From there to the fingertips of an outstretched arm. */
  readonly reach: number;
}

export const WHOLE_PICTURE: Box = { left: 0, top: 0, right: 1, bottom: 1 };
/** This much stays in view beside the zone, so that someone on its edge is seen whole enough to be found. */
const VERGE = 0.06;
/** A performer may sway over the edge by this share of their reach. */
const LEEWAY = 0.25;
/** Someone outside stays covered for this long, in which a slow tracker can let go and search again. */
const COVER_SECONDS = 0.7;

export const overlap = (a: Area, b: Area) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** For each picture, call `admit` and then `covers`. */
export function createPlayZone() {
  let performers: readonly Placed[] = [];
  let outsiders: { area: Area; seconds: number }[] = [];

  function isIn({ left, top, right, bottom }: Box, { area, middle, reach }: Placed): boolean {
    const performs = performers.some((other) => Math.abs(other.middle - middle) < LEEWAY * reach);
    const leeway = performs ? LEEWAY * reach : 0;
    // A side on the picture's edge shuts nobody out.
    const between = (left <= 0 || middle > left - leeway) && (right >= 1 || middle < right + leeway);
    return between && area[1] < bottom && area[3] > top;
  }

  /** Stops at the zone's side, since they may be on their way in. */
  function coverOf(zone: Box, { area: [left, top, right, bottom], middle }: Placed): Area {
    if (middle < zone.left) return [left, top, Math.min(right, zone.left), bottom];
    return [middle > zone.right ? Math.max(left, zone.right) : left, top, right, bottom];
  }

  return {
    admit<Person extends Placed>(zone: Box, people: readonly Person[], seconds: number): Person[] {
      const inside = people.filter((person) => isIn(zone, person));
      outsiders = outsiders.filter((outsider) => seconds - outsider.seconds < COVER_SECONDS);
      for (const person of people)
        if (!inside.includes(person)) outsiders.push({ area: coverOf(zone, person), seconds });
      return inside;
    },
    /** What to paint over in the next picture. It spares all that a performer can reach. */
    covers(zone: Box, cast: readonly Placed[]): Area[] {
      performers = cast;
      const left = Math.min(zone.left - VERGE, ...cast.map(({ middle, reach }) => middle - reach));
      const right = Math.max(zone.right + VERGE, ...cast.map(({ middle, reach }) => middle + reach));
      const sides: Area[] = [
        [0, 0, left, 1],
        [right, 0, 1, 1],
      ];
      return [
        ...sides.filter((side) => side[0] < side[2]),
        ...outsiders.map(({ area }) => area).filter((area) => cast.every((person) => !overlap(area, person.area))),
      ];
    },
  };
}
