// After the One Euro filter (Casiez, Roussel and Vogel 2012): a low-pass whose cutoff rises as the signal draws away.
// We depart from it in three ways. It filters bones and not points, so a finger is as steady on a moving hand as on a
// still one. It measures each bone's jitter, and counts a move in multiples of that, so it needs no unit and no tuning
// for a tracker. And it steps with the stage, and not with the tracker, so a slow tracker still moves smoothly.
import type { PoseSolver } from '../../components/values/packed.ts';
import type { Steadying } from '../../components/values/steadying.ts';

/** Hertz at a standstill. */
const STILL_CUTOFF = 0.2;
/** Further hertz at a drift of one jitter. They rise with its fourth power: noise hardly counts, and a move at once. */
const DRIFT_CUTOFF = 0.05;
/** The drift is smoothed over this long, so that noise cancels in it and a move adds up. */
const DRIFT_SECONDS = 0.05;
/** At its fastest the filter still takes this share of the time between frames, or their steps would show. */
const QUICKEST = 0.5;
/** But never longer than this many seconds, however slow the tracker. */
const QUICKEST_SECONDS = 0.04;

/** In bone lengths. Trackers that smooth their own output wander by the least, and above the most it is motion. */
const JITTER = { least: 0.02, most: 0.1, mostInDepth: 0.3 };
export const FIRST_JITTER = 0.04;
/** Factors for each frame. It falls twice as fast as it rises, so it settles among the calmest third of the frames. */
const LEARN = { up: 1.05, down: 1 / 1.05 ** 2 };

/** Takes the newest frame's offset of a bone as good, and learns from how far it strays from a steady course. */
export function acceptBone({ seen, good, steps, jitter, lengths, size }: Steadying, bone: number): void {
  let inPicture = 0;
  let inDepth = 0;
  for (let at = 3 * bone; at < 3 * bone + 3; at++) {
    const step = seen[at] - good[at];
    const stray = ((step - steps[at]) / (size * lengths[bone])) ** 2;
    if (at % 3 < 2) inPicture += stray;
    else inDepth = stray;
    steps[at] = step;
    good[at] = seen[at];
  }
  for (let at = 2 * bone; at < 2 * bone + 2; at++) {
    const learnt = jitter[at] * ((at % 2 ? inDepth : inPicture) > jitter[at] ** 2 ? LEARN.up : LEARN.down);
    jitter[at] = Math.max(JITTER.least, Math.min(learnt, at % 2 ? JITTER.mostInDepth : JITTER.most));
  }
}

/** Puts a bone where the newest frame has it, with no way there. */
export function placeBone({ seen, good, smooth, steps, drift }: Steadying, bone: number): void {
  for (let at = 3 * bone; at < 3 * bone + 3; at++) {
    good[at] = smooth[at] = seen[at];
    steps[at] = drift[at] = 0;
  }
}

/** Moves the filtered offsets toward the good ones for the solver's seconds, and adds them up into `positions`. */
export function followBones(state: Steadying, { seconds }: PoseSolver, positions: Float32Array): void {
  const { parents, good, smooth, drift, jitter, lengths, size } = state;
  const driftShare = 1 - Math.exp(-seconds / DRIFT_SECONDS);
  const topRate = 1 / Math.min(QUICKEST * state.interval, QUICKEST_SECONDS);
  for (let bone = 0; bone < parents.length; bone++) {
    const x = 3 * bone;
    for (let at = x; at < x + 3; at++) drift[at] += (good[at] - smooth[at] - drift[at]) * driftShare;
    // Depth is apart, since cameras only guess it, and its noise must not loosen the heading in the picture.
    const inPicture = (drift[x] ** 2 + drift[x + 1] ** 2) / (jitter[2 * bone] * size * lengths[bone]) ** 2;
    const inDepth = drift[x + 2] ** 2 / (jitter[2 * bone + 1] * size * lengths[bone]) ** 2;
    for (let axis = 0; axis < 3; axis++) {
      const cutoff = STILL_CUTOFF + DRIFT_CUTOFF * (axis < 2 ? inPicture : inDepth) ** 2;
      const share = 1 - Math.exp(-seconds * Math.min(topRate, 2 * Math.PI * cutoff));
      smooth[x + axis] += (good[x + axis] - smooth[x + axis]) * share;
      positions[x + axis] = smooth[x + axis] + (bone ? positions[3 * parents[bone] + axis] : 0);
    }
  }
}
