import { expect, test } from 'vitest';
import { aboutAxis, rotate } from '../../../systems/kinematics/quaternion.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { atTimes, expectNear, largestStep, positionOf, positionsOf, timesUpTo } from '../../support/measure.js';
import { clipOf, jointsOf, line, staged, turned } from '../../support/skeletons.js';

/** Plays the source's first bone on a bone with a flag on it, which shows the twist. */
function flagged(source, seconds, poseAt) {
  const { stage, puppet } = staged(jointsOf({ foot: [null, 0, 0], top: ['foot', 100, 0], flag: ['top', 100, 50] }));
  puppet.play(clipOf(source, seconds, poseAt), { mapping: [{ from: ['s0', 's1'], to: ['foot', 'top'] }], loop: false });
  return { stage, puppet };
}

const rolled = (points, degrees) => points.map((point) => rotate(aboutAxis([1, 0, 0], degrees * DEGREE), point));

test.each([
  ['the plane of the bend', jointsOf({ s0: [null, 0, 0], s1: ['s0', 60, 0], s2: ['s1', 90, 50] })],
  ['a second child', jointsOf({ s0: [null, 0, 0], s1: ['s0', 60, 0], s2: ['s1', 90, 20], s3: ['s1', 90, -20] })],
])('twist comes from %s, all the way round', (_, source) => {
  const { stage, puppet } = flagged(source, 4, (t) => rolled(turned(source, {}), 90 * t));
  expectNear(
    atTimes(stage, [1, 2, 3], () => positionOf(puppet, 'flag')),
    [
      [100, 0, 50],
      [100, -50, 0],
      [100, 0, -50],
    ],
    0.1,
  );
});

test('a joint that bends the other way does not flip its bone over', () => {
  const source = line('s', 2);
  const { stage, puppet } = flagged(source, 2, (t) => turned(source, { s2: 60 - 60 * t }));
  for (const flag of atTimes(stage, timesUpTo(2, 8), () => positionOf(puppet, 'flag'))) expectNear(flag, [100, 50, 0]);
});

test('a twist that no longer shows decays, and smoothly', () => {
  const source = line('s', 2);
  const bend = (t) => 60 * Math.max(0, Math.min(1, 2 - t));
  const { stage, puppet } = flagged(source, 6, (t) => rolled(turned(source, { s2: bend(t) }), 70 * Math.min(1, t)));
  const flags = atTimes(stage, timesUpTo(6, 180), () => positionOf(puppet, 'flag'));
  expect(flags[30][2]).toBeGreaterThan(45);
  expectNear(flags[180], [100, 50, 0], 0.5);
  expect(largestStep(flags)).toBeLessThan(5);
});

test('a bone that reverses in one frame stays in the picture', () => {
  const source = line('s', 1);
  const { stage, puppet } = flagged(source, 1, (t) => [
    [0, 0, 0],
    [t ? -120 : 120, 0, 0],
  ]);
  stage.seek(1);
  expectNear(positionsOf(puppet), [
    [0, 0, 0],
    [-100, 0, 0],
    [-100, -50, 0],
  ]);
});
