import { describe, expect, test } from 'vitest';
import { openStage, saveStage } from '../../../src/formats/index.ts';
import { createStage, modelFromSkeleton } from '../../../src/index.ts';
import { buildSkeleton, placedJoints } from '../../../systems/kinematics/build-skeleton.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import {
  atTimes,
  errorOf,
  expectNear,
  headingOf,
  headingsOf,
  largestStep,
  positionOf,
  positionsOf,
  timesUpTo,
} from '../../support/measure.js';
import { endToEnd, fork, jointsOf, line, staged, swing } from '../../support/skeletons.js';

const arm = () => line('t', 2);
const flat = (puppet, name) => positionOf(puppet, name).slice(0, 2);
const timesOf = (curve) => curve.keys.map(({ time }) => time);
const playSwing = (puppet, more) =>
  puppet.play(swing(line('s', 2), { s1: 40, s2: 100 }), {
    mapping: endToEnd(line('s', 2), arm()),
    loop: false,
    ...more,
  });

describe('posing', () => {
  test('a tip goes to its point, in one step, and a first key at a later time gives motion', () => {
    const { stage, puppet } = staged(arm());
    stage.seek(2);
    puppet.reach('t2', [60, 60], { fold: 1 });
    expectNear(headingsOf(puppet), [0, 90]);
    expect(timesOf(puppet.curve('joint', 't2'))).toEqual([0, 2]);
    expectNear(
      atTimes(stage, [0, 1, 3], () => headingOf(puppet, 't2')),
      [0, 45, 90],
    );
    stage.undo();
    expect(puppet.tracks).toEqual([]);
  });

  test("another limb's first key starts from the pose before, and not from the very start", () => {
    const { stage, puppet } = staged(fork());
    stage.seek(1);
    puppet.pose('leftHand', 1);
    stage.seek(3);
    puppet.reach('root', [50, 20]);
    expectNear(
      atTimes(stage, [1, 2, 3], () => flat(puppet, 'root')),
      [0, 0, 25, 10, 50, 20],
    );
  });

  test('a limb reaches alone, unless more bones are asked for, and out of reach it points', () => {
    const { puppet } = staged(fork());
    puppet.reach('rightHand', [0, -600]);
    expectNear([flat(puppet, 'rightHand'), flat(puppet, 'leftHand')], [0, -220, -120, -100]);
    puppet.reach('rightHand', [600, 0], { bones: 3 });
    expectNear(flat(puppet, 'rightHand'), [220, 0]);
  });

  test('limits hold a bone and a reach', () => {
    const { puppet } = staged(arm());
    puppet.setLimits('t2', [-60 * DEGREE, 0]);
    puppet.pose('t2', -2);
    expectNear(headingsOf(puppet), [0, -60]);
    puppet.pose('t2', 2);
    puppet.reach('t2', [10, 0]);
    expectNear(headingsOf(puppet), [30, -30]);
  });

  const keyed = (puppet) => {
    puppet.curve('joint', 't1').set(0.2, { time: 0 });
    puppet.curve('joint', 't2').set(0.1, { time: 0 });
    return puppet.tracks.at(-1);
  };
  const over = (layer) => (puppet) => [playSwing(puppet), keyed(puppet).setLayer(layer)];
  const SETTINGS = {
    'over a clip': playSwing,
    'on an additive track': over({ additive: true }),
    'on a half-weighted track': over({ weight: 0.5 }),
    'on an additive track of double weight': over({ additive: true, weight: 2 }),
    'on a masked track': over({ mask: ['t1'] }),
    'under a clip': (puppet) => [keyed(puppet), playSwing(puppet)],
    'under half a clip': (puppet) => [keyed(puppet), playSwing(puppet, { weight: 0.5 })],
    'beside a solo': (puppet) => playSwing(puppet).setSolo(true),
    'when bent': (puppet) => [keyed(puppet), puppet.bend('t2', 1), puppet.turn(2)],
    'when mirrored': (puppet) => [playSwing(puppet), keyed(puppet), puppet.mirror()],
    'when turned and sized by keys': (puppet) => [puppet.curve('turn').set(1), puppet.curve('size').set(2)],
  };
  describe.each([true, false])('with key %s it lands where it is seen', (key) => {
    test.each(Object.keys(SETTINGS))('%s', (setting) => {
      const { stage, puppet } = staged(arm());
      SETTINGS[setting](puppet);
      stage.seek(0.5);
      const { length } = puppet.curves;
      puppet.reach('t2', [50, 70], { key });
      puppet.reach('t0', [10, -30], { key });
      stage.seek(0.5);
      expectNear([flat(puppet, 't0'), flat(puppet, 't2')], [10, -30, 60, 40], 0.05);
      if (!key) expect(puppet.curves).toHaveLength(length);
    });

    test('on an imported skeleton, with rigid forks, turned axes and limbs in depth', () => {
      const joints = fork().map((joint) => ({ ...joint, position: joint.position.with(2, joint.position[0] / 3) }));
      const drawn = modelFromSkeleton(joints);
      const axes = [0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1];
      const skeleton = buildSkeleton(placedJoints(drawn.skeleton).map((joint) => ({ ...joint, axes, rigid: true })));
      const parts = drawn.parts.map((part) => ({ ...part, joints: part.joints.map(() => 0) }));
      const puppet = createStage().add({ skeleton, parts, inverseBinds: drawn.inverseBinds.slice(0, 16 * 6) });
      puppet.curve('joint', 'root').set([0, Math.sin(1.2), 0, Math.cos(1.2)]);
      const [x, y] = flat(puppet, 'chest');
      puppet.reach('rightHand', [x + 20, y - 30], { key, bones: 2 });
      expectNear(flat(puppet, 'rightHand'), [x + 20, y - 30], 0.05);
    });
  });

  test('bad input names its cause, and changes nothing', () => {
    const { stage, puppet } = staged(arm());
    stage.undo();
    stage.redo();
    const calls = {
      joint: () => puppet.reach('nose', [0, 0]),
      'point[0]': () => puppet.reach('t2', [NaN, 0]),
      bones: () => puppet.reach('t2', [0, 0], { bones: 0 }),
      fold: () => puppet.pin('t2', { fold: 0 }),
      radians: () => puppet.pose('t2', Infinity),
      to: () => puppet.pin('t2', { from: 2, to: 1 }),
    };
    for (const [argument, call] of Object.entries(calls)) expect(errorOf(call)).toMatchObject({ argument });
    expect(errorOf(() => puppet.pin('t0')).code).toBe('impossible');
    expect(puppet.tracks).toEqual([]);
  });
});

