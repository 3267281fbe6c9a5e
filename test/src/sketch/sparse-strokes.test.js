import { expect, test } from 'vitest';
import { modelFromStrokes } from '../../../src/sketch/model-from-strokes.ts';
import { between } from '../../../src/sketch/plane/polyline.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { census, covers, path } from './helpers.js';

const dense = (stroke) =>
  stroke.flatMap((point, i) => (i === 0 ? [point] : range(40).map((k) => between(stroke[i - 1], point, (k + 1) / 40))));
const diamond = path(0, -100, 140, 0, 0, 100, -140, 0, 0, -100);

test.each([
  ['a line that leaves an outline through a corner', [diamond, path(0, -90, 0, -220)], [0, -210]],
  ['a line that starts on a corner', [diamond, path(140, 0, 260, 0)], [250, 0]],
  [
    'a line that crosses a notch from corner to corner',
    [path(0, 0, 100, 0, 100, 100, 150, 200, 200, 100, 200, 0, 300, 0, 300, 300, 0, 300, 0, 0), path(50, 100, 250, 100)],
    [150, 100],
  ],
  ['a loop that ends short of its own side', [path(0, 300, 0, 0, 200, 0, 200, 150, 20, 150)], [100, 75]],
])('%s is the same with few points as with many', (_, strokes, spot) => {
  const [few, many] = [strokes, strokes.map(dense)].map((lines) => modelFromStrokes(lines));
  expect([covers(few, spot), covers(many, spot)]).toEqual([true, true]);
  expect(census(bonesOf(few.skeleton))).toEqual(census(bonesOf(many.skeleton)));
});
