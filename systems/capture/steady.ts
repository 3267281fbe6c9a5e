import type { PoseSolver } from '../../components/values/packed.ts';
import type { SourceFrame } from '../../components/values/source.ts';
import type { Steadying } from '../../components/values/steadying.ts';
import { followBones } from './filter.ts';
import { loseSight, weighFrame } from './trust.ts';

/** How much of each new gap between frames goes into their usual interval. */
const INTERVAL_SHARE = 0.2;
/** A longer gap is a pause, and says no more about the tracker's rate. */
const LONGEST_INTERVAL = 0.2;
/** A frame that has stood for this many intervals is weighed again: it bears out its own leaps. */
const PATIENCE = 2;
/** A hidden bone that has faded out relaxes over this long. Its last pose would go on twisting its neighbours. */
const RELAX_SECONDS = 1;

/**
 * One step of a noisy source: writes the filtered `positions`, and in `state.wanted` each bone's presence.
 * Frames are timed by their arrival, in real seconds, so a tracker's clock may jump or have any unit.
 */
export function steady(
  state: Steadying,
  frame: SourceFrame | null,
  before: SourceFrame | null,
  solver: PoseSolver,
  positions: Float32Array,
): void {
  const { seconds } = solver;
  state.age += seconds;
  if (!frame) loseSight(state);
  else if (frame !== before || frame.seconds > state.stamp || frame.seconds < state.stamp) {
    if (before) state.interval += (Math.min(state.age, LONGEST_INTERVAL) - state.interval) * INTERVAL_SHARE;
    state.age = 0;
    state.stamp = frame.seconds;
    weighFrame(state, frame, solver);
  } else if (state.age > Math.max(PATIENCE * state.interval, LONGEST_INTERVAL / 2)) weighFrame(state, frame, solver);

  const { followed, inView, away, good, relaxed, size } = state;
  for (let bone = 0; bone < away.length; bone++) {
    away[bone] = followed[bone] ? 0 : away[bone] + seconds;
    if (bone === 0 || inView[bone] || solver.pose.presence[solver.bones[bone].joint] > 0) continue;
    for (let at = 3 * bone; at < 3 * bone + 3; at++)
      good[at] += (size * relaxed[at] - good[at]) * Math.min(1, seconds / RELAX_SECONDS);
  }
  followBones(state, solver, positions);
}
