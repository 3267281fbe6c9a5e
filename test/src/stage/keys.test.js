import { describe, expect, test } from 'vitest';
import { openStage, saveStage } from '../../../src/formats/index.ts';
import { modelFromSkeleton } from '../../../src/index.ts';
import { aboutAxis } from '../../../systems/kinematics/quaternion.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import { atTimes, errorOf, expectNear, headingOf, positionOf, positionsOf } from '../../support/measure.js';
import { endToEnd, fork, line, staged, swing } from '../../support/skeletons.js';

const keyed = (curve, keys, options) => {
  for (const [time, value] of keys) curve.set(value, { time, ...options });
  return curve;
};
const turning = (puppet, bone, keys, interpolation = 'linear') =>
  keyed(
    puppet.curve('joint', bone),
    keys.map(([time, degrees]) => [time, degrees * DEGREE]),
    { interpolation },
  );
const headings = (stage, puppet, bone, times) => atTimes(stage, times, () => headingOf(puppet, bone));
const lookOf = ({ world }) => [...world.components.Look.tint.subarray(4 * world.puppets[0], 4 * world.puppets[0] + 4)];

describe('interpolation', () => {
  test.each([
    ['step', [0, 0, 0, 0, 80, 80]],
    ['linear', [0, 20, 40, 79.96, 80, 80]],
    ['ease', [0, 12.5, 40, 80, 80, 80]],
    ['hermite', [0, 12.5, 40, 80, 80, 80]],
  ])('%s, on a joint and on the position', (interpolation, expected) => {
    const { stage, puppet } = staged(line('a', 2));
    turning(
      puppet,
      'a2',
      [
        [1, 0],
        [3, 80],
      ],
      interpolation,
    );
    keyed(
      puppet.curve('position'),
      [
        [1, [0, 0]],
        [3, [0, 80]],
      ],
      { interpolation },
    );
    const times = [0, 1.5, 2, 2.999, 3, 9];
    expectNear(headings(stage, puppet, 'a2', times), expected);
    expectNear(
      atTimes(stage, times, () => positionOf(puppet, 'a0')[1]),
      expected,
    );
  });

  test('handles give the Hermite cubic, for numbers and for a turn', () => {
    const { stage, puppet } = staged(line('a', 1));
    const [turn, joint] = [puppet.curve('turn'), puppet.curve('joint', 'a1')];
    turn.set(0, { time: 0, slopeOut: [1] });
    turn.set(0.5, { time: 2, slopeIn: [-0.5] });
    joint.set(0, { time: 0, slopeOut: [0, 0, 1] });
    joint.set(0.5, { time: 2, slopeIn: [0, 0, -0.5] });
    const cubic = (s) => (s ** 3 - 2 * s * s + s) * 2 + (3 * s * s - 2 * s ** 3) * 0.5 - (s ** 3 - s * s);
    expectNear(turn.valueAt(0.5), [cubic(0.25)], 1e-6);
    expectNear(
      headings(stage, puppet, 'a1', [0.5, 1.4]),
      [0.25, 0.7].map((s) => (2 * cubic(s)) / DEGREE),
    );
  });

  test('without handles it runs smoothly through a key, and overshoots none', () => {
    const curve = keyed(staged(line('a', 1)).puppet.curve('turn'), [
      [0, 0],
      [1, 1],
      [2, 2],
      [3, 2],
      [4, 0],
    ]);
    expectNear([(curve.valueAt(1.01)[0] - curve.valueAt(0.99)[0]) / 0.02], [1]);
    expect(curve.valueAt(2.5)).toEqual([2]);
  });

  test('an orientation takes the shorter great arc at an even speed, and `turn` can spin', () => {
    const { stage, puppet } = staged(line('a', 1));
    turning(puppet, 'a1', [
      [0, 170],
      [1, -170],
    ]);
    expectNear(headings(stage, puppet, 'a1', [0.25, 0.75]), [175, -175]);
    const axis = [0, Math.SQRT1_2, Math.SQRT1_2];
    const curve = keyed(puppet.curve('joint', 'a1'), [
      [0, aboutAxis(axis, 0)],
      [1, aboutAxis(axis, 2)],
    ]);
    expectNear(curve.valueAt(0.25), aboutAxis(axis, 0.5), 1e-6);
    curve.replace([]);
    keyed(
      puppet.curve('turn'),
      [
        [0, 0],
        [1, 4 * Math.PI],
      ],
      { interpolation: 'linear' },
    );
    expectNear(headings(stage, puppet, 'a1', [0.125, 0.625]), [90, 90]);
  });

  test('colour goes through grey in RGB, and round the hues in HSV', () => {
    const { stage, puppet } = staged(line('a', 1));
    const colour = keyed(
      puppet.curve('colour'),
      [
        [0, 0xff0000],
        [1, 0x0000ff],
        [2, 0xffffff],
      ],
      { interpolation: 'linear' },
    );
    keyed(
      puppet.curve('opacity'),
      [
        [0, 1],
        [1, 0],
      ],
      { interpolation: 'linear' },
    );
    stage.seek(0.5);
    expectNear(lookOf(stage), [0.5, 0, 0.5, 0.5], 1e-6);
    colour.setHsv(true);
    expectNear(lookOf(stage), [1, 0, 1, 0.5], 1e-6);
    expectNear(colour.valueAt(1.5), [0.5, 0.5, 1], 1e-6);
  });
});

