import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { constrain, motionWarp, starterMotion } from '../../../src/motion/index.ts';
import { sizeOf } from '../../../src/motion/kit/world.ts';
import { bakePuppet } from '../../../src/stage/bake.ts';
import { stateOf } from '../../../src/stage/puppet.ts';
import { fromRotationVector } from '../../../systems/kinematics/quaternion.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { add, distance, scale, subtract } from '../../../systems/kinematics/vector.ts';
import { limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { personClip, standing, walk, wave } from '../../support/person.js';
import { clipOf, line, turned } from '../../support/skeletons.js';
import { changeOf, joltOf, missOf, pathOf, placeOf } from './spacetime/probe.js';

const arm = line('a', 2);
const straight = clipOf(arm, 4, () => turned(arm, {}));
const [stander, walker] = [personClip(standing), personClip(walk)];
const moved = (clip, joint, from, by, to) => ({ joint, from, to, position: add(placeOf(clip, joint, from), by) });
const feet = ['leftAnkle', 'rightAnkle'].map((joint) => moved(stander, joint, 0, [0, 0, 0], 2));

describe('constrain', () => {
  it('bends a dead-straight flat arm to the one angle that reaches, in its plane and only near that time', () => {
    const constraint = { joint: 'a2', from: 2, position: [60, 0, 0] };
    const { clip, misses } = constrain(straight, [constraint], { moveRoot: 0 });
    expect(misses).toEqual([]);
    const [x, y] = placeOf(clip, 'a1', 2);
    expect([x, Math.abs(y)]).toEqual([expect.closeTo(30, 1), expect.closeTo(30 * Math.sqrt(3), 1)]);
    expect(pathOf(clip, 'a2').every(([, , z]) => z === 0)).toBe(true);
    for (const seconds of [0, 1, 3, 4]) expect(distance(placeOf(clip, 'a2', seconds), [120, 0, 0])).toBeLessThan(0.01);
    expect(straight.channels.every(({ rotation }) => !rotation)).toBe(true);
  });

  it('leaves the plane for a target in depth', () => {
    const constraint = { joint: 'a2', from: 2, position: [50, 20, -70] };
    expect(missOf(constrain(straight, [constraint]).clip, constraint)).toBeLessThan(0.05);
  });

  it('spreads a change further, and more gently, the smoother it is', () => {
    const [brisk, gentle] = [0.1, 0.5].map(
      (smoothness) => constrain(straight, [{ joint: 'a2', from: 2, position: [90, 60, 0] }], { smoothness }).clip,
    );
    expect(placeOf(brisk, 'a2', 1.6)[1]).toBeLessThan(1);
    expect(placeOf(gentle, 'a2', 1.6)[1]).toBeGreaterThan(30);
    expect(joltOf(gentle, 'a2')).toBeLessThan(joltOf(brisk, 'a2') / 10);
  });

  it('holds a shaking joint where it is at the start of a span, in every frame, however smooth', () => {
    const shaking = clipOf(arm, 4, (seconds) => turned(arm, { a1: 10 * seconds + 3 * Math.sin(70 * seconds), a2: 90 }));
    const { clip } = constrain(shaking, [{ joint: 'a2', from: 1, to: 3 }], { smoothness: 1 });
    expect(missOf(clip, moved(shaking, 'a2', 1, [0, 0, 0], 3))).toBeLessThan(0.05);
  });

  it('moves the light arm and not the heavy body, and no joint off the way to the hand', () => {
    const constraint = moved(walker, 'leftHand', 1, [0, -30, -25]);
    const { clip } = constrain(walker, [constraint]);
    expect(missOf(clip, constraint)).toBeLessThan(0.05);
    expect(changeOf(walker, clip, 'hips')).toBeLessThan(2);
    const knee = walker.skeleton.findIndex(({ name }) => name === 'leftKnee');
    expect(clip.channels[knee]).toBe(walker.channels[knee]);
  });

  it('crouches on held feet to reach low, with the knees forward', () => {
    const constraints = [moved(stander, 'leftHand', 1, [0, 25, -10]), ...feet];
    const { clip, misses } = constrain(stander, constraints);
    expect(misses).toEqual([]);
    for (const constraint of constraints) expect(missOf(clip, constraint)).toBeLessThan(0.3);
    expect(placeOf(clip, 'hips', 1)[1]).toBeGreaterThan(placeOf(stander, 'hips', 1)[1] + 3);
    expect(placeOf(clip, 'leftKnee', 1)[2]).toBeLessThan(-8);
  });

  it('reports how far short a stretched arm stays', () => {
    const { misses } = constrain(straight, [{ joint: 'a2', from: 2, position: [0, 150, 0] }], { moveRoot: 0 });
    expect(misses).toEqual([{ constraint: 0, joint: 'a2', time: 2, distance: expect.closeTo(30, -1) }]);
  });

  it.each([130, 400, 1e8])('keeps the feet and the root while a hand is asked %d units away', (away) => {
    const far = moved(stander, 'rightHand', 0.9, [away, -50, 0], 1.1);
    const { clip, misses } = constrain(stander, [...feet, far]);
    expect(misses.map(({ constraint }) => constraint)).toEqual([2]);
    expect(misses[0].distance / missOf(clip, far)).toBeCloseTo(1, 3);
    for (const foot of feet) expect(missOf(clip, foot)).toBeLessThan(0.2);
    expect(changeOf(stander, clip, 'hips')).toBeLessThan(0.15 * sizeOf(stander.skeleton));
    expect(placeOf(clip, 'rightHand', 1)[0]).toBeGreaterThan(70);
    expect(joltOf(clip, 'rightHand')).toBeLessThan(6);
  });

  it('shifts the root as far as it is let', () => {
    const constraint = moved(stander, 'hips', 1, [60, 0, 0]);
    expect(constrain(stander, [constraint], { moveRoot: 0 }).misses[0].distance).toBeCloseTo(60);
    expect(constrain(stander, [constraint]).misses).toHaveLength(1);
    expect(missOf(constrain(stander, [constraint], { moveRoot: 1 }).clip, constraint)).toBeLessThan(0.1);
  });

  it('makes half the turn at half strength, and nothing of what is already met', () => {
    const stick = clipOf(line('a', 1), 0, () => turned(line('a', 1), {}));
    const { clip } = constrain(stick, [{ joint: 'a1', from: 0, position: [0, 120, 0] }], {
      strength: 0.5,
      moveRoot: 0,
    });
    expect(distance(placeOf(clip, 'a1', 0), scale([1, 1, 0], 120 * Math.SQRT1_2))).toBeLessThan(0.1);
    expect(constrain(stander, feet).clip).toBe(stander);
  });

  it.each([0.1, 0.8, 5])('keeps a cycle closed at a smoothness of %d', (smoothness) => {
    const cycle = { ...personClip(wave(1)), cyclic: true };
    const constraint = moved(cycle, 'leftHand', 0, [-15, -20, -10], 0.1);
    const { clip } = constrain(cycle, [constraint], { smoothness });
    const path = pathOf(clip, 'leftHand');
    expect(missOf(clip, constraint)).toBeLessThan(0.05);
    expect(distance(path[0], path[60])).toBeLessThan(1e-3);
    expect(distance(subtract(path[1], path[0]), subtract(path[60], path[59]))).toBeLessThan(
      1.5 * joltOf(clip, 'leftHand'),
    );
    expect(distance(path[59], constraint.position)).toBeLessThan(6);
  });

  it('gives the same motion in any unit', () => {
    const [small, large] = [0.01, 100].map((unit) => {
      const clip = personClip(walk, { unit });
      const result = constrain(clip, [moved(clip, 'leftHand', 1, scale([0, -40, -20], unit))]).clip;
      return scale(placeOf(result, 'leftElbow', 1.2), 1 / unit);
    });
    expect(distance(small, large)).toBeLessThan(0.1);
  });

  it('reaches any place that a turn of the shoulder and the elbow would', () => {
    const turn = fc.tuple(...range(3).map(() => fc.integer({ min: -15, max: 15 }).map((tenths) => tenths / 10)));
    const reachable = fc.property(turn, turn, fc.integer({ min: 0, max: 60 }), (shoulder, elbow, frame) => {
      const [leftShoulder, leftElbow] = [shoulder, elbow].map((vector) => ({ rotation: fromRotationVector(vector) }));
      const posed = motionWarp(walker, [{ time: frame / 30, joints: { leftShoulder, leftElbow } }]);
      const constraint = moved(posed, 'leftHand', frame / 30, [0, 0, 0]);
      expect(missOf(constrain(walker, [constraint]).clip, constraint)).toBeLessThan(0.2);
    });
    fc.assert(reachable, { seed: 7, numRuns: 40 });
  });

  it.each(['biped', 'quadruped'])('holds a foot of a walking %s doodle as the stage shows it', (name) => {
    const { puppet } = stagedDoodle(name);
    puppet.play(starterMotion('walk', puppet));
    const baked = bakePuppet(stateOf(puppet), [0, 2]).clip;
    const foot = limbsWithRole(puppet, 'leg')[0].path.at(-1);
    const constraint = moved(baked, puppet.joints()[foot].name, 1, [0, -40, 0], 1.2);
    const shown = stagedDoodle(name);
    shown.puppet.play(constrain(baked, [constraint]).clip);
    for (const seconds of [1, 1.1, 1.2]) {
      shown.stage.seek(seconds);
      expect(distance(shown.puppet.joints()[foot].position, constraint.position)).toBeLessThan(0.3);
    }
  });

  it.each([
    [[{ joint: 'knee', from: 0 }], {}, /constraints\[0\].joint names no joint: "knee"/],
    [[null], {}, /constraints\[0\].joint/],
    [[{ joint: 'a2', from: 9 }], {}, /from is 9, but the clip ends at 4 s/],
    [[{ joint: 'a2', from: 2, to: 1 }], {}, /before its start/],
    [[{ joint: 'a2', from: 2, position: [0, 0] }], {}, /position must have at least 3/],
    [[], { smoothness: 0 }, /options.smoothness/],
    [[], { moveRoot: -1 }, /options.moveRoot/],
  ])('refuses %j with %j', (constraints, options, message) => {
    expect(() => constrain(straight, constraints, options)).toThrow(message);
  });

  it('refuses a crowd of constraints at one time', () => {
    const crowd = range(200).map(() => moved(walker, 'leftHand', 0, [1, 0, 0], 2));
    expect(() => constrain(walker, crowd)).toThrow(/Too many constraints/);
  });
});
