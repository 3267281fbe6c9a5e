import { expect, test } from 'vitest';
import {
  atTimes,
  errorOf,
  expectNear,
  headingOf,
  headingsOf,
  largestStep,
  positionsOf,
  timesUpTo,
} from '../../support/measure.js';
import { clipOf, endToEnd, fork, line, staged, swing, turned } from '../../support/skeletons.js';

const [source, target] = [line('s', 2), line('t', 2)];
/** The upper bone turns by 20°, and the lower by 40° more. */
const clip = swing(source, { s1: 20, s2: 60 });

const TUNINGS = [
  [{}, [20, 60]],
  [{ mirror: true }, [-20, -60]],
  [{ reverse: true }, [40, 60]],
  [{ strength: 0.5 }, [10, 30]],
  [{ strength: 2, mirror: true, reverse: true }, [-80, -120]],
  [{ phase: 0.25 }, [15, 45]],
];

test.each(TUNINGS)('a chain with %o, given at first or tuned later, turns by %o', (tuning, headings) => {
  const { stage, puppet } = staged(target);
  const [pair] = endToEnd(source, target);
  const given = puppet.play(clip, { mapping: [{ ...pair, ...tuning }], loop: false });
  stage.seek(1);
  expectNear(headingsOf(puppet), headings);
  given.remove();
  const track = puppet.play(clip, { mapping: [pair], loop: false });
  track.tune(0, tuning);
  expectNear(headingsOf(puppet), headings);
  expect(track.mapping[0]).toMatchObject(tuning);
  puppet.insertJoint('t1', 0.5);
  expectNear(headingOf(puppet, 't2'), headings[1]);
  stage.undo();
  stage.undo();
  expectNear(headingsOf(puppet), [20, 60]);
});

test('curl shares one bone’s swing among the joints', () => {
  const [bone, tentacle] = [line('s', 1), line('t', 3)];
  const { stage, puppet } = staged(tentacle);
  puppet.play(swing(bone, { s1: 90 }), { mapping: endToEnd(bone, tentacle), loop: false }).tune(0, { curl: 1 });
  stage.seek(1);
  expectNear(headingsOf(puppet), [30, 60, 90]);
});

test('a reversed chain does not pop as its source swings right round', () => {
  const long = line('t', 5);
  const { stage, puppet } = staged(long);
  const spin = clipOf(source, 4, (t) => turned(source, { s1: 90 * t, s2: 90 * t + 20 }));
  puppet.play(spin, { mapping: [{ ...endToEnd(source, long)[0], reverse: true }], loop: false });
  expect(largestStep(atTimes(stage, timesUpTo(4, 480), () => positionsOf(puppet)))).toBeLessThan(6);
});

test('one source chain drives many, each with its phase, round the end of the loop and through a cut', () => {
  const { stage, puppet } = staged(fork());
  const wag = clipOf(source, 2, (t) => turned(source, { s1: 30 * Math.sin(Math.PI * t) }));
  const from = ['s0', 's2'];
  puppet.play(wag, {
    mapping: [
      { from, to: ['chest', 'leftHand'] },
      { from, to: ['chest', 'rightHand'], phase: 0.25 },
    ],
  });
  const times = timesUpTo(3, 30);
  const lagging = times.map((t) => 30 * Math.sin(Math.PI * (t - 0.5)));
  expectNear(
    atTimes(stage, times, () => headingOf(puppet, 'rightHand')),
    lagging,
    0.1,
  );
  stage.seek(0.5);
  const piece = puppet.sever('rightElbow');
  expectNear(
    atTimes(stage, times, () => headingOf(piece, 'rightHand')),
    lagging,
    0.1,
  );
});

test('retime shifts and stretches a track', () => {
  const { stage, puppet } = staged(target);
  const track = puppet.play(clip, { mapping: endToEnd(source, target) });
  track.retime({ start: 1, speed: 0.5 });
  stage.seek(2);
  expectNear(headingsOf(puppet), [10, 30]);
  expect([track.start, track.speed, track.seconds]).toEqual([1, 0.5, 2]);
});

test.each([
  ['chain', (track) => track.tune(1, {})],
  ['strength', (track) => track.tune(0, { strength: Number.NaN })],
  ['mirror', (track) => track.tune(0, { mirror: 1 })],
  ['speed', (track) => track.retime({ speed: 'fast' })],
])('a bad %s is named, and changes nothing', (argument, call) => {
  const { stage, puppet } = staged(target);
  const track = puppet.play(clip, { mapping: endToEnd(source, target) });
  expect(errorOf(() => call(track)).argument).toBe(argument);
  stage.undo();
  expect(puppet.tracks).toEqual([]);
});
