import { expect, test } from 'vitest';
import { prunedInWords, shortened } from '../../../src/editor/mix/graph-words.ts';
import { pruneGraph } from '../../../src/motion/graph/prune-graph.ts';
import { personClip, walk } from '../../support/person.js';

const link = (from, start, to, end) => ({ from: { clip: from, time: start }, to: { clip: to, time: end } });
const wordsFor = (...transitions) =>
  prunedInWords(pruneGraph({ clips: [walk, walk].map((move) => personClip(move)), transitions, blendSeconds: 0.2 }), [
    'stroll',
    'march',
  ]);

test('what was pruned is named by clip and time', () => {
  expect(wordsFor(link(0, 1.5, 0, 0.5), link(0, 1, 1, 1))).toBe(
    '1.2 s of motion and 1 link. Left out, as dead ends: 0.0–0.4 s and 1.6–2.0 s of stroll, all of march, 1 link.',
  );
  expect(wordsFor(link(0, 1.9, 1, 0.1), link(1, 1.9, 0, 0.1))).toContain('Nothing is left out');
  expect(wordsFor()).toContain('Nothing leads back');
});

test('a long name is cut in the middle', () => {
  const names = ['walk', 'a long walk home', 'a long walk home 2'];
  expect(names.map((name) => shortened(name, 8))).toEqual(['walk', 'a lo…ome', 'a lo…e 2']);
});
