// Who stands, and who has walked off. When a passer-by comes out from behind a performer, MediaPipe may slide over to
// them so smoothly that it looks like one person who walks away. Only a second look at the old place can tell.
import type { Vec3 } from '../../../components/values/space.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import type { Figure, Trail } from './follow.ts';

interface Whereabouts {
  /** Notes where someone in view is now. The others go by that. */
  update(trail: Trail<Figure>): void;
  stands(trail: Trail<Figure>): boolean;
  hasStood(trail: Trail<Figure>): boolean;
  /** They are well to one side of where they last stood. */
  hasWalkedOff(trail: Trail<Figure>): boolean;
  /** How long they have been about. One who leaves and another who comes in across the room may share a trail. */
  secondsHere(trail: Trail<Figure>): number;
  /** For a trail whose past turns out to be someone else's. */
  forget(trail: Trail<Figure>): void;
  /** Whether it is time for a second look. It says so once for each stretch that they go. */
  takeDoubt(trail: Trail<Figure>): boolean;
  /** Whether `trail` has been following a passer-by, and `other` is the one that was meant. */
  wasTakenFor(trail: Trail<Figure>, other: Trail<Figure>): boolean;
}

interface Notes {
  /** Where they were last seen, and since when they have got about with no leap. */
  stay: { readonly centre: Vec3; readonly since: number };
  spot: { readonly centre: Vec3; readonly since: number };
  /** Where they last stood, or else were first seen. */
  home: { readonly centre: Vec3; readonly size: number; readonly stood: boolean; looks: number };
}

/** Someone who stays within this many of their sizes of one spot, for this long, is not passing by. */
const STANDING = { sizes: 0.6, seconds: 1.2 };
/** A second look is due after each stretch of this many sizes sideways, since by then two people are apart. */
const STRETCH = { sizes: 1.5, most: 2 };
/** Two sizes in this ratio are of two people, or of one who has stepped well back. */
const OTHER_SIZE = 1.2;
/** About two metres from one sighting to the next. */
const LEAP_SIZES = 5;

export function createWhereabouts(): Whereabouts {
  const notes = new WeakMap<Trail<Figure>, Notes>();
  const notesOf = (trail: Trail<Figure>): Notes => {
    const { last, size, seenSeconds } = trail;
    const noted = notes.get(trail) ?? {
      stay: { centre: last.centre, since: seenSeconds },
      spot: { centre: last.centre, since: seenSeconds },
      home: { centre: last.centre, size, stood: false, looks: 0 },
    };
    notes.set(trail, noted);
    return noted;
  };
  const stands = (trail: Trail<Figure>) => trail.seenSeconds - notesOf(trail).spot.since >= STANDING.seconds;
  const stretchesFrom = ({ centre, size }: Notes['home'], { last }: Trail<Figure>) =>
    Math.floor(Math.abs(last.centre[0] - centre[0]) / (STRETCH.sizes * size));
  /** None for someone who stood, and still has the size that they had. */
  const doubtfulStretches = (trail: Trail<Figure>) => {
    const { home } = notesOf(trail);
    return home.stood && home.size < OTHER_SIZE * trail.last.size ? 0 : stretchesFrom(home, trail);
  };

  return {
    update(trail) {
      const noted = notesOf(trail);
      const { last, size, seenSeconds } = trail;
      const leapt = distance(noted.stay.centre, last.centre) > LEAP_SIZES * size;
      noted.stay = { centre: last.centre, since: leapt ? seenSeconds : noted.stay.since };
      if (distance(noted.spot.centre, last.centre) > STANDING.sizes * size)
        noted.spot = { centre: last.centre, since: seenSeconds };
      if (stands(trail)) noted.home = { centre: noted.spot.centre, size, stood: true, looks: 0 };
      // Someone who comes nearer is no passer-by, or the trail has gone over to one who isn't.
      else if (!noted.home.stood && last.size >= OTHER_SIZE * noted.home.size)
        noted.home = { centre: last.centre, size: last.size, stood: false, looks: 0 };
    },
    stands,
    hasStood: (trail) => notesOf(trail).home.stood,
    hasWalkedOff: (trail) => notesOf(trail).home.stood && stretchesFrom(notesOf(trail).home, trail) > 0,
    secondsHere: (trail) => trail.seenSeconds - notesOf(trail).stay.since,
    forget: (trail) => void notes.delete(trail),
    takeDoubt(trail) {
      const { home } = notesOf(trail);
      const due = Math.min(doubtfulStretches(trail), STRETCH.most);
      if (due <= home.looks) return false;
      home.looks = due;
      return true;
    },
    wasTakenFor(trail, other) {
      const { home } = notesOf(trail);
      const hasLeft = stretchesFrom(home, trail) > 0;
      const isLarger = other.size >= OTHER_SIZE * trail.last.size;
      const fitsHome = !stretchesFrom(home, other) && Math.abs(Math.log(other.size / home.size)) < Math.log(OTHER_SIZE);
      if (fitsHome && !trail.figure && (hasLeft || stands(other))) return true;
      return hasLeft && isLarger && (home.stood ? fitsHome : !doubtfulStretches(other));
    },
  };
}
