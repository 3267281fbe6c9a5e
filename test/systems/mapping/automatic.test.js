import { describe, expect, test } from 'vitest';
import { doodles } from '../../../assets/doodles.ts';
import { createStage, modelFromSkeleton } from '../../../src/index.ts';
import { mean } from '../../../systems/kinematics/scalar.ts';
import { scale } from '../../../systems/kinematics/vector.ts';
import { chordOf, liftOf, limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { atTimes, expectNear, gapBetween, largestStep, positionsOf, timesUpTo } from '../../support/measure.js';
import {
  jumpingJacks,
  LEG,
  personAt,
  personClip,
  standing,
  tPose,
  WALKING_SPEED,
  walk,
  wave,
} from '../../support/person.js';

const CYCLE = timesUpTo(1, 20);
const TWO_LEGGED = ['biped', 'stickFigure'];
const PERFORMERS = [
  ['facing the viewer', {}],
  ['side on', { facing: 90 }],
  ['facing away', { facing: 180 }],
  ['askew, in metres, with other names', { facing: -130, unit: 0.01, rename: (name) => [...name].reverse().join('') }],
  ['from a T-pose', { first: tPose }],
];

function playing(name, move, performer, options) {
  const { stage, puppet } = stagedDoodle(name);
  const track = puppet.play(personClip(move, performer), options);
  const over = (times, read, role) =>
    limbsWithRole(puppet, role).map((limb) => atTimes(stage, times, () => read(puppet, limb)));
  return { stage, puppet, track, over };
}

const reachOf = (puppet, limb) => chordOf(puppet, limb)[0] / limb.length;
const spanOf = (values) => Math.max(...values) - Math.min(...values);

function correlation(...series) {
  const [a, b] = series.map((values) => values.map((value) => value - mean(values)));
  return a.reduce((total, value, i) => total + value * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
}

describe.each(PERFORMERS)('a person %s', (_, performer) => {
  test.each(TWO_LEGGED)('raises the arm on the same side of the %s, and no other', (name) => {
    for (const [arm, side] of [-1, 1].entries()) {
      const lifts = playing(name, wave(side), performer).over([0.5, 1], liftOf, 'arm');
      expect(lifts[arm][0]).toBeGreaterThan(0.3);
      expect(lifts[arm][1]).toBeLessThan(-0.3);
      expect(Math.max(...lifts[1 - arm])).toBeLessThan(0);
    }
  });

  test.each(TWO_LEGGED)('does jumping jacks on the %s', (name) => {
    const { over } = playing(name, jumpingJacks, performer);
    for (const [up, down] of over([0.5, 1], liftOf, 'arm')) expect(up - down).toBeGreaterThan(0.9);
    const [left, right] = over([0.5, 1], reachOf, 'leg');
    expect(Math.min(left[1] - left[0], right[0] - right[1])).toBeGreaterThan(0.1);
  });

  test.each(TWO_LEGGED)("alternates the %s's legs in the picture's plane, under hanging arms", (name) => {
    const { puppet, over } = playing(name, walk, performer);
    const legs = over(CYCLE, reachOf, 'leg');
    expect(Math.min(...legs.map(spanOf))).toBeGreaterThan(0.3);
    expect(correlation(...legs)).toBeLessThan(-0.7);
    expect(Math.max(...over(CYCLE, liftOf, 'arm').flat())).toBeLessThan(0.1);
    expectNear(
      positionsOf(puppet).map((point) => point[2]),
      positionsOf(puppet).map(() => 0),
      1,
    );
  });

  test("keeps the biped's hands outside its belly", () => {
    const fromSpine = (puppet, { path, side }) =>
      side * (positionsOf(puppet)[path.at(-1)][0] - positionsOf(puppet)[0][0]);
    for (const move of [walk, jumpingJacks]) {
      // The belly is drawn 66 units to each side.
      expect(
        Math.min(...playing('biped', move, performer).over([0, 0.25, 0.75, 1], fromSpine, 'arm').flat()),
      ).toBeGreaterThan(55);
    }
  });

  test('makes four legs trot', () => {
    const [a, b, c, d] = playing('quadruped', walk, performer).over(CYCLE, reachOf, 'leg');
    expect(Math.min(...[a, b, c, d].map(spanOf))).toBeGreaterThan(0.2);
    expect(Math.min(correlation(a, d), correlation(b, c))).toBeGreaterThan(0.7);
    expect(correlation(a, b)).toBeLessThan(-0.7);
  });
});

test.each(Object.keys(doodles))('every motion moves the %s, and none makes it jump', (name) => {
  for (const move of [walk, wave(-1), wave(1), jumpingJacks]) {
    const { stage, puppet } = playing(name, move, { first: tPose }, { travel: false });
    const poses = atTimes(stage, timesUpTo(2.2, 132), () => positionsOf(puppet));
    expect(Math.max(...poses.map((pose) => gapBetween(pose, poses[0])))).toBeGreaterThan(20);
    expect(largestStep(poses)).toBeLessThan(40);
  }
});

describe('travel', () => {
  const stride = (stage, puppet) => Math.abs(spanOf(atTimes(stage, [0, 1], () => positionsOf(puppet)[0][0])));

  test.each(PERFORMERS)('goes along the page by leg length, for a person %s', (_, performer) => {
    const { stage, puppet } = playing('biped', walk, performer);
    const legs = stride(stage, puppet) / limbsWithRole(puppet, 'leg')[0].length;
    expectNear(legs / (WALKING_SPEED / LEG), 1, 0.35);
  });

  test('is three times as far for a puppet of three times the size', () => {
    const [small, large] = [1, 3].map((size) => {
      const stage = createStage();
      const joints = personAt(standing).map((joint) => ({ ...joint, position: scale(joint.position, size) }));
      const puppet = stage.add(modelFromSkeleton(joints));
      puppet.play(personClip(walk, { facing: 90, rename: (name) => `other ${name}` }));
      return stride(stage, puppet);
    });
    expectNear(large / small, 3, 0.1);
  });

  test('can be switched off, at the start or later', () => {
    const { stage, puppet, track } = playing('biped', walk, {}, { travel: false });
    expect([track.travel, stride(stage, puppet)]).toEqual([false, 0]);
    track.setTravel(true);
    expect(stride(stage, puppet)).toBeGreaterThan(50);
    track.setTravel(false);
    expect(stride(stage, puppet)).toBe(0);
  });
});

test.each([-1, 1])('an animal waves with its front leg, when a clip waves on side %i', (side) => {
  const { stage, puppet } = stagedDoodle('quadruped');
  puppet.play(personClip(wave(side)));
  stage.seek(0.5);
  const lifts = limbsWithRole(puppet, 'leg').map((leg) => liftOf(puppet, leg));
  expect(lifts.at(-1)).toBeGreaterThan(-0.5);
  expect(Math.max(...lifts.slice(0, -1))).toBeLessThan(-0.8);
});
