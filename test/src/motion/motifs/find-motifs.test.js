import { expect, test } from 'vitest';
import { secondsOfClip, sliceFrames } from '../../../../src/motion/kit/frames.ts';
import { positionIn, worldFrames } from '../../../../src/motion/kit/world.ts';
import { blendMotif, motifClips } from '../../../../src/motion/motifs/blend-motif.ts';
import { findMotifs } from '../../../../src/motion/motifs/find-motifs.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { personAt, personClip, standing, walk, wave } from '../../../support/person.js';
import { routine } from '../../../support/routine.js';
import { clipOf } from '../../../support/skeletons.js';

// biome-ignore format: a move and its seconds
const SCRIPT = [
  ['left', 1], ['jacks', 1.2], ['kick', 1], ['rest', 1], ['left', 1.6], ['jacks', 0.8], ['right', 1],
  ['kick', 1.5], ['jacks', 1.5], ['left', 0.8], ['rest', 0.6], ['kick', 0.8], ['left', 1.2],
];
const near = (a, b) => Math.abs(a - b) < 0.4;

test.each([0, 1.5])('finds each move that recurs, at any tempo, with a jitter of %d', (jitter) => {
  const { clip, parts } = routine(SCRIPT, jitter);
  const { motifs, edges } = findMotifs(clip);
  const moves = motifs.map(({ occurrences }) =>
    occurrences.map(({ from, to }) => parts.find((part) => near(part.start, from) && near(part.end, to))?.name),
  );
  expect(moves.map((names) => names.join()).sort()).toEqual([
    'jacks,jacks,jacks',
    'kick,kick,kick',
    'left,left,left,left',
  ]);
  const followed = Object.fromEntries(edges.map(({ from, to, count }) => [`${moves[from][0]} ${moves[to][0]}`, count]));
  expect(followed).toEqual({
    'left jacks': 2,
    'jacks kick': 2,
    'kick left': 2,
    'kick jacks': 1,
    'jacks left': 1,
    'left kick': 1,
  });
});

test('the motif of a walk is one stride, which follows itself', () => {
  const uneven = (time) => personAt(walk, time + 0.2 * Math.sin(0.9 * time)).map(({ position }) => position);
  const { motifs, edges } = findMotifs(clipOf(personAt(standing), 12, uneven));
  expect(motifs).toHaveLength(1);
  expect(motifs[0].occurrences.length).toBeGreaterThanOrEqual(10);
  expect(edges).toEqual([{ from: 0, to: 0, count: motifs[0].occurrences.length - 1 }]);
});

test('a move is found across clips in other units, and nothing follows across them', () => {
  const { motifs, edges } = findMotifs([
    routine([['left', 1.5]]).clip,
    personClip(wave(-1), { unit: 0.01, facing: 40 }),
  ]);
  expect(motifs[0].occurrences.map(({ clip }) => clip)).toEqual([0, 1, 1]);
  expect(edges).toEqual([{ from: 0, to: 0, count: 1 }]);
});

test('occurrences are blended in step, so the mean of a quick wave and a slow one is a full wave', () => {
  const found = findMotifs(routine(SCRIPT).clip);
  const motif = found.motifs.findIndex(({ occurrences }) => occurrences.length === 4);
  const lengths = motifClips(found, motif).map(secondsOfClip);
  const blend = blendMotif(found, motif);
  const [world, hand] = [worldFrames(blend), blend.skeleton.findIndex(({ name }) => name === 'leftHand')];
  expect(Math.min(...range(blend.frameCount).map((frame) => positionIn(world, frame, hand)[1]))).toBeLessThan(-183);
  expect(secondsOfClip(blend)).toBeGreaterThan(Math.min(...lengths));
  expect(secondsOfClip(blend)).toBeLessThan(Math.max(...lengths));
  expect(secondsOfClip(blendMotif(found, motif, [0, 2, 0, 0]))).toBeCloseTo(lengths[1], 1);
  expect(() => blendMotif(found, motif, [1])).toThrow('must have 4 items');
  expect(() => blendMotif(found, motif, [1, -1, 0, 0])).toThrow('sum above 0');
  expect(() => blendMotif(found, 9)).toThrow('one of the 3 motifs');
  expect(() => blendMotif({ ...found, motifs: [] }, 0)).toThrow('has no motifs');
});

test('nothing recurs in one frame, in stillness, in jitter, or in moves that are all different', () => {
  const once = routine(['left', 'kick', 'right'].map((name) => [name, 1])).clip;
  for (const clip of [sliceFrames(once, 0, 0), personClip(standing), routine([['rest', 8]], 1.5).clip, once])
    expect(findMotifs(clip).motifs).toEqual([]);
});

test('bad input is named, and a search can be aborted', () => {
  const clip = personClip(standing);
  expect(() => findMotifs(undefined)).toThrow('clips[0] must be a clip');
  expect(() => findMotifs(clip, { shortest: 2, longest: 1 })).toThrow('longest must be at least 2');
  expect(() => findMotifs(clip, { signal: AbortSignal.abort(new Error('enough')) })).toThrow('enough');
});