test('keys move only their bones, and position, turn and size add to a clip', () => {
  const { stage, puppet } = staged(line('a', 2));
  puppet.play(swing(line('s', 2), { s1: 30, s2: 90 }), { mapping: endToEnd(line('s', 2), line('a', 2)), loop: false });
  turning(puppet, 'a1', [[0, -20]]);
  puppet.curve('turn').set(10 * DEGREE);
  puppet.curve('size').set(2);
  stage.seek(1);
  expectNear([headingOf(puppet, 'a1'), headingOf(puppet, 'a2')], [-10, 50]);
  expectNear(distance(positionOf(puppet, 'a0'), positionOf(puppet, 'a1')), 120);
  expect(puppet.tracks.map((track) => track.keyed)).toEqual([false, true]);
});

test('a key at the time of another replaces it, each edit is one step, and the last key takes its track along', () => {
  const { stage, puppet } = staged(line('a', 1));
  const curve = keyed(puppet.curve('turn'), [
    [1, 1],
    [2, 2],
    [1, 3],
  ]);
  const listed = () => curve.keys.map(({ time, value }) => [time, ...value]);
  expect(listed()).toEqual([
    [1, 3],
    [2, 2],
  ]);
  curve.move(1, 2);
  expect(listed()).toEqual([[2, 3]]);
  curve.remove(2);
  expect(puppet.tracks).toEqual([]);
  stage.undo();
  stage.undo();
  expect(listed()).toEqual([
    [1, 3],
    [2, 2],
  ]);
  curve.replace([5, 6].map((value) => ({ time: -1, value: [value], interpolation: 'step' })));
  expect(listed()).toEqual([[-1, 6]]);
});

test('keys go with their track through a move, a stretch and a reverse, and loop with it', () => {
  const { stage, puppet } = staged(line('a', 1));
  const curve = turning(puppet, 'a1', [
    [0, 0],
    [1, 60],
    [4, 0],
  ]);
  const [track] = puppet.tracks;
  track.move(2);
  track.stretch(0.5);
  expect(curve.keys.map(({ time }) => time)).toEqual([2, 2.5, 4]);
  track.reverse();
  expect(curve.keys.map(({ time }) => time)).toEqual([2, 3.5, 4]);
  track.setLoop(true);
  expectNear(headings(stage, puppet, 'a1', [2.75, 5.5]), [30, 60]);
  curve.set(10 * DEGREE);
  expect(curve.keys).toHaveLength(3);
  expectNear(headingOf(puppet, 'a1'), 10);
});

