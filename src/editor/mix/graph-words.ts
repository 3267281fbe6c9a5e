// A motion graph in words, which calls a transition a link.

import type { ClipMoment, ClipStretch } from '../../../components/values/motion-graph.ts';
import { sum } from '../../../systems/kinematics/scalar.ts';
import type { PrunedGraph } from '../../motion/graph/prune-graph.ts';
import { counted } from '../../wording.ts';

/** Cut in the middle, since takes of one kind differ at the end. */
export function shortened(label: string, most: number): string {
  const letters = [...label];
  if (letters.length <= most) return label;
  const tail = Math.floor((most - 1) / 2);
  return `${letters.slice(0, most - 1 - tail).join('')}…${letters.slice(letters.length - tail).join('')}`;
}

export const momentInWords = ({ clip, time }: ClipMoment, labels: readonly string[]): string =>
  `${labels[clip]} at ${time.toFixed(1)} s`;

export function prunedInWords(
  { graph, kept, pruned, prunedTransitions }: PrunedGraph,
  labels: readonly string[],
): string {
  if (graph.clips.every(({ frameCount }) => frameCount === 1)) return 'A single pose leads nowhere. Choose a motion.';
  if (kept.length === 0)
    return 'Nothing leads back to itself, so it would soon be stuck. Loosen the links, or add one.';
  const inWords = ({ from, to }: ClipStretch) => `${from.toFixed(1)}–${to.toFixed(1)} s`;
  const lost = labels.flatMap((label, clip) => {
    const own = pruned.filter((stretch) => stretch.clip === clip);
    if (own.length === 0) return [];
    return kept.some((stretch) => stretch.clip === clip)
      ? `${own.map(inWords).join(' and ')} of ${label}`
      : `all of ${label}`;
  });
  if (prunedTransitions > 0) lost.push(counted(prunedTransitions, 'link'));
  const seconds = sum(kept.map(({ from, to }) => to - from)).toFixed(1);
  const rest = lost.length > 0 ? `Left out, as dead ends: ${lost.join(', ')}.` : 'Nothing is left out.';
  return `${seconds} s of motion and ${counted(graph.transitions.length, 'link')}. ${rest}`;
}
