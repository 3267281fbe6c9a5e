import { expect, test } from 'vitest';
import { modelFromSkeleton } from '../../../src/sketch/model-from-skeleton.ts';
import { modelInTubes } from '../../../src/sketch/tubes.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { buildSkeleton } from '../../../systems/kinematics/build-skeleton.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import { expectSound } from './helpers.js';

const joint = (name, parent, x, y, z = 0) => ({ name, parent, position: [x, y, z] });
const side = (s, x) => [
  joint(`hip${s}`, 'pelvis', 9 * x, 6),
  joint(`knee${s}`, `hip${s}`, 10 * x, 48, -3),
  joint(`ankle${s}`, `knee${s}`, 10 * x, 90),
  joint(`toe${s}`, `ankle${s}`, 10 * x, 95, -14),
  joint(`shoulder${s}`, 'chest', 17 * x, -47),
  joint(`elbow${s}`, `shoulder${s}`, 22 * x, -18),
  joint(`wrist${s}`, `elbow${s}`, 24 * x, 8),
  joint(`finger${s}`, `wrist${s}`, 24 * x, 18),
  joint(`thumb${s}`, `wrist${s}`, 22 * x, 13, -4),
];
const person = [
  joint('pelvis', null, 0, 0),
  joint('waist', 'pelvis', 0, -20),
  joint('chest', 'waist', 0, -45),
  joint('neck', 'chest', 0, -58),
  joint('crown', 'neck', 0, -78),
  ...side('L', 1),
  ...side('R', -1),
];
const named = (skeleton, role) => bonesOf(skeleton).flatMap((bone) => (bone.role === role ? [bone.name] : []));

test('keeps exactly these joints, in whatever order they come', () => {
  const model = modelFromSkeleton(person.toReversed());
  expectSound(model);
  const bones = bonesOf(model.skeleton);
  expect(bones).toHaveLength(person.length);
  for (const { name, parent, position } of person) {
    const bone = bones.find((other) => other.name === name);
    expect(bones[bone.parent]?.name ?? null).toBe(parent);
    expect(distance(bone.position, position)).toBeLessThan(1e-9);
  }
  expect(model.parts[0].paint.ink).toEqual([]);
  expect(model.parts[0].paint.contour).toBeGreaterThan(0);
});

test('guesses the roles of a person, with fingers on the arms and collar bones in the body', () => {
  const { skeleton } = modelFromSkeleton(person);
  expect(named(skeleton, 'leg')).toEqual(['kneeL', 'ankleL', 'toeL', 'kneeR', 'ankleR', 'toeR']);
  expect(named(skeleton, 'arm')).toEqual(
    ['L', 'R'].flatMap((s) => ['elbow', 'wrist', 'finger', 'thumb'].map((n) => n + s)),
  );
  expect(named(skeleton, 'head')).toEqual(['neck', 'crown']);
});

test.each([
  ['a bone of no length', [joint('a', null, 0, 0), joint('b', 'a', 0, 0), joint('c', 'b', 50, 0)]],
  ['only bones of no length', [joint('a', null, 3, 3), joint('b', 'a', 3, 3)]],
  ['a bone that points at the viewer', [joint('a', null, 0, 0), joint('b', 'a', 0, 0, -50)]],
  [
    'a chain of two thousand joints',
    Array.from({ length: 2000 }, (_, i) => joint(`j${i}`, i ? `j${i - 1}` : null, i, 0)),
  ],
])('clothes %s', (_, joints) => {
  const model = modelFromSkeleton(joints);
  if (joints.length < 100) expectSound(model);
  else expect(model.parts[0].positions.every(Number.isFinite)).toBe(true);
});

test('names a bad joint', () => {
  const joints = [joint('a', null, 0, 0), joint('b', 'a', Number.NaN, 0)];
  expect(() => modelFromSkeleton(joints)).toThrow(expect.objectContaining({ argument: 'joints[1].position[0]' }));
});

test('leaves the transforms of a folded skeleton alone, and takes its roles from a pose', () => {
  const folded = buildSkeleton(
    person.map(({ position: [x, y, z], ...rest }) => ({ ...rest, position: [x, -Math.abs(y), z], rigid: true })),
  );
  const model = modelInTubes(
    folded,
    person.map(({ position }) => position),
  );
  expectSound(model);
  expect(model.skeleton.map((rest) => ({ ...rest, radius: 0, role: 'body' }))).toEqual(folded);
  expect(named(model.skeleton, 'leg')).toEqual(named(modelFromSkeleton(person).skeleton, 'leg'));
});
