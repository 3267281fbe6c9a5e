// Kovar, Gleicher and Pighin (2002): a transition at each local minimum of the distance between frames that is under a
// threshold. We depart in three ways. The distance is that of `kit/likeness.ts`. Where minima crowd, only the best are
// kept. Past 6,250 compared frames (30 a second at most), a frame meets a spread of 6,250 others and not all.
import type { Clip } from '../../../components/values/clip.ts';
import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import { checkOptions } from '../../check-values.ts';
import { checkNumber } from '../../checks.ts';
import { libraryOf, reporterOf, type SearchOptions } from './library.ts';
import { findMinima } from './minima.ts';
import { halfBlendOf, MOST_BLEND_SECONDS, periodOf } from './motion-graph.ts';
import { samplesOf } from './samples.ts';

export interface MotionGraphOptions extends SearchOptions {
  /** How unlike two frames may be: their joints' distance, as a share of the body's size, from 0 to 1. Default 0.08. */
  threshold?: number;
  /** How long a transition takes, up to 2. Default 0.3. */
  blendSeconds?: number;
}

/** A shorter jump within one clip would only stutter. */
const LEAST_JUMP_SECONDS = 0.4;
/** From each stretch of this length, the best few ways on and back into each clip are kept. */
const CROWD = { seconds: 0.5, most: 2 };
/** The share of the work that is done before the search. */
const MEASURED = 0.15;

interface Candidate {
  readonly from: number;
  readonly to: number;
  readonly distance: number;
}

/**
 * Finds where the clips, 120,000 frames at most, can run into each other and themselves. All take the first one's
 * skeleton and rate. Dead ends are still in it: `pruneGraph` tells of them, and no walk enters one.
 *
 * @example
 * puppet.play(randomWalk(buildMotionGraph([walk, dance]), { seconds: 30 }));
 */
export function buildMotionGraph(motions: Clip | readonly Clip[], options: MotionGraphOptions = {}): MotionGraph {
  checkOptions(options);
  const { threshold = 0.08, blendSeconds = 0.3 } = options;
  checkNumber('threshold', threshold, 0, 1);
  checkNumber('blendSeconds', blendSeconds, 0, MOST_BLEND_SECONDS);
  const report = reporterOf(options);
  const clips = libraryOf(motions);
  const [{ fps }] = clips;
  const half = halfBlendOf({ clips, blendSeconds });
  const samples = samplesOf(clips, half, 1);
  const { clips: owners, frames } = samples;
  report(MEASURED);

  const crowds = new Map<number, Candidate[]>();
  const near = (a: number, b: number) => Math.abs(frames[a] - frames[b]) <= half;
  function keep(from: number, to: number, distance: number): void {
    const place = Math.floor(frames[from] / (CROWD.seconds * fps)) * clips.length + owners[from];
    const key = 2 * (place * clips.length + owners[to]) + Number(to > from);
    const crowd = crowds.get(key) ?? [];
    if (crowd.length === CROWD.most && crowd[CROWD.most - 1].distance <= distance) return;
    const isTwin = (other: Candidate) => near(other.from, from) && near(other.to, to);
    if (crowd.some((other) => isTwin(other) && other.distance <= distance)) return;
    const others = crowd.filter((other) => !isTwin(other));
    crowds.set(key, [...others, { from, to, distance }].sort((a, b) => a.distance - b.distance).slice(0, CROWD.most));
  }

  const leastJump = Math.max(LEAST_JUMP_SECONDS * fps, 2 * half);
  function found(i: number, j: number, distance: number): void {
    const [clip, gap] = [clips[owners[i]], Math.abs(frames[i] - frames[j])];
    if (owners[i] === owners[j] && Math.min(gap, clip.cyclic ? periodOf(clip) - gap : gap) < leastJump) return;
    keep(i, j, distance);
    keep(j, i, distance);
  }
  findMinima(samples, threshold, found, (share) => share < 1 && report(MEASURED + (1 - MEASURED) * share));

  const momentOf = (sample: number) => ({ clip: owners[sample], time: frames[sample] / fps });
  const transitions = [...crowds.values()]
    .flat()
    .sort((a, b) => a.from - b.from || a.to - b.to)
    .map(({ from, to }) => ({ from: momentOf(from), to: momentOf(to) }));
  report(1);
  return { clips, transitions, blendSeconds };
}
