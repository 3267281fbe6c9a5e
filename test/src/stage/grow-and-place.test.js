import { expect, test } from 'vitest';
import { createStage, modelFromStrokes } from '../../../src/index.ts';
import { settledPaint } from '../../../src/modeling/mesh/settle-paint.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { liftOf, limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { atTimes, expectNear, headingOf, positionOf, positionsOf, wrapDegrees } from '../../support/measure.js';
import { jumpingJacks, personClip, walk } from '../../support/person.js';
import { expectSound, isClosed, knifeAcross, piecesOf } from '../../support/sound.js';

const boxOf = (puppet) => boxOfVertices(puppet.mesh().positions);
const ball = () =>
  createStage().add(
    modelFromStrokes([range(61).map((i) => [100 * Math.cos((Math.PI * i) / 30), 100 * Math.sin((Math.PI * i) / 30)])]),
  );
const namesAlong = (puppet, { path }) => path.map((joint) => puppet.joints()[joint].name);

test.each([
  [
    'a line',
    [
      [60, 0],
      [160, 0],
      [260, 0],
    ],
  ],
  [
    'a line drawn inward',
    [
      [260, 0],
      [160, 0],
      [60, 0],
    ],
  ],
  [
    'an outline',
    [
      [98, -18],
      [250, -16],
      [266, 0],
      [250, 16],
      [98, 18],
    ],
  ],
])('%s grows a limb that is one mesh with the body, and bends without it', (_, stroke) => {
  const puppet = ball();
  const first = puppet.grow(stroke);
  expectSound(puppet);
  expect([isClosed(puppet.mesh()), piecesOf(puppet.mesh())]).toEqual([true, 1]);
  expect(boxOf(puppet).right).toBeGreaterThan(255);
  puppet.bend(first, 1.2);
  expect(boxOf(puppet).bottom).toBeGreaterThan(130);
  expectNear([boxOf(puppet).left, boxOf(puppet).top], [-100, -100], 1);
});

test('a limb grows where it is drawn on a turned puppet', () => {
  const puppet = ball();
  puppet.turn(2);
  puppet.grow([
    [0, 60],
    [0, 260],
  ]);
  expectNear(puppet.joints().at(-1).position, [0, 260, 0], 3);
});

test('a new arm joins in with an automatic motion', () => {
  const { stage, puppet } = stagedDoodle('biped');
  puppet.play(personClip(jumpingJacks));
  puppet.liveliness = 0;
  stage.seek(0);
  const first = puppet.grow([
    [30, 30],
    [120, 40],
    [200, 40],
  ]);
  puppet.liveliness = 1;
  const arm = limbsWithRole(puppet, 'arm').find((limb) => namesAlong(puppet, limb)[1] === first);
  const lifts = atTimes(
    stage,
    range(10).map((i) => i / 10),
    () => liftOf(puppet, arm),
  );
  expect(Math.max(...lifts) - Math.min(...lifts)).toBeGreaterThan(0.7);
});

test.each([
  ['out', 140, 140],
  ['in', 50, 80],
])('a stretch of outline is redrawn %sward, with the same joints', (_, x, right) => {
  const puppet = ball();
  const joints = puppet.joints();
  puppet.redraw([
    [80, -60],
    [x, 0],
    [80, 60],
  ]);
  expectNear([boxOf(puppet).left, boxOf(puppet).right], [-100, right], 5);
  expect(puppet.joints()).toEqual(joints);
  expect(isClosed(puppet.mesh())).toBe(true);
});

test('a puppet is moved, scaled and mirrored with its travel', () => {
  const { stage, puppet } = stagedDoodle('biped');
  puppet.play(personClip(walk), { loop: false });
  const root = puppet.model.skeleton[0].translation;
  const [before] = atTimes(stage, [0.8], () => positionsOf(puppet));
  puppet.scale(2);
  puppet.mirror();
  puppet.move([30, -10]);
  expectNear(
    positionsOf(puppet),
    before.map(([x, y]) => [root[0] - 2 * (x - root[0]) + 30, root[1] + 2 * (y - root[1]) - 10, 0]),
    0.1,
  );
});

