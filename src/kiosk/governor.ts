// Keeps a slow machine smooth: it gives up resolution and tracking rate step by step, and tries for them again later.

export interface Level {
  /** Shares of the full resolution, and of the operator's tracking rate. */
  readonly quality: number;
  readonly effort: number;
}

const LEVELS: readonly Level[] = [
  { quality: 1, effort: 1 },
  { quality: 0.75, effort: 0.8 },
  { quality: 0.55, effort: 0.6 },
  { quality: 0.4, effort: 0.4 },
];
/** A frame is slow below 26 a second, and easy from 28. Both are under 30, which is all that some large screens give. */
const [SLOW, EASY] = [1 / 26, 1 / 28];
/** One long frame, as when a drawing comes alive, counts for no more than this. */
const MOST_BLAME = 0.25;
const SLOW_SECONDS = 1.5;
/** It waits twice as long after each try that failed, so that the picture doesn't pump. */
const PATIENCE = { first: 20, most: 3600 };

/** Returns a function that takes each frame's length, and gives the level for the next. */
export function createGovernor(): (seconds: number) => Level {
  let level = 0;
  let [slow, easy, sinceRise, patience] = [0, 0, Infinity, PATIENCE.first];
  return (seconds) => {
    const counted = Math.min(seconds, MOST_BLAME);
    sinceRise += seconds;
    slow = Math.max(0, slow + (seconds > SLOW ? counted : -counted));
    easy = Math.max(0, easy + (seconds < EASY ? counted : -counted));
    if (slow > SLOW_SECONDS && level < LEVELS.length - 1) {
      patience = sinceRise < PATIENCE.first ? Math.min(2 * patience, PATIENCE.most) : patience;
      [level, slow, easy] = [level + 1, 0, 0];
    } else if (easy > patience && level > 0) [level, slow, easy, sinceRise] = [level - 1, 0, 0, 0];
    slow = Math.min(slow, 2 * SLOW_SECONDS);
    return LEVELS[level];
  };
}
