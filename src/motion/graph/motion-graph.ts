import type { Clip } from '../../../components/values/clip.ts';
import type { ClipMoment, MotionGraph } from '../../../components/values/motion-graph.ts';
import { checkClip } from '../../check-values.ts';
import { checkList, checkNumber } from '../../checks.ts';
import { badArgument } from '../../errors.ts';
import { secondsOfClip } from '../kit/frames.ts';

export const MOST_BLEND_SECONDS = 2;

/** Frames of a blend on either side of its middle. */
export const halfBlendOf = ({ clips, blendSeconds }: Omit<MotionGraph, 'transitions'>): number =>
  Math.max(1, Math.round((blendSeconds * clips[0].fps) / 2));

/** The frames that differ. The last of a cyclic clip is its first again. */
export const periodOf = ({ cyclic, frameCount }: Clip): number => (cyclic ? Math.max(1, frameCount - 1) : frameCount);

export function checkMoment(argument: string, moment: ClipMoment, clips: readonly Clip[]): void {
  if (!Number.isInteger(moment?.clip) || !clips[moment.clip])
    throw badArgument(`${argument}.clip`, `must be the index of a clip, from 0 to ${clips.length - 1}`);
  checkNumber(`${argument}.time`, moment.time, 0, secondsOfClip(clips[moment.clip]));
}

/** All but the clips' numbers, which only what plays them needs to read. */
export function checkGraph(graph: MotionGraph): void {
  checkList('graph.clips', graph?.clips, 1);
  checkList('graph.transitions', graph.transitions);
  checkNumber('graph.blendSeconds', graph.blendSeconds, 0, MOST_BLEND_SECONDS);
  const [first] = graph.clips;
  graph.clips.forEach((clip, i) => {
    checkClip({ ...clip, channels: clip?.channels?.map(() => ({})) }, `graph.clips[${i}]`);
    if (clip.fps !== first.fps || clip.skeleton.length !== first.skeleton.length)
      throw badArgument(`graph.clips[${i}]`, 'must have the skeleton and the rate of the first');
  });
  graph.transitions.forEach((transition, i) => {
    checkMoment(`graph.transitions[${i}].from`, transition?.from, graph.clips);
    checkMoment(`graph.transitions[${i}].to`, transition.to, graph.clips);
  });
}
