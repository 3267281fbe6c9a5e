import { buildMotionGraph, findMotifs, pathWalk, pruneGraph, randomWalk } from '../../../src/motion/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { longTake } from '../../support/lab.js';
import { figure, millisecondsOf } from '../timing.js';

/** Each has 300 frames. */
const takes = (count) => range(count).map((i) => longTake(299 / 30, 0.8 + (0.5 * i) / count));
/** About half a minute's walk. */
const BENDS = range(61).map((i) => [50 * i, 300 * Math.sin(i / 8)]);

function figuresOf(clips, runs) {
  const graph = buildMotionGraph(clips);
  const work = {
    'build a graph': () => buildMotionGraph(clips),
    'prune it': () => pruneGraph(graph),
    'wander for 30 s': () => randomWalk(graph, { seconds: 30 }),
    'follow a path for 30 s': () => pathWalk(graph, BENDS),
    'find motifs': () => findMotifs(clips),
  };
  return Object.entries(work).map(([name, run]) =>
    figure(
      `${name}, ${300 * clips.length} frames`,
      range(runs).map(() => millisecondsOf(run)),
    ),
  );
}

export const measure = () => [...figuresOf(takes(20), 3), ...figuresOf(takes(200), 1)];
