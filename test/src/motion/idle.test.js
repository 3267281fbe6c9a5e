import { expect, test } from 'vitest';
import { doodles } from '../../../assets/doodles.ts';
import { idleFor } from '../../../src/motion/idle.ts';
import { limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { atTimes, expectNear, gapBetween, largestStep, positionsOf, timesUpTo } from '../../support/measure.js';

function idling(name) {
  const { stage, puppet } = stagedDoodle(name);
  const rest = positionsOf(puppet);
  const track = puppet.play(idleFor(puppet.model));
  return { puppet, track, rest, poses: atTimes(stage, timesUpTo(7, 210), () => positionsOf(puppet)) };
}

test.each(Object.keys(doodles))('the %s idles gently, joint for joint, and loops without a jump', (name) => {
  const { track, rest, poses } = idling(name);
  const furthest = Math.max(...poses.map((pose) => gapBetween(pose, rest)));
  expect(track.mapping).toEqual([]);
  expect(furthest).toBeGreaterThan(8);
  expect(furthest).toBeLessThan(120);
  expect(largestStep(poses)).toBeLessThan(furthest / 3);
});

test.each(['biped', 'quadruped'])("the %s's feet stay planted", (name) => {
  const { puppet, rest, poses } = idling(name);
  const feet = (pose) => limbsWithRole(puppet, 'leg').map(({ path }) => pose[path.at(-1)]);
  for (const pose of poses) expectNear(feet(pose), feet(rest), 8);
});
