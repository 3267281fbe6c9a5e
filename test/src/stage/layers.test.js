import { describe, expect, test } from 'vitest';
import { atTimes, errorOf, expectNear, headingOf, largestStep, positionOf, timesUpTo } from '../../support/measure.js';
import { clipOf, endToEnd, line, staged, swing, turned } from '../../support/skeletons.js';

const [SOURCE, ARM] = [line('s', 2), line('a', 2)];
const mapping = endToEnd(SOURCE, ARM);
const SWING = swing(SOURCE, { s1: 60, s2: 100 });
/** It is at this turn from its first thirtieth of a second on. */
const held = (degrees) => clipOf(SOURCE, 1, (t) => turned(SOURCE, { s1: t > 0 ? degrees : 0 }));

function playing(...clips) {
  const { stage, puppet } = staged(ARM);
  const tracks = clips.map((clip) =>
    puppet.play(clip, { mapping, loop: clip === SWING, start: clip === SWING ? 0 : -9 }),
  );
  const at = (times, bone = 'a1') => atTimes(stage, times, () => headingOf(puppet, bone));
  return { stage, puppet, tracks, at };
}

describe('layers', () => {
  test.each([
    [{ weight: 0.5 }, 35],
    [{ weight: 2 }, 80],
    [{ weight: -1 }, -10],
    [{ additive: true }, 70],
    [{ additive: true, weight: -0.5 }, -5],
    [{ mask: ['a2'] }, 20],
  ])('50° over 20° with %o gives %d°', (layer, expected) => {
    const { tracks, at } = playing(held(20), held(50));
    tracks[1].setLayer(layer);
    expectNear(at([0]), [expected]);
  });

  test('keys of weight multiply it, and go along when the track moves', () => {
    const { tracks, at } = playing(held(80));
    tracks[0].setLayer({ weight: 0.5 });
    for (const time of [0, 2]) tracks[0].curve('weight').set(time, { time, interpolation: 'linear' });
    tracks[0].move(1);
    expectNear(at([1, 2, 3]), [0, 40, 80]);
  });

  test('a mask follows its bones through a split and a cut', () => {
    const { puppet, tracks, at } = playing(SWING);
    tracks[0].setLayer({ mask: ['a2'] });
    expectNear(at([0.5], 'a2'), [20]);
    const middle = puppet.insertJoint('a2', 0.5);
    expect(tracks[0].mask).toEqual([middle, 'a2']);
    const [, tip] = puppet.cut([105, -50], [105, 90]);
    expect(tip.tracks[0].mask).toEqual(['a2']);
  });

  test('mute, solo and order', () => {
    const { tracks, at } = playing(held(10), held(20), held(30));
    tracks[2].setMuted(true);
    expectNear(at([0]), [20]);
    tracks[0].setSolo(true);
    expectNear(at([0]), [10]);
    tracks[0].setSolo(false);
    tracks[1].reorder(0);
    expectNear(at([0]), [10]);
  });
});

describe('in time', () => {
  const TIMES = timesUpTo(2.9, 29);

  test('a split changes nothing, and each half can then be moved', () => {
    const { tracks, at } = playing(SWING);
    const before = at(TIMES);
    const second = tracks[0].split(1.5);
    expect(at(TIMES)).toEqual(before);
    second.move(1);
    expectNear(at([1.2, 2, 2.8]), [12, 0, 48]);
  });

  test('repeat ends after its rounds, softly, and a duplicate follows on', () => {
    const { tracks, at } = playing(SWING);
    tracks[0].repeat(2.5);
    expect(tracks[0].span).toEqual({ from: 0, to: 2.5 });
    expectNear(at([-0.5, 0.1, 2.25, 2.6]), [0, 6, 15, 0]);
    expect(largestStep(at(timesUpTo(0.4, 24).map((t) => t + 2.2)))).toBeLessThan(6);
    expect(tracks[0].duplicate().span).toEqual({ from: 2.5, to: 5 });
    expectNear(at([2.49, 2.75]), [29.4, 15]);
  });

  test('reverse and stretch keep a trimmed track in its place', () => {
    const { tracks, at } = playing(SWING);
    tracks[0].trim({ from: 1.1, to: 1.9 });
    tracks[0].reverse();
    expectNear(at([1.3, 1.7]), [42, 18]);
    tracks[0].stretch(2);
    expectNear(Object.values(tracks[0].span), [1.1, 2.7], 1e-9);
    expectNear(at([1.5, 2.3]), [42, 18]);
  });

  test.each([0, 1])('overlapping tracks cross-fade, with track %d first in time', (first) => {
    const { tracks, at } = playing(...(first ? [held(60), held(20)] : [held(20), held(60)]));
    tracks[first].trim({ from: 0, to: 3 });
    tracks[1 - first].trim({ from: 1, to: 5 });
    expectNear(at([1, 1.5, 2, 2.95, 3.5]), [20, 26.25, 40, 59.93, 60]);
  });

  test('no edit leaves a track without length', () => {
    const { stage, tracks, puppet } = playing(SWING);
    tracks[0].trim({ from: 1, to: 2 });
    const still = puppet.play(
      clipOf(SOURCE, 0, () => turned(SOURCE, {})),
      { mapping },
    );
    for (const call of [
      () => tracks[0].trim({ to: 1 }),
      () => tracks[0].split(2),
      () => tracks[0].repeat(0),
      () => still.repeat(3),
    ])
      expect(errorOf(call).message).toMatch(/no length/);
    still.reverse();
    still.duplicate();
    stage.seek(1.5);
    expect(headingOf(puppet, 'a2')).toBeCloseTo(0);
  });
});

describe('out of the picture, and at the root', () => {
  const [BONE, TARGET] = [line('s', 1), line('t', 1)];
  const posedBy = (...ends) => {
    const { stage, puppet } = staged(TARGET);
    const tracks = ends.map((end) =>
      puppet.play(
        clipOf(BONE, 1, (t) => [[0, 0, 0], end((t * Math.PI) / 2)]),
        { mapping: endToEnd(BONE, TARGET), loop: false },
      ),
    );
    return { stage, puppet, tracks };
  };

  test("an additive turn applies after those below it, in the puppet's axes", () => {
    const { stage, puppet, tracks } = posedBy(
      (angle) => [Math.cos(angle), Math.sin(angle), 0],
      (angle) => [Math.cos(angle), 0, Math.sin(angle)],
    );
    tracks[1].setLayer({ additive: true });
    stage.seek(1);
    // It hangs down, on the axis of the second turn. The other order would leave it pointing away.
    expectNear(positionOf(puppet, 't1'), [0, 120, 0]);
  });

  test("a mask without the root leaves out the clip's travel", () => {
    const { stage, puppet } = staged(SOURCE);
    const track = puppet.play(
      clipOf(SOURCE, 1, (t) => turned(SOURCE, { s2: 90 * t }, [50 * t, 0, 0])),
      { loop: false },
    );
    stage.seek(1);
    expectNear(positionOf(puppet, 's0'), [50, 0, 0]);
    track.setLayer({ mask: ['s2'] });
    expectNear([...positionOf(puppet, 's0'), headingOf(puppet, 's2')], [0, 0, 0, 90]);
  });
});

test('keys of weight keep their place in a track whose speed changes', () => {
  const { tracks, at } = playing(held(80));
  tracks[0].retime({ start: 0 });
  for (const time of [1, 3]) tracks[0].curve('weight').set((time - 1) / 2, { time, interpolation: 'linear' });
  tracks[0].retime({ speed: 2 });
  expectNear(at([0.5, 1, 1.5]), [0, 40, 80]);
});
