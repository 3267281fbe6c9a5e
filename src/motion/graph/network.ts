// A graph, pose by pose. Its nodes are numbers: first the frames of all clips in turn, then those inside each transition.

import type { ClipMoment, MotionGraph } from '../../../components/values/motion-graph.ts';
import { clamp, range, smoothstep } from '../../../systems/kinematics/scalar.ts';
import { checkGraph, halfBlendOf, periodOf } from './motion-graph.ts';
import { strongParts } from './strong-parts.ts';

/** `share` of the way from one frame to another. Both count through all clips. */
export interface Mixture {
  readonly from: number;
  readonly to: number;
  readonly share: number;
}

export interface Network {
  /** Each clip's first frame. */
  readonly firsts: readonly number[];
  /** The frames of the largest part in which each leads to all. It is empty if nothing leads back to itself. */
  readonly core: readonly number[];
  /** For each transition, whether it stays in the core. */
  readonly kept: readonly boolean[];
  /** The nodes of a transition, and the frame that it ends on. */
  inside(transition: number): number[];
  /** What may follow a node without leaving the core. Playing on comes first. */
  after(node: number): readonly number[];
  /** The frame that a node is, or that its transition ends on. */
  landing(node: number): number;
  mixtureOf(node: number): Mixture;
}

function largestPart(next: readonly (readonly number[])[]): boolean[] {
  const parts = strongParts(next);
  const sizes = new Int32Array(next.length);
  // A frame that leads nowhere in its own part is a part of one, with no loop.
  for (const [frame, part] of parts.entries()) if (next[frame].some((other) => parts[other] === part)) sizes[part]++;
  const largest = sizes.reduce((best, size, part) => (size > sizes[best] ? part : best), 0);
  return Array.from(parts, (part) => part === largest && sizes[part] > 0);
}

export function networkOf(graph: MotionGraph): Network {
  checkGraph(graph);
  const { clips, transitions } = graph;
  const half = halfBlendOf(graph);
  const firsts: number[] = [];
  const onward: number[][] = [];
  for (const clip of clips) {
    const [first, period] = [onward.length, periodOf(clip)];
    firsts.push(first);
    for (let frame = 1; frame <= clip.frameCount; frame++)
      onward.push(frame < period ? [first + frame] : frame === period && clip.cyclic ? [first] : []);
  }
  function frameAt({ clip, time }: ClipMoment, later: number): number {
    const [frame, period] = [Math.round(time * clips[clip].fps) + later, periodOf(clips[clip])];
    return firsts[clip] + (clips[clip].cyclic ? ((frame % period) + period) % period : clamp(frame, 0, period - 1));
  }

  const [leaves, lands] = [
    transitions.map(({ from }) => frameAt(from, -half)),
    transitions.map(({ to }) => frameAt(to, half)),
  ];
  const next = onward.map((frames) => [...frames]);
  for (const [i, frame] of leaves.entries()) next[frame].push(lands[i]);
  const inCore = largestPart(next);
  const kept = leaves.map((frame, i) => inCore[frame] && inCore[lands[i]]);

  const [frameCount, length] = [onward.length, 2 * half - 1];
  const choices = onward.map((frames) => frames.filter((frame) => inCore[frame]));
  for (const [i, frame] of leaves.entries()) if (kept[i]) choices[frame].push(frameCount + i * length);
  const transitionOf = (node: number) => Math.floor((node - frameCount) / length);
  const phaseOf = (node: number) => ((node - frameCount) % length) + 1;
  return {
    firsts,
    core: range(frameCount).filter((frame) => inCore[frame]),
    kept,
    inside: (i) => [...range(length).map((k) => frameCount + i * length + k), lands[i]],
    after: (node) =>
      node < frameCount ? choices[node] : [phaseOf(node) < length ? node + 1 : lands[transitionOf(node)]],
    landing: (node) => (node < frameCount ? node : lands[transitionOf(node)]),
    mixtureOf(node) {
      if (node < frameCount) return { from: node, to: node, share: 0 };
      const [{ from, to }, later] = [transitions[transitionOf(node)], phaseOf(node) - half];
      return { from: frameAt(from, later), to: frameAt(to, later), share: smoothstep(-half, half, later) };
    },
  };
}
