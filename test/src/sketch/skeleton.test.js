import { expect, test } from 'vitest';
import { biped, doodles, octopus, quadruped, snake, stickFigure } from '../../../assets/doodles.ts';
import { modelFromStrokes } from '../../../src/sketch/model-from-strokes.ts';
import { bonesOf, subtree } from '../../../systems/kinematics/bones.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import { census, circle, covers, limbsWith, path } from './helpers.js';

const rig = (strokes) => bonesOf(modelFromStrokes(strokes).skeleton);
const nearest = (bones, x, y) => Math.min(...bones.map(({ position }) => distance(position, [x, y, 0])));

test.each([
  ['a biped', biped(), { leg: 2, arm: 2, head: 1, tail: 0 }],
  ['a stick figure', stickFigure(), { leg: 2, arm: 2, head: 1, tail: 0 }],
  ['a quadruped', quadruped(), { leg: 4, arm: 0, head: 1, tail: 1 }],
  ['a snake', snake(), { leg: 0, arm: 0, head: 1, tail: 1 }],
  ['an octopus', octopus(), { leg: 6, arm: 0, tail: 0 }],
])('%s has the limbs that it should, whichever way it faces', (_, strokes, limbs) => {
  expect(census(rig(strokes))).toMatchObject(limbs);
  expect(census(rig(strokes.map((stroke) => stroke.map(([x, y]) => [-x, y]))))).toMatchObject(limbs);
});

test.each([quadruped, snake])('the head is at the end with the face', (draw) => {
  const bones = rig(draw());
  expect(bones.reduce((a, b) => (a.position[0] > b.position[0] ? a : b)).role).toBe('head');
  expect(bones.reduce((a, b) => (a.position[0] < b.position[0] ? a : b)).role).toBe('tail');
});

test('a head with ears is one head, even when it is the widest point', () => {
  const limbs = [path(-38, -10, -130, 20), path(38, -10, 130, 20), path(-20, 45, -40, 150), path(20, 45, 40, 150)];
  const bones = rig([circle(0, 0, 48), circle(0, -135, 92), circle(-70, -225, 30), circle(70, -225, 30), ...limbs]);
  expect(census(bones)).toEqual({ leg: 2, arm: 2, head: 1, tail: 0 });
  expect(bones.filter(({ position }) => position[1] < -100).every(({ role }) => role === 'head')).toBe(true);
  expect(Math.abs(bones[0].position[1])).toBeLessThan(30);
});

test('a fish has a head and a tail, and its tail fin is no pair of legs', () => {
  const body = circle(0, 0, 1).map(([x, y]) => [130 * x, 70 * y]);
  const bones = rig([body, path(-125, 0, -210, -75, -195, 0, -210, 75, -125, 0)]);
  expect(census(bones)).toEqual({ leg: 0, arm: 0, head: 1, tail: 1 });
  expect(bones.filter(({ position }) => position[0] < -160).every(({ role }) => role === 'tail')).toBe(true);
});

test('the root is at the hips', () => {
  expect(distance(rig(stickFigure())[0].position, [0, 52, 0])).toBeLessThan(10);
  expect(Math.abs(rig(quadruped())[0].position[0])).toBeLessThan(30);
});

test('arms start at the shoulders, and legs at the hips', () => {
  const bones = rig(biped());
  const basesOf = (role) => limbsWith(bones, role).map((b) => bones[bones[b].parent]);
  for (const side of [-1, 1]) {
    expect(nearest(basesOf('arm'), 62 * side, -36)).toBeLessThan(20);
    expect(nearest(basesOf('leg'), 42 * side, 92)).toBeLessThan(20);
  }
});

test('a drawn corner gets a joint', () => {
  const bones = rig(stickFigure());
  expect(nearest(bones, -76, -24)).toBeLessThan(6);
  expect(nearest(bones, 78, -28)).toBeLessThan(6);
});

test.each(Object.entries(doodles))('%s has its joints inside, and knees and elbows', (_, draw) => {
  const model = modelFromStrokes(draw());
  const bones = bonesOf(model.skeleton);
  expect(bones.every(({ position }) => covers(model, position))).toBe(true);
  expect(bones.every(({ name }) => /^(root|body\d+|(leg|arm|head|tail)\d+_\d+)$/.test(name))).toBe(true);
  for (const limb of [...limbsWith(bones, 'leg'), ...limbsWith(bones, 'arm')])
    expect(subtree(bones, limb).length).toBeGreaterThan(1);
});

test('a disc gets one bone, and its radius', () => {
  const bones = rig([circle(50, 50, 100)]);
  expect(bones).toHaveLength(2);
  expect(distance(bones[0].position, [50, 50, 0])).toBeLessThan(2);
  expect(Math.abs(bones[0].radius - 100)).toBeLessThan(2);
});

test('a sausage has bones enough to bend', () => {
  expect(rig([path(0, 0, 400, 0, 400, 50, 0, 50, 0, 0)]).length).toBeGreaterThan(5);
});

test('a round body does not swallow its short legs', () => {
  expect(census(rig([circle(0, 0, 150), path(-50, 140, -56, 178), path(50, 140, 56, 178)])).leg).toBe(2);
});

test('long toes belong to their leg', () => {
  const leg = (x) => [path(x, 70, x, 160), path(x - 45, 190, x, 160, x + 45, 190)];
  const body = circle(0, 0, 1).map(([x, y]) => [140 * x, 85 * y]);
  expect(census(rig([body, ...leg(-70), ...leg(70)])).leg).toBe(2);
});
