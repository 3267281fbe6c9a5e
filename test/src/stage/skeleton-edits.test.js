import { expect, test } from 'vitest';
import { stateOf } from '../../../src/stage/puppet.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { liftOf, limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { errorOf } from '../../support/measure.js';
import { fork, staged, swing } from '../../support/skeletons.js';
import { bodyWithLeftArm, madeUpBody } from '../../support/sources.js';

const rolesOf = (puppet) =>
  bonesOf(puppet.model.skeleton)
    .map(({ role }) => role)
    .join(' ');

test('a role goes to a whole limb, or makes one of a body bone and what hangs from it', () => {
  const { puppet } = staged(fork());
  puppet.setRole('chest', 'head');
  expect(rolesOf(puppet)).toBe('body head head head head head');
  puppet.setRole('leftHand', 'body');
  expect(rolesOf(puppet)).toBe('body body body body body body');
  puppet.setRole('leftElbow', 'arm');
  puppet.setRole('leftHand', 'tail');
  expect(rolesOf(puppet)).toBe('body body tail tail body body');
});

test('a live automatic mapping takes up a new role at once', () => {
  const { stage, puppet } = stagedDoodle('biped');
  const [arm] = limbsWithRole(puppet, 'arm');
  const body = madeUpBody();
  puppet.perform(body);
  for (let tick = 0; tick < 90; tick++) {
    body.show(bodyWithLeftArm(130));
    stage.advance(1 / 60);
  }
  const raised = liftOf(puppet, arm);
  puppet.setRole(puppet.joints()[arm.path[1]].name, 'body');
  expect(raised - liftOf(puppet, arm)).toBeGreaterThan(0.4);
});

test.each([
  ['moveJoint', 'leftElbow', [-70, -90]],
  ['lengthen', 'leftElbow', 2],
  ['thicken', 'leftElbow', 2],
  ['setRole', 'leftElbow', 'leg'],
  ['setLimits', 'leftElbow', [-0.1, 0.1]],
])('%s is one undo step, and leaves the tracks as they are', (call, ...values) => {
  const { stage, puppet } = staged(fork());
  puppet.play(swing(fork(), { leftElbow: 40 }));
  stage.seek(0.5);
  const before = stateOf(puppet);
  puppet[call](...values);
  expect(puppet.model).not.toBe(before.model);
  expect(stateOf(puppet).tracks).toBe(before.tracks);
  stage.undo();
  expect(stateOf(puppet)).toBe(before);
});

test.each([
  ['moveJoint', ['nose', [0, 0]], 'gone', 'joint'],
  ['moveJoint', ['chest', [0, NaN]], 'bad-argument', 'to[1]'],
  ['moveJoint', ['chest', [0, 0]], 'impossible', 'to'],
  ['lengthen', ['root', 2], 'impossible', 'bone'],
  ['lengthen', ['chest', 0], 'bad-argument', 'factor'],
  ['lengthen', ['chest', 2, null], 'bad-argument', 'options'],
  ['thicken', ['nose', 2], 'gone', 'bone'],
  ['thicken', ['chest', Infinity], 'bad-argument', 'factor'],
  ['thicken', ['chest', 2, { whole: 'yes' }], 'bad-argument', 'whole'],
  ['setRole', ['chest', 'wing'], 'bad-argument', 'role'],
  ['setRole', ['root', 'arm'], 'impossible', 'bone'],
  ['setLimits', ['chest', undefined], 'bad-argument', 'limits'],
  ['setLimits', ['chest', [0.5, 1]], 'bad-argument', 'limits[0]'],
  ['setLimits', ['chest', [0, 4]], 'bad-argument', 'limits[1]'],
])('%s%j is refused, and changes nothing', (call, values, code, argument) => {
  const { stage, puppet } = staged(fork());
  const before = stateOf(puppet);
  expect(errorOf(() => puppet[call](...values))).toMatchObject({ name: 'AniMeshError', code, argument });
  expect(stateOf(puppet)).toBe(before);
  stage.undo();
  expect(stage.puppets).toEqual([]);
});

test('an edit that changes nothing is no step', () => {
  const { stage, puppet } = staged(fork());
  puppet.moveJoint('chest', [0, -100]);
  puppet.lengthen('chest', 1);
  puppet.thicken('chest', 1);
  puppet.setRole('chest', 'body');
  puppet.setLimits('chest', null);
  stage.undo();
  expect(stage.puppets).toEqual([]);
});
