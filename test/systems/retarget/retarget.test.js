import { expect, test } from 'vitest';
import {
  atTimes,
  expectNear,
  gapBetween,
  headingOf,
  largestStep,
  positionsOf,
  timesUpTo,
} from '../../support/measure.js';
import { endToEnd, line, staged, swing } from '../../support/skeletons.js';

const [source, target] = [line('s', 1), line('t', 1)];
const clip = swing(source, { s1: 100 });

test.each([
  ['between frames', {}, { 0.01: 1, 0.505: 50.5 }],
  ['a loop is back at its start at its end', {}, { 0.99: 99, 1: 0, 7.25: 25, '-0.25': 75 }],
  ['without a loop it holds its ends', { loop: false }, { '-3': 0, 1: 100, 9: 100 }],
  ['a late start', { start: 2, loop: false }, { 1: 0, 2.5: 50 }],
  ['a negative start', { start: -0.3 }, { 0: 30, 0.8: 10 }],
  ['twice the speed', { speed: 2 }, { 0.2: 40, 0.6: 20 }],
  ['backwards', { speed: -1 }, { 0.2: 80, 1.7: 30 }],
  ['backwards without a loop', { speed: -1, start: 1, loop: false }, { 0: 100, 0.4: 60, 2: 0 }],
  ['no speed', { speed: 0 }, { 0.5: 0 }],
  ['a day on', {}, { 86400.25: 25 }],
])('%s', (_, options, headings) => {
  const { stage, puppet } = staged(target);
  puppet.play(clip, { mapping: endToEnd(source, target), ...options });
  const times = Object.keys(headings).map(Number);
  expectNear(
    atTimes(stage, times, () => headingOf(puppet, 't1')),
    Object.values(headings),
  );
});

test('a clip that was not made to loop eases into its start under an automatic mapping', () => {
  const { stage, puppet } = staged(line('t', 2));
  puppet.play(clip);
  const poses = atTimes(stage, timesUpTo(2, 240), () => positionsOf(puppet));
  expect(largestStep(poses)).toBeLessThan(gapBetween(poses[0], poses[85]) / 5);
});
