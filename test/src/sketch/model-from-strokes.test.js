import { describe, expect, test } from 'vitest';
import { biped, doodles, stickFigure } from '../../../assets/doodles.ts';
import { CRAYONS } from '../../../src/sketch/crayons.ts';
import { modelFromStrokes } from '../../../src/sketch/model-from-strokes.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { distance, dot, vectorAt } from '../../../systems/kinematics/vector.ts';
import { circle, covers, expectSound, path, verticesOf } from './helpers.js';

describe.each(Object.entries(doodles))('%s', (_, draw) => {
  const model = modelFromStrokes(draw());

  test('is one closed mesh of modest size, with weights that sum to one', () => {
    expectSound(model);
    expect(model.parts).toHaveLength(1);
    expect(model.parts[0].positions.length / 3).toBeLessThan(2000);
  });

  test('keeps its ink as drawn, in a crayon colour', () => {
    expect(model.parts[0].paint.ink.map(({ points }) => points)).toEqual(draw());
    expect(CRAYONS).toContain(model.parts[0].paint.fill);
  });

  test('is the same every time', () => {
    expect(modelFromStrokes(draw())).toEqual(model);
  });

  test.each([0.003, 70])('has the same skeleton somewhere else, at %s times the size', (factor) => {
    const moved = draw().map((stroke) => stroke.map(([x, y]) => [(x + 900) * factor, (y - 350) * factor]));
    const [bones, others] = [model, modelFromStrokes(moved)].map(({ skeleton }) => bonesOf(skeleton));
    expect(others.map(({ role }) => role).sort()).toEqual(bones.map(({ role }) => role).sort());
    for (const { position } of others) {
      const back = [position[0] / factor - 900, position[1] / factor + 350, 0];
      expect(Math.min(...bones.map((bone) => distance(bone.position, back)))).toBeLessThan(4);
    }
  });
});

test.each([
  ['a drawn outline', biped().slice(0, 1), biped()],
  ['a stick figure', stickFigure().slice(0, 6), stickFigure()],
])('a face leaves the skeleton of %s as it was', (_, bare, whole) => {
  expect(modelFromStrokes(whole).skeleton).toEqual(modelFromStrokes(bare).skeleton);
});

test('a lone closed stroke is the outline as drawn, with a contour as wide as its ink', () => {
  const stroke = circle(0, 0, 100);
  const [part] = modelFromStrokes([stroke], { radii: [stroke.map(() => 3)], fill: 0x123456 }).parts;
  expect(part.paint).toMatchObject({ contour: 3, fill: 0x123456 });
  expect(Math.max(...verticesOf(part).map(([x, y]) => Math.hypot(x, y)))).toBeCloseTo(100, 3);
});

test('a strip inflates to a round tube, whose normals point away from its middle', () => {
  const [part] = modelFromStrokes([path(0, -30, 400, -30, 400, 30, 0, 30, 0, -30)]).parts;
  verticesOf(part).forEach(([x, y, z], i) => {
    if (x < 100 || x > 300) return;
    expect(Math.abs(Math.hypot(y, z) - 30)).toBeLessThan(1);
    expect(dot(vectorAt(part.normals, 3 * i), [0, y / 30, z / 30])).toBeGreaterThan(0.95);
  });
});

test('the mesh covers the whole width of a broad pen, and adds no contour', () => {
  const model = modelFromStrokes([path(0, 0, 200, 0, 400, 0)], { radii: [[2, 20, 2]] });
  expect(model.parts[0].paint.contour).toBe(0);
  for (const point of path(200, 20.5, 200, -20.5, 100, 11.5, -2.5, 0, 402.5, 0))
    expect(covers(model, point)).toBe(true);
  expect(covers(model, [200, 25])).toBe(false);
});

describe('gaps', () => {
  const ring = circle(0, 0, 100);

  test.each([
    ['a loop left open', [ring.slice(0, 42)]],
    ['two arcs that meet at neither end', [ring.slice(0, 21), ring.slice(24, 45)]],
    ['an outline with one side open', [path(-50, 150, -50, -150, 50, -150, 50, 150)]],
    ['such an outline in two strokes', [path(-35, 150, -35, -150, 0, -150), path(4, -150, 35, -150, 35, 150)]],
    ['a loop that overshoots and crosses itself', [[[130, -40], ...ring.slice(1, -1), [130, 40]]]],
  ])('%s is filled', (_, strokes) => {
    expect(covers(modelFromStrokes(strokes), [0, 0])).toBe(true);
  });

  test('stick legs side by side are not webbed', () => {
    const model = modelFromStrokes([ring, path(-14, 99, -14, 260), path(14, 99, 14, 260)]);
    for (const y of [130, 200, 255]) expect(covers(model, [0, y])).toBe(false);
  });

  test('a leg that stops short of the body joins it', () => {
    expect(modelFromStrokes([ring, path(0, 260, 0, 124)]).parts).toHaveLength(1);
  });
});

describe('islands', () => {
  test('a small one rides rigidly on the nearest bone, with its own ink', () => {
    const hat = circle(0, -260, 14);
    const model = modelFromStrokes([...stickFigure(), hat]);
    expectSound(model);
    const { joints, weights, paint } = model.parts[1];
    const head = bonesOf(model.skeleton).findLast(({ role }) => role === 'head');
    expect(new Set(joints.filter((_, k) => weights[k] > 0))).toEqual(new Set([head.driver]));
    expect(paint.ink.map(({ points }) => points)).toEqual([hat]);
  });

  test('a large one gets bones in the same tree', () => {
    const model = modelFromStrokes([circle(0, 0, 100), circle(0, -240, 70)]);
    expectSound(model);
    expect(bonesOf(model.skeleton).some(({ position }) => position[1] < -180)).toBe(true);
  });
});
