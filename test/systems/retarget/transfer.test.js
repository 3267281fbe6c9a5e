import { describe, expect, test } from 'vitest';
import { aboutAxis, rotate } from '../../../systems/kinematics/quaternion.ts';
import {
  atTimes,
  expectNear,
  headingOf,
  headingsOf,
  largestStep,
  positionOf,
  positionsOf,
  timesUpTo,
} from '../../support/measure.js';
import { clipOf, endToEnd, fork, jointsOf, line, staged, swing, turned } from '../../support/skeletons.js';

/** A puppet at the end of a second in which the source's bones turn so far. */
function transferred(source, degrees, target, options) {
  const { stage, puppet } = staged(target);
  puppet.play(swing(source, degrees), { mapping: endToEnd(source, target), loop: false, ...options });
  stage.seek(1);
  return { stage, puppet };
}

describe('sampling', () => {
  test.each([
    [0, [60, 60, 60, 60]],
    [0.5, [37.5, 45, 52.5, 60]],
    [1, [15, 30, 45, 60]],
  ])('one swinging bone with curl %s', (curl, headings) => {
    expectNear(headingsOf(transferred(line('s', 1), { s1: 60 }, line('t', 4), { curl }).puppet), headings);
  });

  test('a right-angled elbow on seven bones is a right angle in all', () => {
    expectNear(headingsOf(transferred(line('s', 2), { s2: 90 }, line('t', 7)).puppet), [0, 15, 30, 45, 60, 75, 90]);
  });

  test('a target of one bone takes the last', () => {
    expectNear(headingsOf(transferred(line('s', 3), { s1: 10, s2: 30, s3: 70 }, line('t', 1)).puppet), [70]);
  });

  test('bones sample by length, not by count', () => {
    const target = jointsOf({ a: [null, 0, 0], b: ['a', 20, 0], c: ['b', 40, 0], d: ['c', 140, 0] });
    expectNear(headingsOf(transferred(line('s', 2), { s2: 80 }, target).puppet), [0, 20, 80]);
  });

  test("turns are measured against the chain's base", () => {
    const mapping = [{ from: ['chest', 'rightHand'], to: ['t0', 't2'] }];
    const { puppet } = transferred(fork(), { chest: 40, rightElbow: 50, rightHand: 75 }, line('t', 2), { mapping });
    expectNear(headingsOf(puppet), [10, 35]);
  });

  test('a turn out of the picture stays one', () => {
    const [source, target] = [line('s', 1), line('t', 3)];
    const { stage, puppet } = staged(target);
    const clip = clipOf(source, 1, (t) =>
      source.map(({ position }) => rotate(aboutAxis([0, 1, 0], (t * Math.PI) / 2), position)),
    );
    puppet.play(clip, { mapping: endToEnd(source, target), loop: false });
    stage.seek(1);
    expectNear(positionOf(puppet, 't3'), [0, 0, -120]);
  });
});

describe('nothing pops', () => {
  const cases = [
    ['the base', line('s', 1), 's1'],
    ['an inner joint', line('s', 2), 's2'],
  ].flatMap((chain) =>
    [0, 0.5, 1].flatMap((curl) => [800, -720].map((degrees) => [chain[0], degrees, curl, ...chain.slice(1)])),
  );

  test.each(cases)('when %s turns by %s° with curl %s', (_, degrees, curl, source, bone) => {
    const target = line('t', 5);
    const { stage, puppet } = staged(target);
    puppet.play(
      clipOf(source, 12, (t) => turned(source, { [bone]: (degrees * t) / 12 })),
      { mapping: endToEnd(source, target), curl, loop: false },
    );
    // A step of the source is about 2°, which moves the tip by 4 units. A pop would move it by tens.
    expect(largestStep(atTimes(stage, timesUpTo(12, 360), () => positionsOf(puppet)))).toBeLessThan(15);
  });

  test('an inner joint past 180° goes on curling the same way', () => {
    expectNear(headingsOf(transferred(line('s', 2), { s2: 200 }, line('t', 3)).puppet), [0, 100, -160]);
  });
});

