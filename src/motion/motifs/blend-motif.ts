// A motif is a space of motions: its occurrences are aligned from end to end, and mixed by any weights.
import type { Clip } from '../../../components/values/clip.ts';
import { sum } from '../../../systems/kinematics/scalar.ts';
import { checkClip } from '../../check-values.ts';
import { checkList, checkNumber } from '../../checks.ts';
import { badArgument } from '../../errors.ts';
import { blended, register } from '../blending/registration.ts';
import { sliceFrames } from '../kit/frames.ts';
import type { MotifGraph } from './find-motifs.ts';

/** One occurrence may count this many times as much as all together, or as far against them. */
const MOST_WEIGHT = 4;

/** Each occurrence of the motif at this index, as it was recorded. */
export function motifClips(graph: MotifGraph, motif: number): Clip[] {
  checkList('graph.motifs', graph?.motifs);
  if (graph.motifs.length === 0) throw badArgument('graph', 'has no motifs: nothing in its clips comes twice');
  if (!Number.isInteger(motif) || !graph.motifs[motif])
    throw badArgument('motif', `must be the index of one of the ${graph.motifs.length} motifs, but is ${motif}`);
  return graph.motifs[motif].occurrences.map(({ clip, from, to }) => {
    const { starter: _, idle: __, ...own } = graph.clips[clip];
    return sliceFrames(own, Math.round(from * own.fps), Math.round(to * own.fps));
  });
}

/** One weight for each occurrence. They are scaled to add up to 1. Without them it is the mean: the move as it usually goes. */
export function blendMotif(graph: MotifGraph, motif: number, weights?: readonly number[]): Clip {
  const clips = motifClips(graph, motif);
  for (const clip of clips) checkClip(clip, 'graph.clips');
  const given = weights ?? clips.map(() => 1);
  checkList('weights', given);
  if (given.length !== clips.length) throw badArgument('weights', `must have ${clips.length} items, one an occurrence`);
  for (const [i, weight] of given.entries()) checkNumber(`weights[${i}]`, weight);
  const total = sum(given);
  if (!(total > 0) || given.some((weight) => Math.abs(weight) > MOST_WEIGHT * total))
    throw badArgument('weights', `must have a sum above 0, and none more than ${MOST_WEIGHT} times as large`);
  return blended(
    register(clips, 'both'),
    given.map((weight) => weight / total),
  );
}
