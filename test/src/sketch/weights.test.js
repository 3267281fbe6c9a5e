import { describe, expect, test } from 'vitest';
import { biped, octopus, quadruped, stickFigure } from '../../../assets/doodles.ts';
import { modelFromStrokes } from '../../../src/sketch/model-from-strokes.ts';
import { partOf } from '../../../src/sketch/part-of.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { buildSkeleton } from '../../../systems/kinematics/build-skeleton.ts';
import { inverseBindsAtRest } from '../../../systems/kinematics/rest-pose.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import { bent, expectSound, limbsWith, path, shareBelow, verticesOf, volumeOf } from './helpers.js';

const QUARTER_TURN = Math.PI / 2;

/** How far the vertices that lie somewhere move at most, when a bone turns by a quarter. */
function mostMoved(model, bone, where) {
  const rest = verticesOf(model.parts[0]);
  const posed = bent(model, model.parts[0], bone, QUARTER_TURN);
  const moves = rest.flatMap((vertex, i) => (where(vertex) ? [distance(vertex, posed[i])] : []));
  expect(moves.length).toBeGreaterThan(10);
  return Math.max(...moves);
}

test('bending one leg leaves its neighbour still, though they nearly touch', () => {
  const trousers = path(-60, -100, 60, -100, 60, 250, 2, 250, 2, 20, -2, 20, -2, 250, -60, 250, -60, -100);
  const model = modelFromStrokes([trousers]);
  const bones = bonesOf(model.skeleton);
  const left = limbsWith(bones, 'leg').find((b) => bones[b].position[0] < 0);
  expect(mostMoved(model, left, ([x, y]) => x > 0 && y > 40)).toBe(0);
  expect(mostMoved(model, left, ([x, y]) => x < 0 && y > 200)).toBeGreaterThan(200);
});

describe.each([
  ['biped', biped],
  ['quadruped', quadruped],
  ['stick figure', stickFigure],
  ['octopus', octopus],
])('%s', (_, draw) => {
  const model = modelFromStrokes(draw());
  const [part] = model.parts;
  const bones = bonesOf(model.skeleton);
  const limbs = [...limbsWith(bones, 'leg'), ...limbsWith(bones, 'arm')];

  test('what mostly follows one limb does not follow another, except at a joint that both start at', () => {
    const bases = limbs.map((limb) => bones[bones[limb].parent]);
    const common = bases.filter((base, i) => bases.indexOf(base) !== i);
    verticesOf(part).forEach(([x, y], i) => {
      if (common.some(({ position, radius }) => Math.hypot(x - position[0], y - position[1]) < 2 * radius)) return;
      const shares = limbs.map((limb) => shareBelow(bones, limb, part, i)).sort((a, b) => b - a);
      if (shares[0] > 0.7) expect(shares[1]).toBe(0);
    });
  });

  test('the body hardly moves when a limb swings', () => {
    const rest = verticesOf(part);
    for (const limb of limbs) {
      const { position, radius } = bones[bones[limb].parent];
      const inBody = new Set(rest.filter((_, i) => shareBelow(bones, limb, part, i) < 0.5).map(String));
      const away = (vertex) => inBody.has(String(vertex)) && distance(vertex, position) > 3 * radius;
      expect(mostMoved(model, limb, away)).toBeLessThan(4);
    }
  });

  test('a limb bent by a quarter turn keeps its volume', () => {
    const whole = volumeOf(part);
    for (const limb of limbs) {
      // Flattening all but the limb leaves the limb's own volume.
      const own = volumeOf(
        part,
        verticesOf(part).map(([x, y, z], i) => [x, y, z * shareBelow(bones, limb, part, i)]),
      );
      for (const way of [-1, 1]) {
        const lost = whole - volumeOf(part, bent(model, part, bones[limb].children[0], way * QUARTER_TURN));
        expect(Math.abs(lost) / own).toBeLessThan(0.1);
      }
    }
  });
});

test('an elbow blends over several rings of vertices', () => {
  const model = modelFromStrokes(biped());
  const bones = bonesOf(model.skeleton);
  const [forearm] = bones[limbsWith(bones, 'arm')[0]].children;
  const shares = verticesOf(model.parts[0]).map((_, i) => shareBelow(bones, forearm, model.parts[0], i));
  for (const low of [0.05, 0.35, 0.65]) expect(shares.some((share) => share > low && share < low + 0.3)).toBe(true);
});

test('a face stays as it is when an ear or an arm moves', () => {
  const model = modelFromStrokes(biped());
  const bones = bonesOf(model.skeleton);
  const ears = [...bones.keys()].filter((b) => bones[b].role === 'head' && bones[b].position[1] < -160);
  expect(ears.length).toBeGreaterThan(1);
  for (const bone of [...ears, ...limbsWith(bones, 'arm')])
    expect(mostMoved(model, bone, ([x, y]) => Math.hypot(x, y + 124) < 34)).toBeLessThan(2);
});

test('joints far outside the outline still give usable weights', () => {
  const skeleton = buildSkeleton([
    { name: 'a', parent: null, position: [900, 0, 0], radius: 5 },
    { name: 'b', parent: 'a', position: [900, 300, 0], radius: 5 },
  ]);
  const paint = { fill: 0, ink: [], contour: 1 };
  const part = partOf(path(0, 0, 100, 0, 100, 100, 0, 100), bonesOf(skeleton), { paint, size: 141 });
  expectSound({ skeleton, inverseBinds: inverseBindsAtRest(skeleton), parts: [part] });
});

test('the two halves of a potato share the flesh between them, so that it bends without a crease', () => {
  const ring = Array.from({ length: 81 }, (_, i) => [
    160 * Math.cos((Math.PI * i) / 40),
    90 * Math.sin((Math.PI * i) / 40),
  ]);
  const { parts, skeleton } = modelFromStrokes([ring]);
  const bones = bonesOf(skeleton);
  const [{ indices }] = parts;
  const shares = verticesOf(parts[0]).map((_, i) => shareBelow(bones, bones[0].children[0], parts[0], i));
  const steps = Array.from(indices, (vertex, corner) =>
    Math.abs(shares[vertex] - shares[indices[corner - (corner % 3)]]),
  );
  expect(Math.max(...shares)).toBeGreaterThan(0.8);
  expect(Math.max(...steps)).toBeLessThan(0.25);
});
