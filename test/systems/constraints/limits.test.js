import { expect, test } from 'vitest';
import { bakePuppet } from '../../../src/stage/bake.ts';
import { stateOf } from '../../../src/stage/puppet.ts';
import { limitTurn } from '../../../systems/constraints/limits.ts';
import { aboutAxis, clockwise, multiply, quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import {
  atTimes,
  expectNear,
  headingOf,
  headingsOf,
  largestStep,
  positionsOf,
  timesUpTo,
} from '../../support/measure.js';
import { endToEnd, fork, line, staged, swing, turned } from '../../support/skeletons.js';
import { madeUpSource } from '../../support/sources.js';

const [source, target] = [line('s', 2), line('t', 2)];
const mapping = endToEnd(source, target);
const LIMITS = [-20 * DEGREE, 40 * DEGREE];

function limited(degrees) {
  const { stage, puppet } = staged(target);
  puppet.play(swing(source, degrees), { mapping, loop: false });
  puppet.setLimits('t2', LIMITS);
  return { stage, puppet };
}

test.each([
  [{ s2: 30 }, [0, 30]],
  [{ s2: 120 }, [0, 40]],
  [{ s2: -90 }, [0, -20]],
  [{ s1: 50, s2: 140 }, [50, 90]],
])('a swing of %o ends at the headings %o, played or sought', (degrees, headings) => {
  const { stage, puppet } = limited(degrees);
  for (let tick = 0; tick < 61; tick++) stage.advance(1 / 60);
  expectNear(headingsOf(puppet), headings);
  stage.seek(1);
  expectNear(headingsOf(puppet), headings);
});

test('limits count from the shaped rest, and null or undo frees the bone', () => {
  const { stage, puppet } = limited({ s2: 90 });
  stage.seek(1);
  puppet.bend('t2', 60 * DEGREE);
  expectNear(headingOf(puppet, 't2'), 100);
  puppet.setLimits('t2', null);
  expectNear(headingOf(puppet, 't2'), 150);
  stage.undo();
  expectNear(headingOf(puppet, 't2'), 100);
});

test('a whole turn of the source makes no pop, and never leaves the limits', () => {
  const { stage, puppet } = limited({ s2: 360 });
  const headings = atTimes(stage, timesUpTo(1, 360), () => headingOf(puppet, 't2'));
  expect(largestStep(headings)).toBeLessThan(1.1);
  expectNear([Math.min(...headings), Math.max(...headings)], [-20, 40]);
});

test('the swing out of the picture stays', () => {
  const { stage, puppet } = limited({});
  const { Rig, Pose } = stage.world.components;
  const [joint] = Rig.limited[stage.world.puppets[0]];
  const away = aboutAxis([0, 1, 0], 0.7);
  Pose.turn.set(multiply(clockwise(1.5), away), 4 * joint);
  expect([limitTurn(stage.world, joint), puppet.tracks.length]).toEqual([true, 1]);
  expectNear(quaternionAt(Pose.turn, 4 * joint), multiply(clockwise(LIMITS[1]), away), 1e-6);
});

test('one branch of a fork is limited alone', () => {
  const { stage, puppet } = staged(fork());
  puppet.play(swing(fork(), { leftElbow: 60, rightElbow: 60 }), { loop: false });
  puppet.setLimits('rightElbow', LIMITS);
  stage.seek(1);
  expectNear([headingOf(puppet, 'leftHand'), headingOf(puppet, 'rightHand')], [-120, 40]);
});

test('a live performance and an export keep to them', () => {
  const { stage, puppet } = staged(target);
  const performer = madeUpSource(source);
  puppet.perform(performer, { mapping });
  performer.show(turned(source, { s2: 80 }));
  stage.advance(1 / 60);
  puppet.setLimits('t2', LIMITS);
  expectNear(headingOf(puppet, 't2'), 40);

  const { clip } = bakePuppet(stateOf(limited({ s2: 90 }).puppet));
  const { rotation } = clip.channels[clip.skeleton.findIndex(({ name }) => name === 't1')];
  expectNear(rotation.slice(-4), clockwise(LIMITS[1]), 1e-4);
});

test('they stay with their hinge through other edits', () => {
  const { stage, puppet } = limited({ s2: 90 });
  stage.seek(1);
  const before = positionsOf(puppet);
  const limitedBones = () => puppet.model.skeleton.filter(({ limits }) => limits).map(({ name }) => name);
  const inserted = puppet.insertJoint('t2', 0.5);
  expect(limitedBones()).toEqual([inserted]);
  puppet.removeJoint(inserted);
  puppet.thicken('t2', 2);
  expect(limitedBones()).toEqual(['t2']);
  expectNear(positionsOf(puppet), before);
});
