// Counts the tracked pictures, and chooses between looking for two and for one. While one person plays, the search for
// a second doubles the cost of each picture. A machine that can't afford that gives one visitor a smooth creature.
import type { Webcam } from '../../sources/webcam/webcam.ts';

/** Under `rate` pictures a second, motion is lost. It takes `seconds` more of that than of better to be sure. */
const TOO_SLOW = { rate: 5, seconds: 10 };
/** A tracker that gets this share of the pictures that it may have is held back, and not slow. */
const HELD_BACK = 0.7;
/** Whatever slowed the machine may have passed by then. */
const RETRY_SECONDS = 600;
/** A change blinds the kiosk for a moment, so it waits until the room has been empty for this long. */
const EMPTY_SECONDS = 3;

export function createPace() {
  let counted: Webcam | undefined;
  let [pictures, counting, slow, alone, empty] = [0, 0, 0, 0, 0];

  function judge(webcam: Webcam, seconds: number, playing: number): void {
    if (webcam.subject !== 'pair' || playing !== 1 || webcam.interruption) return;
    const isSlow = pace.rate < Math.min(TOO_SLOW.rate, HELD_BACK * webcam.rate);
    slow = Math.min(Math.max(0, slow + (isSlow ? seconds : -seconds)), 2 * TOO_SLOW.seconds);
  }

  const pace = {
    /** Pictures in the last second. */
    rate: 0,
    step(seconds: number, webcam: Webcam | undefined, playing: number, isEmpty: boolean) {
      if (webcam !== counted) [counted, pictures, counting, pace.rate] = [webcam, webcam?.pictures ?? 0, 0, 0];
      if (!webcam) return;
      counting += seconds;
      if (counting >= 1) {
        pace.rate = Math.round((webcam.pictures - pictures) / counting);
        judge(webcam, counting, playing);
        [pictures, counting] = [webcam.pictures, 0];
      }
      alone = Math.max(0, alone - seconds);
      empty = isEmpty ? empty + seconds : 0;
      if (empty < EMPTY_SECONDS) return;
      if (slow >= TOO_SLOW.seconds) [slow, alone] = [0, RETRY_SECONDS];
      const subject = alone > 0 ? 'body' : 'pair';
      if (webcam.subject !== subject) webcam.subject = subject;
    },
  };
  return pace;
}
