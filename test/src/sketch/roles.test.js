import { describe, expect, test } from 'vitest';
import { modelFromStrokes } from '../../../src/sketch/model-from-strokes.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import { census, circle, path } from './helpers.js';

const rig = (strokes) => bonesOf(modelFromStrokes(strokes).skeleton);
const oval = (across, down) => circle(0, 0, 1).map(([x, y]) => [across * x, down * y]);
const roleAt = (bones, x, y) => leastBy(bones, ({ position }) => distance(position, [x, y, 0])).role;
const bothSides = (draw) => [-1, 1].flatMap(draw);

const figures = {
  'an oval body': [oval(60, 90), ...bothSides((s) => [path(52 * s, -45, 160 * s, 0), path(28 * s, 80, 50 * s, 210)])],
  'a stick body': [path(0, -90, 0, 80), ...bothSides((s) => [path(0, -50, 160 * s, 0), path(0, 80, 50 * s, 210)])],
};

describe.each(Object.entries(figures))('an upright figure with %s', (_, body) => {
  test.each([
    ['a hand', [circle(172, 5, 15)], 0],
    ['a balloon', [path(160, 0, 175, -140), circle(175, -180, 40)], 0],
    ['a balloon larger than itself', [path(160, 0, 190, -160), circle(190, -245, 85)], 0],
    ['a sword', [path(153, 25, 205, -160), path(145, -38, 195, -24)], 0],
    ['a bag that hangs to the ground', [path(160, 0, 165, 110), circle(165, 150, 40)], 0],
    ['a staff', [path(160, -160, 230, 205), path(160, 0, 190, 0)], 0],
    ['a tail', [path(0, 45, 150, 115, 230, 105)], 1],
    ['a tail and a hand', [path(0, 45, 150, 115, 230, 105), circle(-172, 5, 15)], 1],
  ])('keeps its two arms with %s', (_, more, tail) => {
    for (const side of [-1, 1]) {
      const strokes = [circle(0, -135, 45), ...body, ...more];
      const bones = rig(strokes.map((stroke) => stroke.map(([x, y]) => [side * x, y])));
      expect(census(bones)).toEqual({ leg: 2, arm: 2, head: 1, tail });
      expect([roleAt(bones, -150, -4), roleAt(bones, 150, -4), roleAt(bones, 0, -135)]).toEqual(['arm', 'arm', 'head']);
    }
  });
});

test('an eye on a stalk does not make an upright figure of half a crab', () => {
  const half = (s) => [
    path(70 * s, -52, 70 * s, -140),
    circle(70 * s, -165, 25),
    path(125 * s, -25, 220 * s, -90),
    path(65 * s, 52, 60 * s, 170),
    path(112 * s, 35, 165 * s, 170),
  ];
  expect(census(rig([oval(140, 60), ...bothSides(half)])).leg).toBe(4);
});

test.each([
  ['both legs', [-75, 75]],
  ['one leg', [75]],
])('toes longer than the shin, on %s, belong to their leg', (_, forked) => {
  const toes = (x) => path(x - 56, 180, x - 50, 132, x, 125, x + 50, 132, x + 56, 180);
  const leg = (x) => (forked.includes(x) ? [path(x, 70, x, 125), toes(x)] : [path(x, 70, x, 180)]);
  const bones = rig([oval(150, 82), circle(165, -80, 40), ...leg(-75), ...leg(75)]);
  expect(census(bones).leg).toBe(2);
  expect(bones.filter(({ position }) => position[1] > 110).every(({ role }) => role === 'leg')).toBe(true);
});