describe('pins', () => {
  /** A straight leg of 120, whose hip sinks by 60 in two seconds. */
  function squatting(bones = 2) {
    const leg = line('t', bones).map((joint) => ({ ...joint, position: [100, joint.position[0], 0] }));
    const { stage, puppet } = staged(leg);
    puppet.curve('position').set([0, 0], { time: 0, interpolation: 'linear' });
    puppet.curve('position').set([0, 60], { time: 2 });
    return { stage, puppet, foot: () => flat(puppet, `t${bones}`) };
  }

  test.each([2, 3, 7])('a foot stays put on a leg of %i bones, played or sought, with no pop', (bones) => {
    const { stage, puppet, foot } = squatting(bones);
    puppet.pin(`t${bones}`);
    const played = timesUpTo(2, 120)
      .slice(1)
      .map(() => [stage.advance(1 / 60), positionsOf(puppet)][1]);
    for (const pose of played) expectNear(pose.at(-1), [100, 120, 0], 0.4);
    expectNear(foot(), [100, 120]);
    expect(largestStep(played)).toBeLessThan(4.5);
    expectNear(
      atTimes(stage, [1.5, 0.5], () => positionsOf(puppet)),
      [played[89], played[29]],
      0.01,
    );
  });

  test('a span eases in and out, and a later unpin ends one', () => {
    const { stage, puppet, foot } = squatting();
    puppet.pin('t2', { at: [100, 120], from: 0.5, fold: -1 });
    puppet.unpin('t2', { from: 1.5, ease: 0.4 });
    expectNear(
      atTimes(stage, [0.3, 0.4, 0.5, 1.5, 1.7, 1.9], () => puppet.pins()[0]?.hold ?? 0),
      [0, 0.5, 1, 1, 0.5, 0],
    );
    expectNear(atTimes(stage, [0.2, 1, 2], foot), [100, 126, 100, 120, 100, 180]);
    puppet.unpin('t2');
    expect(puppet.curves.map(({ property }) => property)).toEqual(['position']);
  });

  test('the foot below a pinned ankle keeps its heading, and limits hold', () => {
    const { stage, puppet } = squatting(3);
    puppet.setLimits('t2', [-90 * DEGREE, 0]);
    puppet.pin('t2');
    stage.seek(2);
    expectNear(headingsOf(puppet), [135, 45, 90]);
  });

  test('reaching moves the pin, and its bones refuse a pose', () => {
    const { stage, puppet, foot } = squatting();
    puppet.pin('t2');
    puppet.reach('t2', [130, 100]);
    expectNear(atTimes(stage, [0, 2], foot), [130, 100, 130, 100]);
    expect(errorOf(() => puppet.pose('t1', 1)).message).toMatch(/pinned/);
  });

  test('it keeps its side through saving and a mirror, and survives joint edits, a move and a scale', async () => {
    const { stage, puppet, foot } = squatting();
    puppet.pin('t2', { fold: 1 });
    stage.seek(2);
    expectNear(headingsOf(puppet), [30, 150]);
    expectNear(headingsOf((await openStage(await saveStage(stage))).puppets[0]), [30, 150]);
    puppet.mirror();
    expectNear(headingsOf(puppet), [150, 30]);
    puppet.insertJoint('t1', 0.5);
    puppet.move([10, 0]);
    puppet.scale(2);
    expectNear(foot(), [110, 240]);
    puppet.removeJoint('t2');
    expect(puppet.pins()).toEqual([]);
  });
});

