import { expect, test } from 'vitest';
import { modelFromSkeleton } from '../../../src/index.ts';
import { inkOn } from '../../../src/modeling/paint/ink.ts';
import { inPaint } from '../../../src/modeling/paint/surface.ts';
import { gap } from '../../../src/sketch/plane/polyline.ts';
import { MOST_EYES } from '../../../systems/render/eye-look.ts';
import { INK_COLOUR } from '../../../systems/render/paint-pixels.ts';
import { limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { BLUE, colours, PLAIN, paintOf, path, RED, ring, slab, staged } from '../../support/paint.js';

const near = (values) => values.map((value) => expect.closeTo(value, 2));
const seenAt = (puppet, vertex) => [...puppet.mesh().positions.subarray(3 * vertex, 3 * vertex + 2)];

/** A vertex well inside the front of the body, as near as can be to a point at rest. */
function vertexNear({ model: { parts } }, point) {
  const vertices = Array.from({ length: parts[0].uvs.length / 2 }, (_, i) => i).slice(parts[0].rim);
  return vertices.sort((a, b) => gap(inPaint(parts[0], a), point) - gap(inPaint(parts[0], b), point))[0];
}

test('a fill stops at ink, reaches the rim, and leaves a hole for a ring inside it', () => {
  const { puppet } = staged();
  puppet.ink(path(0, -100, 0, 100));
  puppet.ink(ring([-100, 0], 30));
  expect(puppet.fill([-30, 0], RED)).toBe(true);
  const at = colours(paintOf(puppet));
  expect([at(-4, 0), at(-194, 54), at(-135, 0)]).toEqual([RED, RED, RED]);
  expect([at(0, 0), at(4, 0), at(-100, 0), at(-125, 0)]).toEqual([INK_COLOUR, PLAIN, PLAIN, PLAIN]);
  expect(paintOf(puppet).patches[0].rings).toHaveLength(2);
});

test.each([
  ['closes a small gap', 0.96, PLAIN],
  ['runs through a wide one', 0.8, RED],
])('a fill %s', (_, share, outside) => {
  const { puppet } = staged();
  puppet.ink(ring([0, 0], 35, share));
  puppet.fill([0, 0], RED);
  const at = colours(paintOf(puppet));
  expect([at(0, 0), at(100, 0)]).toEqual([RED, outside]);
});

test('a fill runs to the tip of every tentacle', () => {
  const { puppet } = stagedDoodle('octopus');
  puppet.fill([0, -130], RED);
  const at = colours(paintOf(puppet));
  expect([at(188, -14), at(-155, 114), at(56, 162)]).toEqual([RED, RED, RED]);
  expect(at(-42, -96)).not.toBe(RED);
});

test('refilling replaces the patch, the same colour is no step, and `whole` clears all patches', () => {
  const { stage, puppet } = staged();
  puppet.ink(path(0, -100, 0, 100));
  puppet.fill([100, 0], RED);
  for (const colour of [RED, BLUE, RED, BLUE]) puppet.fill([-100, 20], colour);
  expect(paintOf(puppet).patches.map(({ colour }) => colour)).toEqual([RED, BLUE]);
  expect(puppet.fill([-50, 0], BLUE)).toBe(false);
  const before = puppet.model;
  puppet.fill([0, 0], BLUE, { whole: true });
  expect(paintOf(puppet)).toMatchObject({ fill: BLUE, patches: [] });
  stage.undo();
  expect(puppet.model).toBe(before);
});

test('a line breaks where it leaves the body, however far it goes', () => {
  const { puppet } = staged();
  puppet.ink(path(-100, 0, -100, -1e8, 100, -1e8, 100, 0), [3, 3, 3, 3]);
  const [, left, right, ...others] = paintOf(puppet).ink;
  expect(others).toEqual([]);
  expect([left.points[0], right.points.at(-1)]).toEqual([near([-100, 0]), near([100, 0])]);
  expect(left.points.at(-1)[1]).toBeLessThan(-57);
  expect(left.radii[0]).toBeCloseTo(3, 2);
});

test('ink goes through the uvs of a part that has been mirrored and doubled, and keeps its width as seen', () => {
  const shape = { model: slab(), offsets: new Map() };
  const posed = shape.model.parts.map(({ positions }) => positions.map((v, i) => (i % 3 ? 2 * v : 1000 - 2 * v)));
  const stroke = paintOf(inkOn(shape, posed, [[900, 40]], [6])).ink.at(-1);
  expect(stroke).toEqual({ points: [near([50, 20])], radii: near([3]) });
  expect(inkOn(shape, posed, [[0, 0]], [6])).toBe(shape);
});

test('the part with the lower depth takes the ink', () => {
  const model = slab();
  const { puppet } = staged({ ...model, parts: [model.parts[0], { ...model.parts[0], depth: -1 }, model.parts[0]] });
  puppet.ink([[0, 0]]);
  expect([0, 1, 2].map((part) => paintOf(puppet, part).ink.length)).toEqual([1, 2, 1]);
});

test('an arm in front of the belly takes the paint, which stays on that skin through edits of the skeleton', () => {
  const { puppet } = stagedDoodle('biped');
  const hand = vertexNear(puppet, [150, -8]);
  const arm = puppet.joints()[limbsWithRole(puppet, 'arm')[1].path[1]].name;
  for (let turns = 0; seenAt(puppet, hand)[0] > 20 && turns < 30; turns++) puppet.bend(arm, 0.1);
  puppet.addEye(seenAt(puppet, hand), 8);
  const paint = paintOf(puppet);
  expect(paint.eyes[0].centre).toEqual(near(inPaint(puppet.model.parts[0], hand)));

  puppet.bend(arm, -1);
  puppet.removeJoint(puppet.insertJoint(arm, 0.5));
  expect(paintOf(puppet)).toBe(paint);
  expect(paint.eyes[0].centre).toEqual(near(inPaint(puppet.model.parts[0], hand)));
  puppet.erase([seenAt(puppet, hand)], 1);
  expect(paintOf(puppet).eyes).toEqual([]);
});

test('the eraser splits a stroke at its own edge, and leaves the mesh be', () => {
  const { puppet } = staged();
  const { positions } = puppet.model.parts[0];
  puppet.ink(path(-100, 0, 100, 0), [2, 2]);
  expect(puppet.erase([[0, 0]], 10)).toBe(true);
  const [, left, right] = paintOf(puppet).ink;
  expect([left.points.at(-1), right.points[0]]).toEqual([near([-12, 0]), near([12, 0])]);
  expect(puppet.erase([[0, 0]], 10)).toBe(false);
  expect(puppet.model.parts[0].positions).toBe(positions);
});

test('the eraser takes the outline with its middle off the body', () => {
  const { puppet } = staged();
  expect(puppet.erase([[0, 68]], 14)).toBe(true);
  expect(colours(paintOf(puppet))(0, 59)).toBe(PLAIN);
});

test('an eye covers a drawn one, takes the place of another, and is refused past the limit', () => {
  const { puppet: octopus } = stagedDoodle('octopus');
  octopus.addEye([30, -92]);
  expect(paintOf(octopus).eyes).toMatchObject([{ centre: near([34, -88]), angle: expect.closeTo(0, 3) }]);
  expect(paintOf(octopus).eyes[0].radius).toBeGreaterThan(22);

  const { puppet } = staged();
  for (let i = 0; i < MOST_EYES; i++) puppet.addEye([20 * i - 160, 0], 8);
  puppet.addEye([0, 0], 9);
  expect(paintOf(puppet).eyes).toHaveLength(MOST_EYES);
  expect(() => puppet.addEye([0, 40], 8)).toThrow(expect.objectContaining({ code: 'too-large' }));
});

test('tubes take paint too', () => {
  const joints = [
    { name: 'a', parent: null, position: [0, 0, 0] },
    { name: 'b', parent: 'a', position: [200, 0, 0] },
  ];
  const { puppet } = staged(modelFromSkeleton(joints));
  puppet.bend('b', Math.PI / 2);
  expect([puppet.ink(path(-50, 100, 50, 100)), puppet.fill([0, 150], RED), puppet.addEye([0, 20], 6)]).toEqual([
    true,
    true,
    true,
  ]);
  const at = colours(paintOf(puppet));
  expect([at(100, 0), at(150, 0), at(50, 0)]).toEqual([INK_COLOUR, RED, paintOf(puppet).fill]);
  expect(paintOf(puppet).eyes[0]).toMatchObject({ centre: near([20, 0]), angle: expect.closeTo(-Math.PI / 2, 2) });
});

test('a miss returns false, a bad argument is named, and neither is a step', () => {
  const { stage, puppet } = staged();
  const [far, on] = path(0, 500, 0, 0);
  expect([puppet.fill(far, RED), puppet.ink([far]), puppet.erase([far], 5), puppet.addEye(far)]).not.toContain(true);
  for (const [argument, call] of [
    ['at[1]', () => puppet.fill([0, Number.NaN], RED)],
    ['colour', () => puppet.fill(on, 'red')],
    ['colour', () => puppet.fill(on, 0.5)],
    ['options.whole', () => puppet.fill(on, RED, { whole: 1 })],
    ['points', () => puppet.ink([])],
    ['points[1]', () => puppet.ink([on, null])],
    ['radii', () => puppet.ink([on], [1, 2])],
    ['radii[0]', () => puppet.ink([on], [-1])],
    ['radius', () => puppet.erase([on])],
    ['radius', () => puppet.addEye(on, 0)],
  ])
    expect(call).toThrow(expect.objectContaining({ code: 'bad-argument', argument }));
  const endless = Array.from({ length: 1000 }, (_, i) => [i % 2 ? 200 : -200, 0]);
  expect(() => puppet.erase(endless, 1)).toThrow(expect.objectContaining({ code: 'too-large', argument: 'points' }));
  stage.undo();
  expect(stage.puppets).toEqual([]);
  expect(() => puppet.ink([on])).toThrow(expect.objectContaining({ code: 'gone' }));
});
