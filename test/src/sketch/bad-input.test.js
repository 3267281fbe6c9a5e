import fc from 'fast-check';
import { expect, test } from 'vitest';
import { biped } from '../../../assets/doodles.ts';
import { AniMeshError } from '../../../src/errors.ts';
import { MOST_POINTS, MOST_STROKES } from '../../../src/sketch/ink-of.ts';
import { modelFromStrokes } from '../../../src/sketch/model-from-strokes.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { circle, covers, expectSound, path } from './helpers.js';

/** The largest inputs take a second or two, and far longer on a busy machine. */
const PATIENCE = 60_000;

const scribble = (count) => range(count).map((i) => [200 * Math.sin(i * i), 200 * Math.sin(1.7 * i * i + 1)]);
const scaled = (factor, shift = 0) => biped().map((stroke) => stroke.map(([x, y]) => [x * factor + shift, y * factor]));
const refusal = (code, argument) => expect.objectContaining({ name: 'AniMeshError', code, argument });

test.each([
  ['a straight line', [path(0, 0, 300, 0)]],
  ['a line there and back', [path(0, 0, 300, 100, 0, 0)]],
  ['a hair-thin spike', [path(0, 0, 100, 0, 100, 50, 400, 50.0001, 100, 50.0002, 100, 100, 0, 100, 0, 0)]],
  ['a thin spike', [path(0, 0, 100, 0, 100, 50, 400, 50.2, 100, 50.4, 100, 100, 0, 100, 0, 0)]],
  ['an outline that touches itself', [path(0, 0, 100, 100, 200, 0, 200, 200, 100, 100, 0, 200, 0, 0)]],
  ['repeated points', [circle(0, 0, 100).flatMap((point) => [point, point, point])]],
  ['empty strokes among others', [[], circle(0, 0, 100), []]],
  ['two dots', [path(0, 0), path(100, 0)]],
  ['a ring', [circle(0, 0, 100), circle(0, 0, 80)]],
  ['a wild scribble', [scribble(300)]],
  ['a tight spiral', [range(2000).map((i) => [i * Math.cos(i / 20), i * Math.sin(i / 20)])]],
  ['a cloud of dots', range(900).map((i) => path(20 * (i % 30), 20 * Math.floor(i / 30)))],
  [
    'a comb of a hundred teeth',
    [path(0, 0, 0, 1000), ...range(100).map((i) => path(0, 10 * i, 300 * (i % 5), 10 * i))],
  ],
  ['huge coordinates', scaled(1e6)],
  ['tiny coordinates', scaled(1e-7)],
  ['a drawing far from the origin', scaled(1, 1e5)],
  ['100,000 points on an outline', [circle(0, 0, 100, 100_000)]],
  ['100,000 points in a scribble', [scribble(100_000)]],
])(
  '%s gives a puppet',
  (_, strokes) => {
    expectSound(modelFromStrokes(strokes));
  },
  PATIENCE,
);

test.each([
  ['no strokes', []],
  ['empty strokes', [[], []]],
  ['a dot', [path(5, 5)]],
  ['one point repeated', [path(5, 5, 5, 5, 5, 5)]],
  ['a tap that is smaller than the pen', [path(5, 5, 6, 5)], { radii: [[3, 3]] }],
  ['coordinates too small for a mesh', scaled(1e-200)],
  ['coordinates too large for a mesh', scaled(1e305)],
  ['a speck very far out', scaled(1, 1e8)],
])('%s gives a hint', (_, strokes, options) => {
  expect(() => modelFromStrokes(strokes, options)).toThrow(refusal('empty-drawing', 'strokes'));
  expect(() => modelFromStrokes(strokes, options)).toThrow(/Draw /);
});

test.each([
  ['strokes[1][2][0]', [path(0, 0), path(0, 0, 1, 1, Number.NaN, 2)]],
  ['strokes[0][0][1]', [path(0, Infinity)]],
  ['strokes[0][1]', [[[0, 0], null]]],
  ['strokes[0]', ['line']],
  ['strokes', undefined],
  ['options.radii', [path(0, 0, 9, 9)], { radii: [] }],
  ['options.radii[0]', [path(0, 0, 9, 9)], { radii: [[1]] }],
  ['options.radii[0][1]', [path(0, 0, 9, 9)], { radii: [[1, -1]] }],
  ['options.fill', [path(0, 0, 9, 9)], { fill: Number.NaN }],
])('a bad %s is named', (argument, strokes, options) => {
  expect(() => modelFromStrokes(strokes, options)).toThrow(refusal('bad-argument', argument));
});

test('too many points or strokes are refused before any is read', () => {
  expect(() => modelFromStrokes([new Array(MOST_POINTS + 1)])).toThrow(refusal('too-large', 'strokes'));
  expect(() => modelFromStrokes(new Array(MOST_STROKES + 1))).toThrow(refusal('too-large', 'strokes'));
});

test(
  'any strokes give a sound puppet that holds their ink, or a hint',
  () => {
    // Points on a coarse lattice touch, repeat and line up far more often than real ones.
    const point = fc.tuple(fc.integer({ min: 0, max: 12 }), fc.integer({ min: 0, max: 12 }));
    const stroke = fc
      .tuple(fc.array(point, { maxLength: 9 }), fc.boolean())
      .map(([points, closed]) => (closed ? [...points, ...points.slice(0, 1)] : points));
    const property = fc.property(fc.array(stroke, { minLength: 1, maxLength: 4 }), (strokes) => {
      let model;
      try {
        model = modelFromStrokes(strokes);
      } catch (error) {
        expect(error).toBeInstanceOf(AniMeshError);
        expect(new Set(strokes.flat().map(String)).size).toBeLessThan(2);
        return;
      }
      expectSound(model);
      if (model.parts[0].paint.contour === 0) expect(strokes.flat().every((ink) => covers(model, ink))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  },
  PATIENCE,
);
