// As in Kovar et al., only the largest strongly connected part is kept. There are no labels, so there is one such part.

import type { ClipStretch, MotionGraph } from '../../../components/values/motion-graph.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { periodOf } from './motion-graph.ts';
import { networkOf } from './network.ts';

export interface PrunedGraph {
  /** The same clips, with only the transitions that a walk can take again and again. */
  readonly graph: MotionGraph;
  /** What a walk can play. There is none if nothing leads back to itself. */
  readonly kept: readonly ClipStretch[];
  /** The rest of the clips: dead ends, beginnings that nothing leads back to, and islands. */
  readonly pruned: readonly ClipStretch[];
  /** How many were taken out. */
  readonly prunedTransitions: number;
}

/** A blend gives a clip's outermost frames no weight. That is no loss to tell of. */
const SLIVER_SECONDS = 0.05;

/** Takes out the transitions that lead to a dead end or come from one, and tells what can no longer be played. */
export function pruneGraph(graph: MotionGraph): PrunedGraph {
  const network = networkOf(graph);
  const played = new Set(network.core);
  network.kept.forEach((stays, i) => {
    for (const { from, to } of stays ? network.inside(i).map(network.mixtureOf) : []) played.add(from).add(to);
  });
  const [kept, pruned]: ClipStretch[][] = [[], []];
  graph.clips.forEach((own, clip) => {
    const [period, last] = [periodOf(own), own.frameCount - 1];
    const has = (frame: number) => frame >= 0 && frame < period && played.has(network.firsts[clip] + frame);
    const sliver = Math.ceil(SLIVER_SECONDS * own.fps);
    const plays = (frame: number) => has(frame) || has(clamp(frame, sliver, period - 1 - sliver));
    for (let start = 0, end = 1; end <= period; end++) {
      if (end < period && plays(end) === plays(start)) continue;
      (plays(start) ? kept : pruned).push({ clip, from: start / own.fps, to: Math.min(end, last) / own.fps });
      start = end;
    }
  });
  const transitions = graph.transitions.filter((_, i) => network.kept[i]);
  const prunedTransitions = graph.transitions.length - transitions.length;
  return { graph: { ...graph, transitions }, kept, pruned, prunedTransitions };
}
