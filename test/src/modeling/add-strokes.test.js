import { expect, test } from 'vitest';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { angleBetween } from '../../../systems/kinematics/vector.ts';
import { chordOf, liftOf, limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { atTimes, expectNear } from '../../support/measure.js';
import { personClip, wave } from '../../support/person.js';
import { line, swing, turned } from '../../support/skeletons.js';
import { madeUpSource } from '../../support/sources.js';

const TAIL = [
  [60, 60],
  [130, 75],
  [210, 70],
];
const ANTENNA = [
  [0, -180],
  [4, -250],
  [0, -320],
];
const source = line('s', 1);
const boxOf = (puppet) => boxOfVertices(puppet.mesh().positions);
const leftArm = (puppet) => limbsWithRole(puppet, 'arm')[0];
const endsOf = (puppet, { path }) => [path[0], path.at(-1)].map((joint) => puppet.joints()[joint].name);

test('a stroke becomes part of the body, in one undo step', () => {
  const { stage, puppet } = stagedDoodle('biped');
  const { model } = puppet;
  puppet.draw([ANTENNA]);
  expect(boxOf(puppet).top).toBeLessThan(-315);
  expect(puppet.model.parts[0].paint.fill).toBe(model.parts[0].paint.fill);
  stage.undo();
  expect(puppet.model).toBe(model);
});

test('a bend stays as it was seen', () => {
  const { puppet } = stagedDoodle('biped');
  puppet.bend(puppet.joints()[leftArm(puppet).path[1]].name, 0.8);
  const { left } = boxOf(puppet);
  puppet.draw([TAIL]);
  expectNear(boxOf(puppet).left, left, 8);
});

test('an automatic track goes on', () => {
  const { stage, puppet } = stagedDoodle('biped');
  puppet.play(personClip(wave(-1)));
  puppet.draw([ANTENNA]);
  stage.seek(0.5);
  expect(liftOf(puppet, leftArm(puppet))).toBeGreaterThan(0.3);
});

test.each([
  ['a track', false, false],
  ['a track that runs up the tree', true, false],
  ['a live source', false, true],
])('%s with a given mapping stays on its limb', (_, upwards, isLive) => {
  const { stage, puppet } = stagedDoodle('biped');
  const ends = endsOf(puppet, limbsWithRole(puppet, 'leg')[0]);
  const mapping = [{ from: ['s0', 's1'], to: upwards ? ends.toReversed() : ends }];
  const live = madeUpSource(source);
  if (isLive) puppet.perform(live, { mapping });
  else puppet.play(swing(source, { s1: 50 }), { mapping, loop: false });
  live.show(turned(source, {}));
  stage.advance(0.1);
  puppet.draw([ANTENNA, TAIL]);
  const chords = () =>
    [...limbsWithRole(puppet, 'leg').slice(0, 2), leftArm(puppet)].map((limb) => chordOf(puppet, limb));
  const [rest] = atTimes(stage, [0], chords);
  live.show(turned(source, { s1: 50 }));
  stage.advance(1);
  expectNear(
    chords().map((chord, i) => angleBetween(chord, rest[i]) / DEGREE),
    [50, 0, 0],
    12,
  );
});

test('a detail on a bent creature is only ink, and changes no joint', () => {
  const { puppet } = stagedDoodle('biped');
  puppet.bend(puppet.joints()[limbsWithRole(puppet, 'leg')[0].path[1]].name, 1.4);
  const [joints, strokes] = [puppet.joints(), puppet.model.parts[0].paint.ink.length];
  puppet.draw([
    [
      [-20, -20],
      [20, -20],
    ],
  ]);
  expect(puppet.joints()).toEqual(joints);
  expect(puppet.model.parts[0].paint.ink).toHaveLength(strokes + 1);
});

test('a stroke on a creature that plays leaves the motion of every joint as it was', () => {
  const { stage, puppet } = stagedDoodle('biped');
  puppet.play(personClip(wave(-1)));
  const count = puppet.joints().length;
  const poses = () =>
    atTimes(stage, [0.2, 0.7, 0], () =>
      puppet
        .joints()
        .slice(0, count)
        .map(({ position }) => position),
    );
  const before = poses();
  puppet.draw([TAIL]);
  expect(puppet.joints().length).toBeGreaterThan(count);
  expectNear(poses(), before);
});