describe('collision avoidance', () => {
  /** A post stands in the way of an arm that swings from straight up to straight down. */
  function sweeping(armJoints = { elbow: ['root', 0, -60], hand: ['elbow', 0, -120] }) {
    const post = {
      side: ['root', -150, 200],
      foot: ['side', 300, 200],
      corner: ['foot', 300, 0],
      post: ['corner', 100, 0],
    };
    const model = modelFromSkeleton(jointsOf({ root: [null, 0, 0], ...armJoints, ...post }));
    const stage = createStage();
    const puppet = stage.add({ ...model, skeleton: model.skeleton.map((joint) => ({ ...joint, radius: 8 })) });
    const shoulder = puppet.curve('joint', Object.keys(armJoints)[0]);
    shoulder.set(0, { time: 0 });
    shoulder.set(170 * DEGREE, { time: 1 });
    /** How near the arm comes to the post's end along the post's own line. It is negative if they cross. */
    const clearance = () =>
      Math.min(
        ...atTimes(stage, timesUpTo(1, 400), () => flat(puppet, 'hand')).map(([x, y]) =>
          Math.abs(y) < 3 ? 100 - x : 99,
        ),
      );
    return { stage, puppet, shoulder, clearance };
  }

  test('an arm folds to get past a post, and the keys and all outside them stay', () => {
    const { stage, puppet, shoulder, clearance } = sweeping();
    const outside = () => atTimes(stage, [-1, 0, 1, 2], () => positionsOf(puppet));
    const [keys, poses] = [shoulder.keys, outside()];
    expect(clearance()).toBeLessThan(-19);
    const { resolved, unresolved } = puppet.avoidCollisions();
    expect(unresolved).toEqual([]);
    expect(resolved).toMatchObject([{ from: 0, to: 1, bones: ['post', 'hand'] }]);
    expect(clearance()).toBeGreaterThan(0);
    expect(shoulder.keys.filter(({ sub }) => !sub)).toEqual(keys);
    expectNear(outside(), poses);
    expect(largestStep(atTimes(stage, timesUpTo(1, 60), () => positionsOf(puppet)))).toBeLessThan(18);

    const once = shoulder.keys;
    puppet.avoidCollisions();
    expect(shoulder.keys).toEqual(once);
    shoulder.set(20 * DEGREE, { time: 1 });
    expect(puppet.avoidCollisions()).toEqual({ resolved: [], unresolved: [] });
    expect(puppet.curves.flatMap((curve) => curve.keys)).toHaveLength(2);
  });

  test('an arm of one bone has no way round, and is reported and left alone', () => {
    const { stage, puppet, shoulder } = sweeping({ hand: ['root', 0, -120] });
    const { resolved, unresolved } = puppet.avoidCollisions();
    expect([resolved.length, unresolved.length]).toEqual([0, 1]);
    expectNear(unresolved[0].time, 0.52, 0.03);
    stage.undo();
    expect(shoulder.keys).toHaveLength(1);
  });

  test('a touch at a key is meant', () => {
    const { puppet, shoulder } = sweeping();
    shoulder.set(90 * DEGREE, { time: 0.5 });
    expect(puppet.avoidCollisions()).toEqual({ resolved: [], unresolved: [] });
  });

  test('limbs of different depth layers pass each other', () => {
    const { stage, puppet } = sweeping();
    const arm = puppet.sever('elbow');
    puppet.merge(arm, { joint: arm.joints()[0].name, onto: 'root', layer: 'front' });
    stage.seek(0.52);
    expect(flat(puppet, 'hand')[0]).toBeGreaterThan(115);
    expect(puppet.avoidCollisions()).toEqual({ resolved: [], unresolved: [] });
  });
});
