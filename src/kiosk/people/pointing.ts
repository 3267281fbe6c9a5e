// A raised hand as a cursor. The screen is a box in the air beside the shoulder, which goes where the person goes.
import type { SourceFrame } from '../../../components/values/source.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { ARMS, type Arm, easing, sees, type View, xOf, yOf } from './figure.ts';

/** Metres from the shoulder. Its furthest corner takes five sixths of the arm. */
export const REACH = { inwards: 0.24, outwards: 0.34, up: 0.26, down: 0.18 };
/** The box is cut short this share of the picture from its edge, where a hand would be lost, but not to under `least` metres. */
const EDGE = { share: 0.03, least: 0.1 };
/** Metres below the shoulder. Folded arms and hands in a lap are lower than `up`. */
const HELD = { up: 0.14, down: 0.3 };
/** A hand must be up, or down, for this long. So one that swings by gets no cursor, and one bad picture takes none away. */
const SURE_SECONDS = 0.25;
/** The box follows the shoulder slowly, which keeps the shoulder's jitter out of the cursor. */
const SHOULDER_SECONDS = 0.3;
/** As in the One Euro filter: the cursor settles slowly, and quicker as it lags by more than `lag` of the screen. */
const STEADY = { slowest: 0.45, quickest: 0.05, lag: 0.03, lagSeconds: 0.08 };

const shareOf = (at: number, from: number, to: number, extent: number, scale: number): number => {
  const [low, high] = [Math.max(from, EDGE.share * extent), Math.min(to, (1 - EDGE.share) * extent)];
  return (at - low) / Math.max(high - low, EDGE.least * scale);
};

export function createPointing(view: View) {
  const cursor = { x: 0, y: 0 };
  const smooth = { shoulderX: 0, shoulderY: 0, x: 0, y: 0, lagX: 0, lagY: 0 };
  let arm: Arm | undefined;
  /** For how long a change has been due. */
  let due = 0;

  const dropOf = (frame: SourceFrame, { shoulder, wrist }: Arm, scale: number) =>
    sees(frame, wrist) ? (yOf(frame, wrist) - yOf(frame, shoulder)) / scale : Infinity;

  /** With endless seconds, it goes straight there. */
  function follow(frame: SourceFrame, { shoulder, wrist, outwards }: Arm, scale: number, seconds: number): void {
    const slowly = easing(seconds, SHOULDER_SECONDS);
    smooth.shoulderX += slowly * (xOf(frame, shoulder, view) - smooth.shoulderX);
    smooth.shoulderY += slowly * (yOf(frame, shoulder) - smooth.shoulderY);
    const left = smooth.shoulderX - scale * (outwards < 0 ? REACH.outwards : REACH.inwards);
    const right = left + scale * (REACH.inwards + REACH.outwards);
    const top = smooth.shoulderY - scale * REACH.up;
    const offX = shareOf(xOf(frame, wrist, view), left, right, view.width, scale) - smooth.x;
    const offY = shareOf(yOf(frame, wrist), top, top + scale * (REACH.up + REACH.down), view.height, scale) - smooth.y;

    // Jitter cancels in the smoothed lag, and a move adds up.
    smooth.lagX += easing(seconds, STEADY.lagSeconds) * (offX - smooth.lagX);
    smooth.lagY += easing(seconds, STEADY.lagSeconds) * (offY - smooth.lagY);
    const haste = (Math.hypot(smooth.lagX, smooth.lagY) / STEADY.lag) ** 4;
    const share = easing(seconds, Math.max(STEADY.quickest, STEADY.slowest / (1 + haste)));
    smooth.x += share * offX;
    smooth.y += share * offY;
    cursor.x = clamp(smooth.x, 0, 1);
    cursor.y = clamp(smooth.y, 0, 1);
  }

  /** The hand that was up first keeps the cursor until it is put down. */
  return (seconds: number, frame: SourceFrame | null, scale: number): typeof cursor | undefined => {
    if (arm) {
      const isUp = frame !== null && dropOf(frame, arm, scale) < HELD.down;
      due = isUp ? 0 : due + seconds;
      if (isUp) follow(frame, arm, scale, seconds);
      else if (due >= SURE_SECONDS) [arm, due] = [undefined, 0];
    } else {
      const higher = ARMS[frame && dropOf(frame, ARMS[0], scale) < dropOf(frame, ARMS[1], scale) ? 0 : 1];
      due = frame && dropOf(frame, higher, scale) < HELD.up ? due + seconds : 0;
      if (frame && due >= SURE_SECONDS) {
        [arm, due] = [higher, 0];
        follow(frame, arm, scale, Infinity);
        smooth.lagX = smooth.lagY = 0;
      }
    }
    return arm && cursor;
  };
}
