import { describe, expect, it } from 'vitest';
import { motionWarp } from '../../../src/motion/index.ts';
import { sampleFrames } from '../../../src/motion/kit/frames.ts';
import { boneNamed } from '../../../systems/kinematics/bones.ts';
import { aboutAxis, clockwise, quaternionAt, rotationVectorOf } from '../../../systems/kinematics/quaternion.ts';
import { DEGREE, range } from '../../../systems/kinematics/scalar.ts';
import { distance, vectorAt } from '../../../systems/kinematics/vector.ts';
import { longTake } from '../../support/lab.js';
import { clipOf, line, turned } from '../../support/skeletons.js';

const arm = line('a', 2);
const swingAt = (seconds) => 20 * Math.sin(2 * Math.PI * 2.5 * seconds);
/** The elbow swings by 20° with a peak at 2.1 s, while the arm travels 10 units a second. */
const take = clipOf(arm, 4, (seconds) => turned(arm, { a2: swingAt(seconds) }, [10 * seconds, 0, 0]));
const elbow = boneNamed(take.skeleton, 'a1');
const bendOf = (clip, seconds) =>
  rotationVectorOf(quaternionAt(clip.channels[elbow].rotation, 4 * Math.round(30 * seconds)))[2] / DEGREE;
const addedTo = (clip, seconds) => bendOf(clip, seconds) - bendOf(take, seconds);
const bent = (time, degrees, scale) => ({
  time,
  joints: { a1: { rotation: clockwise(degrees * DEGREE), scale } },
});
const times = range(121).map((frame) => frame / 30);

describe('motionWarp', () => {
  it('meets a pose, keeps the swing around it and fades out over its spread', () => {
    const warped = motionWarp(take, [bent(2, 40)], { spread: 1 });
    expect(bendOf(warped, 2)).toBeCloseTo(40, 3);
    for (const seconds of [1.5, 2.5]) expect(addedTo(warped, seconds)).toBeCloseTo(20, 3);
    for (const seconds of [0, 1, 3, 4]) expect(addedTo(warped, seconds)).toBe(0);
    expect(warped.channels[0]).toBe(take.channels[0]);
    expect(bendOf(take, 2)).toBeCloseTo(0, 3);
  });

  it('holds a pose of endless spread, by the share that strength gives', () => {
    const warped = motionWarp(take, [bent(2, 40)], { spread: Infinity, strength: 0.25 });
    for (const seconds of times) expect(addedTo(warped, seconds)).toBeCloseTo(10, 3);
  });

  it('scales the swing by a, and still meets the pose', () => {
    const warped = motionWarp(take, [bent(2.1, 50, 2)], { spread: Infinity });
    for (const seconds of times) expect(bendOf(warped, seconds)).toBeCloseTo(2 * swingAt(seconds) + 10, 2);
  });

  it('stills the motion around a joint that has only a scale of 0', () => {
    const warped = motionWarp(take, [{ time: 2.1, joints: { a1: { scale: 0 } } }], { spread: Infinity });
    for (const seconds of times) expect(bendOf(warped, seconds)).toBeCloseTo(20, 2);
  });

  it('meets a pose by scaling, and by an offset where there is no swing to scale', () => {
    const options = { spread: Infinity, by: 'scale' };
    const warped = motionWarp(take, [bent(2.1, 60)], options);
    for (const seconds of times) expect(bendOf(warped, seconds)).toBeCloseTo(3 * swingAt(seconds), 2);
    expect(bendOf(motionWarp(take, [bent(2, 60)], options), 2)).toBeCloseTo(60, 2);
  });

  it('runs through poses in any order without overshoot, and the later of two at one time counts', () => {
    const warped = motionWarp(take, [bent(2, 99), bent(2.2, 30), bent(1.8, 0), bent(2, 30)]);
    expect([1.8, 2, 2.2].map((seconds) => bendOf(warped, seconds))).toEqual([0, 30, 30].map((d) => expect.closeTo(d)));
    for (const seconds of times) expect(Math.abs(addedTo(warped, seconds) - 15)).toBeLessThan(15.001);
  });

  it('changes little as two poses part beyond their spread', () => {
    const [near, far] = [0.799, 0.801].map((spread) => motionWarp(take, [bent(1.2, 30), bent(2, -30)], { spread }));
    for (const seconds of times) expect(bendOf(near, seconds)).toBeCloseTo(bendOf(far, seconds), 0);
  });

  it('meets a turn in depth and a translation between two frames', () => {
    const walk = longTake(2);
    const [rotation, translation] = [aboutAxis([0.6, 0, 0.8], 2), [30, -120, 5]];
    const poses = [{ time: 1.01, joints: { leftKnee: { rotation, scale: 1.5 }, hips: { translation } } }];
    const { channels } = sampleFrames(motionWarp(walk, poses, { spread: 0.2 }), [30.3]);
    expect(
      distance(rotationVectorOf(channels[boneNamed(walk.skeleton, 'leftKnee')].rotation), [1.2, 0, 1.6]),
    ).toBeLessThan(1e-4);
    expect(distance(channels[0].translation, translation)).toBeLessThan(1e-3);
  });

  it('wraps a pose around the seam of a cycle, and keeps its travel', () => {
    const poses = [bent(0, 40), { time: 0.1, joints: { a0: { translation: [0, 9, 0], scale: 3 } } }];
    const warped = motionWarp({ ...take, cyclic: true }, poses, { spread: 1 });
    expect(warped.cyclic).toBe(true);
    expect([4, 3.5].map((seconds) => addedTo(warped, seconds))).toEqual([expect.closeTo(40), expect.closeTo(20)]);
    const [first, last] = [0, 360].map((at) => vectorAt(warped.channels[0].translation, at));
    expect(distance(last, [first[0] + 40, first[1], 0])).toBeLessThan(1e-3);
  });

  it('poses a clip of one frame that has no channels', () => {
    const still = clipOf(arm, 0, () => turned(arm, {}));
    expect(bendOf(motionWarp(still, [bent(0, 70)]), 0)).toBeCloseTo(70, 3);
  });

  it.each([
    [[bent(5, 0)], {}, /poses\[0\].time is 5, but the clip ends at 4 s/],
    [[null], {}, /poses\[0\].time/],
    [[{ time: 1 }], {}, /joints must be an object/],
    [[{ time: 1, joints: { knee: {} } }], {}, /names no joint: "knee"/],
    [[{ time: 1, joints: { a1: { rotation: [0, 0, 0, 0] } } }], {}, /all zeros/],
    [[{ time: 1, joints: { a1: { translation: [0, NaN, 0] } } }], {}, /translation\[1\]/],
    [[], { spread: -1 }, /options.spread/],
    [[], { by: 'magic' }, /options.by/],
  ])('refuses %j with %j', (poses, options, message) => {
    expect(() => motionWarp(take, poses, options)).toThrow(message);
  });
});
