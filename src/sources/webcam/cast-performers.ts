// Which of the people in view perform. Whoever has a slot keeps it, and someone who only walks through gets none
// while a performer is there.
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { createFollower, type Figure, type Trail } from './follow.ts';
import { createWhereabouts } from './whereabouts.ts';

export interface Cast<Seen> {
  /** For each slot, its performer if they are in this picture. */
  readonly performers: readonly (Seen | undefined)[];
  /** MediaPipe sticks to whoever it has. These are to be covered in the next picture, so that it finds someone else. */
  readonly inTheWay: readonly Seen[];
}

/** A performer keeps their slot while they are hidden for this long. */
const MEMORY_SECONDS = 3;
/** Someone smaller than this share of a performer may be a child or far behind, and must stand to get a free slot. */
const PEER = 0.78;
/** A size is often wrong at first, and on coming out from behind a performer. So someone who joins a performer is watched for this long. */
const JOINING_SECONDS = 0.6;
/** A dancer never stands, but stays for longer than it takes to cross a room. */
const STAYING_SECONDS = 8;
/** Someone this many times a performer's size, who stands, is the one at the camera, and takes over. */
const IN_FRONT = 1.7;
/** A stranger stays covered for this long, in which a slow tracker can let go and search again. */
const COVER_SECONDS = 0.7;
/** A performer in doubt is covered just for the pictures that this takes, which is too short to see. */
const COVER_PICTURES = 3;
/** Someone slower than this many of their sizes a second may have come to join in. */
const WALKING = 1;

/** Returns a function that takes each picture's figures. */
export function createCast<Seen extends Figure>(
  slotCount: 1 | 2,
): (figures: readonly Seen[], seconds: number) => Cast<Seen> {
  const follow = createFollower<Seen>(MEMORY_SECONDS);
  const whereabouts = createWhereabouts();
  let slots: (Trail<Seen> | undefined)[] = Array(slotCount).fill(undefined);
  let [performerSize, haveMet] = [0, false];
  const peerSince = new WeakMap<Trail<Seen>, number>();
  let doubt: { figure: Seen; pictures: number } | undefined;

  /** Someone who was lost as they walked off is not waited for. */
  const isAwaited = (trail: Trail<Seen> | undefined) => trail && !trail.figure && !whereabouts.hasWalkedOff(trail);

  /** The slot that someone without one gets, or -1. */
  const slotFor = (trail: Trail<Seen>, seconds: number): number => {
    const mistaken = slots.findIndex((holder) => holder && whereabouts.wasTakenFor(holder, trail));
    if (mistaken >= 0) return mistaken;
    const weakest = leastBy(slots.keys(), (slot) => slots[slot]?.size ?? 0) ?? 0;
    const [holder, stands, age] = [slots[weakest], whereabouts.stands(trail), seconds - trail.bornSeconds];
    // One stray picture gives no claim.
    const glimpsed = slots.findIndex(
      (other) => other && !other.figure && other.seenSeconds - other.bornSeconds < JOINING_SECONDS,
    );
    if (glimpsed >= 0 && age >= JOINING_SECONDS && trail.size >= PEER * performerSize) return glimpsed;
    if (holder) return stands && trail.size >= IN_FRONT * holder.size ? weakest : -1;
    // Until they are seen together, a newcomer may be the performer again.
    if (slots.some(isAwaited)) return -1;
    const since = peerSince.get(trail);
    const cameTogether = slots.every((other) => !other || other.bornSeconds === trail.bornSeconds);
    const isPeer =
      since !== undefined &&
      (seconds - since >= JOINING_SECONDS || (cameTogether && age < JOINING_SECONDS) || !slots.some(Boolean));
    return isPeer || stands || whereabouts.secondsHere(trail) >= STAYING_SECONDS ? weakest : -1;
  };

  return (figures, seconds) => {
    const trails = follow(figures, seconds);
    const inView = trails.filter(({ figure }) => figure).sort((a, b) => b.size - a.size);
    slots = slots.map((trail) => (trail && trails.includes(trail) ? trail : undefined));
    haveMet &&= slots.some(Boolean);

    for (const trail of inView) whereabouts.update(trail);
    for (const trail of inView) {
      if (Math.min(trail.size, trail.last.size) < PEER * performerSize) peerSince.delete(trail);
      else if (!peerSince.has(trail)) peerSince.set(trail, seconds);
      const slot = slots.includes(trail) ? -1 : slotFor(trail, seconds);
      const ousted = slots[slot];
      // What it earned while it followed the performer gives a passer-by no claim to the other slot.
      if (ousted) {
        peerSince.delete(ousted);
        whereabouts.forget(ousted);
      }
      if (slot >= 0) [slots[slot], doubt] = [trail, undefined];
      if (slots.some(Boolean)) performerSize = Math.max(...slots.map((held) => held?.size ?? 0));
    }

    // A passer-by gets a slot by being there first, and gives it up when a performer shows how small they are.
    const isPassing = (trail: Trail<Seen>) =>
      trail.size < PEER * performerSize &&
      !whereabouts.hasStood(trail) &&
      whereabouts.secondsHere(trail) < STAYING_SECONDS;
    const passing = slots.findIndex((trail) => trail && isPassing(trail));
    if (passing >= 0) [slots[passing], haveMet] = [undefined, false];
    if (!haveMet && !slots[0]) slots.reverse();

    const [first, second] = slots.map((trail) => trail?.figure);
    if (first && second && !haveMet) {
      haveMet = true;
      if (second.centre[0] < first.centre[0]) slots.reverse();
    }

    const performers = slots.map((trail) => trail?.figure);
    // Two who have met are both performers, and covering one as they cross would lose them.
    const doubted =
      !(haveMet && slots.every(Boolean)) && slots.find((trail) => trail?.figure && whereabouts.takeDoubt(trail));
    if (doubted) doubt = { figure: doubted.last, pictures: COVER_PICTURES };
    if (doubt && doubt.pictures-- > 0) return { performers, inTheWay: [doubt.figure] };

    const strangers = trails.filter((trail) => !slots.includes(trail) && seconds - trail.seenSeconds < COVER_SECONDS);
    // A friend who waits for the second slot must be seen to stand.
    const hasRoom = slotCount === 2 && slots.includes(undefined) && !slots.some(isAwaited);
    const covered = strangers.filter(({ velocity, size }) => !hasRoom || Math.abs(velocity[0]) > WALKING * size);
    return { performers, inTheWay: performers.every(Boolean) ? [] : covered.map(({ last }) => last) };
  };
}
