// Editing a motion graph by hand.

import type { ClipMoment, MotionGraph } from '../../../components/values/motion-graph.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { checkGraph, checkMoment, halfBlendOf, periodOf } from './motion-graph.ts';

const same = (a: ClipMoment, b: ClipMoment): boolean => a.clip === b.clip && a.time === b.time;

/** The graph with one more transition, the last, however unlike its ends. Each moves to a frame with room for the blend. */
export function addTransition(graph: MotionGraph, from: ClipMoment, to: ClipMoment): MotionGraph {
  checkGraph(graph);
  const [start, end] = Object.entries({ from, to }).map(([argument, moment]): ClipMoment => {
    checkMoment(argument, moment, graph.clips);
    const clip = graph.clips[moment.clip];
    const [frame, last] = [Math.round(moment.time * clip.fps), clip.frameCount - 1];
    const margin = Math.min(halfBlendOf(graph), Math.floor(last / 2));
    const placed = clip.cyclic ? frame % periodOf(clip) : clamp(frame, margin, last - margin);
    return { clip: moment.clip, time: placed / clip.fps };
  });
  if (same(start, end)) throw new AniMeshError('impossible', 'A transition must lead to another moment than its own');
  const others = graph.transitions.filter((other) => !(same(other.from, start) && same(other.to, end)));
  return { ...graph, transitions: [...others, { from: start, to: end }] };
}

/** The graph without the transition at this index. */
export function removeTransition(graph: MotionGraph, index: number): MotionGraph {
  checkGraph(graph);
  if (!Number.isInteger(index) || !graph.transitions[index])
    throw badArgument('index', `must be that of one of the ${graph.transitions.length} transitions, but is ${index}`);
  return { ...graph, transitions: graph.transitions.toSpliced(index, 1) };
}