describe('chains in any direction', () => {
  test('up the tree, the far end of the source turns the bone by the root', () => {
    const mapping = [{ from: ['s0', 's2'], to: ['t3', 't0'] }];
    expectNear(
      headingsOf(transferred(line('s', 2), { s1: 10, s2: 50 }, line('t', 3), { mapping }).puppet),
      [50, 30, 10],
    );
  });

  const overTheFork = () =>
    transferred(line('s', 2), { s1: 10, s2: 70 }, fork(), {
      mapping: [{ from: ['s0', 's2'], to: ['leftHand', 'rightHand'] }],
    });

  test('over a fork, from hand to hand', () => {
    expectNear(headingsOf(overTheFork().puppet), [-90, -150, -170, 50, 70]);
  });

  test('over a fork, the loss of either hand shortens the chain by that bone alone', () => {
    const [left, right] = [overTheFork().puppet, overTheFork().puppet];
    left.removeJoint('leftHand');
    expectNear(headingsOf(left), [-90, -170, 40, 70]);
    right.removeJoint('rightHand');
    expectNear(headingsOf(right), [-90, -140, -170, 70]);
  });

  test('a source chain through its root', () => {
    const source = jointsOf({ middle: [null, 0, 0], left: ['middle', -50, 0], right: ['middle', 50, 0] });
    const mapping = [{ from: ['left', 'right'], to: ['t0', 't2'] }];
    expectNear(headingsOf(transferred(source, { left: -20, right: 45 }, line('t', 2), { mapping }).puppet), [-20, 45]);
  });
});

describe('degenerate input', () => {
  const stubbed = (p) =>
    jointsOf({
      [`${p}0`]: [null, 0, 0],
      [`${p}1`]: [`${p}0`, 0, 0],
      [`${p}2`]: [`${p}1`, 50, 0],
      [`${p}3`]: [`${p}2`, 50, 0],
      [`${p}4`]: [`${p}3`, 100, 0],
    });

  test.each([0, 1])('bones of no length on both sides keep the total turn, with curl %s', (curl) => {
    const { puppet } = transferred(stubbed('s'), { s2: 20, s4: 60 }, stubbed('t'), { curl });
    expectNear(headingOf(puppet, 't4'), 60);
    expect(puppet.mesh().positions.every(Number.isFinite)).toBe(true);
  });

  const point = (p) => line(p, 2, 0);
  test.each([
    ['a clip of one frame', line('s', 2), 0, line('t', 3)],
    ['a source with no size', point('s'), 1, line('t', 3)],
    ['a puppet with no size', line('s', 2), 1, point('t')],
    ['its own skeleton with no size', point('t'), 1, point('t')],
  ])('%s leaves the puppet at rest', (_, source, seconds, target) => {
    for (const options of [{}, { mapping: endToEnd(source, target), travel: true }]) {
      const { stage, puppet } = staged(target);
      puppet.play(
        clipOf(source, seconds, () => turned(source, {})),
        options,
      );
      for (const pose of atTimes(stage, [-1, 0, 2.5], () => positionsOf(puppet))) expectNear(pose, turned(target, {}));
    }
  });
});

test('an inner joint that has gone right round starts over, and curls as it did the first time', () => {
  const [source, target] = [line('s', 2), line('t', 5)];
  const { stage, puppet } = staged(target);
  puppet.play(
    clipOf(source, 12, (t) => turned(source, { s2: 60 * t })),
    { mapping: endToEnd(source, target), loop: false },
  );
  const [first, second] = atTimes(stage, [1.5, 7.5], () => positionsOf(puppet).flat());
  expectNear(second, first, 0.1);
});

test('a bone that the source has lost takes the bones beyond it along', () => {
  const [source, target] = [line('s', 2), line('t', 2)];
  const clip = swing(source, { s1: 30, s2: 90 });
  const channels = clip.channels.map((channel, joint) =>
    clip.skeleton[joint].name === 's1' ? { ...channel, presence: new Float32Array(clip.frameCount) } : channel,
  );
  const { stage, puppet } = staged(target);
  puppet.play({ ...clip, channels }, { mapping: endToEnd(source, target), loop: false });
  stage.seek(1);
  expectNear(headingsOf(puppet), [0, 0]);
});