test.each([
  [(puppet) => puppet.curve('camera.zoom'), /property must be one of joint, position/],
  [(puppet) => puppet.curve('joint', 'nose'), /nose/],
  [(puppet) => puppet.curve('morph'), /which morph/],
  [(puppet) => puppet.curve('size').set(0), /at least 0.001/],
  [(puppet) => puppet.curve('position').set([1, Number.NaN]), /finite/],
  [(puppet) => puppet.curve('position').set(1), /2 numbers/],
  [(puppet) => puppet.curve('joint', 'a1').set([0, 0, 0, 0]), /unit quaternion/],
  [(puppet) => puppet.curve('turn').set(1, { interpolation: 'wobbly' }), /step, linear/],
  [(puppet) => puppet.curve('turn').remove(3), /no key at 3 s/],
])('a bad key is refused by its cause, and changes nothing: %#', (call, message) => {
  const { puppet } = staged(line('a', 1));
  expect(errorOf(() => call(puppet)).message).toMatch(message);
  expect(puppet.tracks).toEqual([]);
});

describe('remodeling', () => {
  const TIMES = [0, 0.4, 1];
  function waving() {
    const { stage, puppet } = staged(fork());
    turning(puppet, 'rightElbow', [
      [0, 0],
      [1, -50],
    ]);
    turning(puppet, 'rightHand', [
      [0, 0],
      [1, -30],
    ]);
    return { stage, puppet };
  }
  /** A further key lays the track on the skeleton as it is now, which must change nothing. */
  function expectWave(stage, puppet, bone, expected) {
    expectNear(headings(stage, puppet, bone, TIMES), expected, 0.05);
    puppet.curve('morph', 'unused').set(0);
    expect(puppet.tracks).toHaveLength(1);
    expectNear(headings(stage, puppet, bone, TIMES), expected, 0.05);
  }

  test('added and removed joints keep the total turn', () => {
    const { stage, puppet } = waving();
    puppet.insertJoint('rightHand', 0.5);
    puppet.removeJoint('rightElbow');
    expectWave(stage, puppet, 'rightHand', [0, -32, -80]);
  });

  test('a severed hand goes on as it did, also where only the bone above it has keys', () => {
    const { stage, puppet } = waving();
    puppet.curve('joint', 'rightHand').replace([]);
    puppet.curve('position').set([0, 0]);
    const [, hand] = puppet.cut([90, -150], [90, -50]);
    expect(hand.curves.map(({ property }) => property)).toEqual(['joint']);
    expectWave(stage, hand, 'rightHand', [0, -20, -50]);
  });

  test('a mirrored copy has mirrored keys', () => {
    const { stage, puppet } = waving();
    puppet.curve('position').set([25, 5]);
    const copy = puppet.copy({ mirror: true });
    expectNear(positionOf(copy, 'root'), [-25, 5, 0]);
    expectNear(headings(stage, copy, 'rightHand', [0.4, 1]), [-148, -100]);
    copy.curve('size').set(1);
    expectNear(headings(stage, copy, 'rightHand', [0.4, 1]), [-148, -100]);
  });

  test('a grafted arm keeps its keys under its new names', () => {
    const { stage, puppet } = waving();
    const arm = puppet.sever('rightElbow');
    const host = stage.add(modelFromSkeleton(fork()));
    host.merge(arm, { joint: arm.joints()[0].name, onto: 'root' });
    expect(host.curves.map(({ name }) => name)).toEqual(['rightElbowb', 'rightHandb']);
    expectWave(stage, host, 'rightHandb', [0, -32, -80]);
    expectNear(headingOf(host, 'rightHand'), 0);
  });

  test('saving and opening restore keys, layers, trims and the scene', async () => {
    const { stage, puppet } = waving();
    puppet.curve('paint').set('cross');
    puppet.tracks[0].setLayer({ additive: true, weight: 1.5, mask: ['rightHand'] });
    puppet.tracks[0].trim({ to: 0.9 });
    keyed(puppet.tracks[0].curve('weight'), [
      [0, 0],
      [1, 1],
    ]);
    stage.scene.curve('camera.zoom').set(2);
    const opened = await openStage(await saveStage(stage));
    const film = (each) => atTimes(each, TIMES, () => positionsOf(each.puppets[0]));
    expect(film(opened)).toEqual(film(stage));
    expect(opened.puppets[0].curves.find(({ property }) => property === 'paint').choices).toEqual(['', 'cross']);
    expect(opened.scene.curve('camera.zoom').valueAt()).toEqual([2]);
    stage.undo();
    expect(stage.scene.curves).toEqual([]);
  });
});
