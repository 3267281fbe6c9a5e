// Tells someone who has come to play from someone who walks past, and from a coat that looked like a person.
import type { SourceFrame } from '../../../components/values/source.ts';
import { ARMS, HEAD, NECK, sees, type View, xOf } from './figure.ts';

/** They have got on by less than `speed`, in metres a second, since some moment this long ago. A dancer keeps coming back. */
const STAYS = { speed: 0.25, from: 0.4, to: 2.5 };
/** A tracker's mistake seldom lasts for this many pictures in a row. */
const LEAST_PICTURES = 3;
/** Metres across the shoulders. Less is someone who is side on, or has their back to the screen. */
const FACING = 0.1;
/** Where the picture is more metres high than this, they are across the hall. */
const FURTHEST = 6;

/** Returns a function that takes each frame of one person, or null while they are lost, and says if they have arrived. */
export function createArrival(view: View): (frame: SourceFrame | null, scale: number) => boolean {
  const past: { seconds: number; x: number }[] = [];
  let pictures = 0;
  return (frame, scale) => {
    pictures = frame && sees(frame, HEAD) && sees(frame, NECK) ? pictures + 1 : 0;
    if (!frame || !pictures) return false;
    const [{ seconds }, x] = [frame, xOf(frame, NECK, view)];
    past.push({ seconds, x });
    while (past.length > 2 && seconds - past[0].seconds > STAYS.to) past.shift();
    const stays = past.some((then) => {
      const age = seconds - then.seconds;
      return age >= STAYS.from && Math.abs(x - then.x) < STAYS.speed * age * scale;
    });
    const faces = xOf(frame, ARMS[1].shoulder, view) - xOf(frame, ARMS[0].shoulder, view) > FACING * scale;
    return pictures >= LEAST_PICTURES && stays && faces && view.height < FURTHEST * scale;
  };
}