test('a mirrored limb points as it did, and bends the other way', () => {
  const { puppet } = stagedDoodle('biped');
  const [, elbow, hand] = namesAlong(puppet, limbsWithRole(puppet, 'arm')[1]);
  puppet.bend(hand, -0.9);
  const bend = () => wrapDegrees(headingOf(puppet, hand) - headingOf(puppet, elbow));
  const [tip, before] = [positionOf(puppet, hand), bend()];
  puppet.mirror({ limb: elbow });
  expectNear([positionOf(puppet, hand), bend()], [tip, -before], 0.1);
  expect(piecesOf(puppet.mesh())).toBe(1);
});

test('a limb is copied without harm to the puppet, and removed without a trace', () => {
  const { stage, puppet } = stagedDoodle('biped');
  const [, elbow, hand] = namesAlong(puppet, limbsWithRole(puppet, 'arm')[1]);
  const [{ model }, tip] = [puppet, positionOf(puppet, hand)];
  expectNear(positionOf(puppet.copy({ limb: elbow }), hand), tip);
  expect(puppet.model).toBe(model);
  puppet.remove({ limb: elbow });
  expect(boxOf(puppet).right).toBeLessThan(tip[0] - 60);
  expect(stage.puppets).toHaveLength(2);
});

test('fills, ink and eyes stay on their skin through a move, a mirror, a stretch, a cut and a weld', () => {
  const { stage, puppet } = stagedDoodle('biped');
  const [, elbow, hand] = namesAlong(puppet, limbsWithRole(puppet, 'arm')[1]);
  const middle = (of) =>
    positionOf(of, hand)
      .map((value, axis) => (value + positionOf(of, elbow)[axis]) / 2)
      .slice(0, 2);
  puppet.addEye(middle(puppet), 8);
  puppet.fill(middle(puppet), 0x123456);
  puppet.move([40, 15]);
  puppet.mirror();
  puppet.lengthen(elbow, 1.5);
  const [, arm] = puppet.cut(...knifeAcross(puppet, elbow, 0.5, 35));
  const host = stage.add(ball().model);
  arm.move([-95 - arm.joints()[0].position[0], -arm.joints()[0].position[1]]);
  host.merge(arm, { joint: arm.joints()[0].name, onto: host.joints()[0].name, bridge: true });
  expect(host.model.parts).toHaveLength(1);
  const { eyes, patches, fill } = settledPaint(host.model.parts[0]);
  expect(eyes).toHaveLength(1);
  expectNear(eyes[0].centre, middle(host), 4);
  expect(fill).not.toBe(0x123456);
  expect(patches.at(-1).colour).toBe(0x123456);
});

test('a limb on the rump is a tail if there is none, and one at the shoulder or on a ball is an arm', () => {
  const roleOf = (puppet, [x, y], [dx, dy]) => {
    const first = puppet.grow([
      [x, y],
      [x + dx / 2, y + dy / 2],
      [x + dx, y + dy],
    ]);
    return puppet.model.skeleton.find(({ name }) => name === first).role;
  };
  const baseOf = (puppet, role, index = 0) => puppet.joints()[limbsWithRole(puppet, role).at(index).path[0]].position;
  const { puppet: bear } = stagedDoodle('biped');
  const [hip, shoulder] = [baseOf(bear, 'leg'), baseOf(bear, 'arm')];
  expect(roleOf(bear, hip, [-200, 20])).toBe('tail');
  expect(roleOf(bear, hip, [200, 20])).toBe('arm');
  expect(roleOf(stagedDoodle('biped').puppet, shoulder, [-180, -120])).toBe('arm');
  expect(roleOf(ball(), [0, 60], [220, 0])).toBe('arm');

  const { puppet: dog } = stagedDoodle('quadruped');
  const [tail] = limbsWithRole(dog, 'tail');
  dog.setRole(dog.joints()[tail.path[1]].name, 'arm');
  const [front, hind] = tail.side < 0 ? [-1, 0] : [0, -1];
  expect(roleOf(dog, baseOf(dog, 'leg', front), [0, -220])).toBe('arm');
  const rump = baseOf(dog, 'leg', hind);
  dog.setRole(dog.joints()[tail.path[1]].name, 'body');
  expect(roleOf(dog, [rump[0], rump[1] + 5], [220 * tail.side, 30])).toBe('tail');
});
