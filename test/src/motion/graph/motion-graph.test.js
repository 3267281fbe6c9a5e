import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildMotionGraph } from '../../../../src/motion/graph/build-motion-graph.ts';
import { addTransition, removeTransition } from '../../../../src/motion/graph/edit-graph.ts';
import { findMinima } from '../../../../src/motion/graph/minima.ts';
import { pruneGraph } from '../../../../src/motion/graph/prune-graph.ts';
import { samplesOf } from '../../../../src/motion/graph/samples.ts';
import { strongParts } from '../../../../src/motion/graph/strong-parts.ts';
import { sliceFrames } from '../../../../src/motion/kit/frames.ts';
import { unlikeness } from '../../../../src/motion/kit/likeness.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { personClip, standing, tPose, walk } from '../../../support/person.js';
import { routine } from '../../../support/routine.js';

const at = (clip, time) => ({ clip, time });
const walking = personClip(walk);

describe('building', () => {
  test('a walk runs into itself one stride away, and into itself turned and in other units', () => {
    const other = personClip(walk, { facing: 70, unit: 0.01, rename: (name) => `my ${name}` });
    const { clips, transitions } = buildMotionGraph([walking, other], { threshold: 0.02 });
    expect(clips[1].skeleton).toBe(walking.skeleton);
    expect(new Set(transitions.map(({ from, to }) => `${from.clip}${to.clip}`)).size).toBe(4);
    for (const { from, to } of transitions) {
      const jump = to.time - from.time;
      expect(jump).toBeCloseTo(Math.round(jump), 1);
      if (from.clip === to.clip) expect(Math.abs(jump)).toBeCloseTo(1, 1);
    }
  });

  test('the threshold decides whether unlike clips meet', () => {
    const meet = (threshold) =>
      buildMotionGraph([walking, personClip(tPose)], { threshold }).transitions.some(
        ({ from, to }) => from.clip !== to.clip,
      );
    expect([meet(0.05), meet(0.5)]).toEqual([false, true]);
  });

  test('skipping finds the minima of the whole table', () => {
    const script = range(12).map((i) => [['left', 'jacks', 'kick'][i % 3], 0.8 + 0.13 * (i % 5)]);
    const samples = samplesOf([routine(script, 0.5).clip], 0, 1);
    const all = range(samples.frames.length);
    const table = all.map((i) => all.map((j) => Math.sqrt(unlikeness(samples.features, i, samples.features, j))));
    const isLowest = (i, j) => [-1, 0, 1].every((a) => [-1, 0, 1].every((b) => !(table[i + a]?.[j + b] < table[i][j])));
    const wanted = all.flatMap((i) =>
      all.filter((j) => j > i && table[i][j] <= 0.06 && isLowest(i, j)).map((j) => `${i} ${j}`),
    );
    const found = [];
    findMinima(
      samples,
      0.06,
      (i, j) => found.push(`${i} ${j}`),
      () => {},
    );
    expect(wanted.length).toBeGreaterThan(50);
    expect(found.sort()).toEqual(wanted.sort());
  });

  test('it reports its progress, and stops when it is aborted', () => {
    const shares = [];
    buildMotionGraph(walking, { onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted());
    expect(shares.at(-1)).toBe(1);
    const job = new AbortController();
    expect(() =>
      buildMotionGraph(walking, { signal: job.signal, onProgress: () => job.abort(new Error('enough')) }),
    ).toThrow('enough');
  });

  test('one frame has no loop, a still pose has, and bad input is named', () => {
    expect(pruneGraph(buildMotionGraph(sliceFrames(walking, 0, 0))).kept).toEqual([]);
    expect(pruneGraph(buildMotionGraph(personClip(standing))).kept).not.toEqual([]);
    expect(() => buildMotionGraph([])).toThrow('clips must have at least 1');
    expect(() => buildMotionGraph([walking, {}])).toThrow('clips[1] must be a clip');
    expect(() => buildMotionGraph(walking, { threshold: NaN })).toThrow('threshold');
    expect(() => buildMotionGraph([walking, { ...walking, fps: 1e-4 }])).toThrow('the limit is 120000');
  });
});

describe('editing and pruning', () => {
  const bare = { clips: [walking, walking], transitions: [], blendSeconds: 0.2 };

  test('a dead end, a beginning and an island are pruned, and told of', () => {
    const looped = addTransition(bare, at(0, 1.5), at(0, 0.5));
    const { graph, kept, pruned, prunedTransitions } = pruneGraph(addTransition(looped, at(0, 1), at(1, 1)));
    expect(graph.transitions).toEqual(looped.transitions);
    expect(prunedTransitions).toBe(1);
    const near = (clip, from, to) => ({ clip, from: expect.closeTo(from, 1), to: expect.closeTo(to, 1) });
    expect(kept).toEqual([near(0, 0.4, 1.6)]);
    expect(pruned).toEqual([near(0, 0, 0.4), near(0, 1.6, 2), near(1, 0, 2)]);
  });

  test('a way back joins a clip, and without it that is lost again', () => {
    const graph = addTransition(addTransition(bare, at(0, 2), at(1, 0)), at(1, 2), at(0, 0));
    expect(graph.transitions[0]).toEqual({ from: at(0, 1.9), to: at(1, 0.1) });
    expect(pruneGraph(structuredClone(graph)).pruned).toEqual([]);
    expect(pruneGraph(removeTransition(graph, 1)).kept).toEqual([]);
    expect(addTransition(graph, at(0, 2), at(1, 0)).transitions).toHaveLength(2);
    expect(bare.transitions).toEqual([]);
  });

  test('a cyclic clip needs no transition', () => {
    const { kept } = pruneGraph({ ...bare, clips: [walking, { ...walking, cyclic: true }] });
    expect(kept).toEqual([{ clip: 1, from: 0, to: 2 }]);
  });

  test('bad edits are refused', () => {
    expect(() => addTransition(bare, at(2, 0), at(0, 0))).toThrow('from.clip');
    expect(() => addTransition(bare, at(0, 0), at(0, 3))).toThrow('to.time must be at most 2');
    expect(() => addTransition(bare, at(0, 1), at(0, 1))).toThrow('another moment');
    expect(() => removeTransition(bare, 0)).toThrow('index');
    expect(() => pruneGraph(null)).toThrow('graph.clips');
  });

  test('two nodes share a part just if each reaches the other', () => {
    const graphs = fc.array(fc.array(fc.nat(9), { maxLength: 2 }), { minLength: 10, maxLength: 10 });
    const holds = (next) => {
      const reach = next.map((_, node) => new Set([node]));
      for (const set of reach) for (const node of set) for (const other of next[node]) set.add(other);
      const parts = strongParts(next);
      return range(10).every((a) =>
        range(10).every((b) => (parts[a] === parts[b]) === (reach[a].has(b) && reach[b].has(a))),
      );
    };
    fc.assert(fc.property(graphs, holds), { seed: 1, numRuns: 300 });
  });
});
