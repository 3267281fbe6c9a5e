import { describe, expect, test } from 'vitest';
import { LONGEST_TAKE_SECONDS } from '../../../src/stage/performance.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { wriggled } from '../../support/arbitraries.js';
import { liftOf, limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { atTimes, errorOf, expectNear, headingOf, headingsOf, positionsOf } from '../../support/measure.js';
import { endToEnd, line, staged, swing, turned } from '../../support/skeletons.js';
import { bodyWithLeftArm, madeUpBody, madeUpSource } from '../../support/sources.js';

const [joints, target] = [line('s', 2), line('t', 3)];
const mapping = endToEnd(joints, target);

function live() {
  const { stage, puppet } = staged(target);
  const source = madeUpSource(joints);
  const performance = puppet.perform(source, { mapping });
  source.show(turned(joints, { s2: 60 }));
  stage.advance(1 / 60);
  return { stage, puppet, source, performance };
}

/** Records a second and a half, and returns the time and the pose of each tick before the seam. */
function record({ stage, puppet, source, performance }, poseAt) {
  performance.record();
  const ticks = range(90).map((tick) => {
    source.show(poseAt(tick / 60));
    stage.advance(1 / 60);
    return [stage.time, positionsOf(puppet)];
  });
  performance.keep();
  performance.end();
  return [0, 1].map((column) => ticks.slice(0, 65).map((tick) => tick[column]));
}

describe('a take', () => {
  test('plays back what was performed, in 3D', () => {
    const scene = live();
    const [times, poses] = record(scene, (t) =>
      wriggled(
        joints,
        [
          [1, 2, 3],
          [0, 1, -1],
        ],
        t + 0.3,
      ),
    );
    expectNear(
      atTimes(scene.stage, times, () => positionsOf(scene.puppet)),
      poses,
    );
  });

  test('plays back what a body performed under an automatic mapping', () => {
    const { stage, puppet } = stagedDoodle('biped');
    const source = madeUpBody();
    const performance = puppet.perform(source);
    source.show(bodyWithLeftArm(0));
    stage.advance(1);
    const [times, poses] = record({ stage, puppet, source, performance }, (t) => bodyWithLeftArm(100 * t));
    expectNear(
      atTimes(stage, times, () => positionsOf(puppet)),
      poses,
      0.1,
    );
  });

  test('is one undo step, and can be cut short', () => {
    const { stage, puppet, performance } = live();
    performance.record();
    stage.advance(1);
    expect(performance.recordedSeconds).toBe(1);
    expect(performance.keep({ name: 'nod', seconds: 0.5 }).clip).toMatchObject({ name: 'nod', frameCount: 30 });
    stage.undo();
    expect([puppet.tracks, performance.active, performance.recordedSeconds]).toEqual([[], true, undefined]);
    expect(errorOf(() => performance.keep()).code).toBe('impossible');
  });

  test('of nobody, or of no time, is not kept', () => {
    const { stage, puppet, source, performance } = live();
    performance.record();
    expect(performance.keep()).toBeUndefined();
    source.show(null);
    stage.advance(1);
    performance.record();
    stage.advance(1);
    expect([performance.keep(), puppet.tracks]).toEqual([undefined, []]);
  });

  test('stops growing at its limit', () => {
    const { stage, performance } = live();
    performance.record();
    for (const _ of range(LONGEST_TAKE_SECONDS + 1)) stage.advance(1);
    expect(performance.keep().clip.frameCount).toBe(60 * LONGEST_TAKE_SECONDS);
  });

  test('goes on through an edit', () => {
    const { stage, puppet, performance } = live();
    performance.record();
    stage.advance(0.5);
    puppet.removeJoint('t2');
    stage.advance(0.5);
    performance.keep();
    performance.end();
    stage.seek(0.2);
    expectNear(headingsOf(puppet), [0, 60]);
  });
});

describe('while live', () => {
  test('the source lies over tracks, even later ones, and gives way when it ends', () => {
    const { stage, puppet, performance } = live();
    puppet.play(swing(joints, { s1: -40 }), { mapping, loop: false });
    stage.seek(1);
    expectNear(headingOf(puppet, 't3'), 60);
    performance.end();
    stage.advance(1 / 60);
    expectNear(headingOf(puppet, 't3'), -40);
  });

  test('an edit shows at once, with the performance on it', () => {
    const { puppet } = live();
    puppet.removeJoint('t3');
    expectNear(headingsOf(puppet), [0, 60]);
    puppet.bend('t1', Math.PI / 18);
    expectNear(headingsOf(puppet), [10, 70]);
  });

  test('undo and redo restore the chain that is driven', () => {
    const { stage, puppet } = live();
    puppet.removeJoint('t3');
    stage.undo();
    expectNear(headingsOf(puppet), [0, 30, 60]);
    stage.redo();
    expectNear(headingsOf(puppet), [0, 60]);
  });

  test('a puppet that leaves ends its performance, whose handle then touches no other', () => {
    const { stage, puppet, source, performance } = live();
    performance.record();
    puppet.remove();
    stage.advance(0.1);
    stage.undo();
    const others = range(10).map(() => puppet.perform(source, { mapping }));
    performance.end();
    expect([performance.active, performance.recordedSeconds]).toEqual([false, undefined]);
    expect(errorOf(() => performance.record()).code).toBe('gone');
    expect(others.every(({ active }) => active)).toBe(true);
  });

  test.each(['biped', 'stickFigure'])('a raised hand raises the arm on the same side of the %s', (name) => {
    const { stage, puppet } = stagedDoodle(name);
    const source = madeUpBody();
    puppet.perform(source);
    source.show(bodyWithLeftArm(140));
    stage.advance(1);
    const [left, right] = limbsWithRole(puppet, 'arm').map((arm) => liftOf(puppet, arm));
    expect(left).toBeGreaterThan(0.3);
    expect(right).toBeLessThan(-0.3);
  });
});
