import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../systems/kinematics/scalar.ts';
import { aimPlanes, createPlanes, isOutside, jointBoxesOf } from '../../../systems/render/reach.ts';
import { doodleModel } from '../../support/doodles.js';

const model = doodleModel('quadruped');
const boxes = jointBoxesOf(model);
const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((value) => value / 1000);
const list = (length, item) => fc.array(item, { minLength: length, maxLength: length });

/** Where each vertex lands in clip space, as the vertex shader works it out: x, y and w. */
function clipped(rows, { cos, sin, pivot }, step, lens, { a, b, c, d, tx, ty }) {
  const { positions, joints, weights } = model.parts[0];
  return range(positions.length / 3).map((vertex) => {
    const rest = [...range(3).map((k) => positions[3 * vertex + k] + step[k]), 1];
    const posed = [0, 0, 0];
    for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++)
      for (let k = 0; k < 12; k++) posed[k >> 2] += weights[slot] * rows[12 * joints[slot] + k] * rest[k & 3];
    const further = lens.nearness * (cos * posed[2] - sin * (posed[0] - pivot));
    const x = pivot + cos * (posed[0] - pivot) + sin * posed[2] + lens.x * further;
    const [y, w] = [posed[1] + lens.y * further, 1 + further];
    return [a * x + c * y + tx * w, b * x + d * y + ty * w, w];
  });
}

test('a body is culled only if no vertex is on screen, in any pose, morph, tilt and lens', () => {
  let culled = 0;
  const cases = fc.record({
    matrix: list(12, between(-1, 1)),
    bend: between(0, 0.3),
    step: list(3, between(-150, 150)),
    tilt: between(-3, 3),
    pivot: between(-300, 300),
    lens: fc.record({ x: between(-300, 300), y: between(-300, 300), nearness: between(0, 2).map((n) => n / 1000) }),
    clip: list(6, between(-1, 1)),
  });
  const holds = ({ matrix, bend, step, tilt, pivot, lens, clip }) => {
    const rows = new Float32Array(12 * model.skeleton.length).map(
      (_, i) => (matrix[i % 12] + bend * Math.sin(i * i)) * (i % 4 === 3 ? 700 : 1),
    );
    const [a, b, c, d] = clip.map((value) => value / 150);
    const toClip = { a, b, c, d, tx: clip[4], ty: clip[5] };
    const reach = {
      cos: Math.cos(tilt),
      sin: Math.sin(tilt),
      pivot,
      morphed: Math.max(...step.map(Math.abs)),
      swollen: 0,
    };
    const planes = createPlanes();
    aimPlanes(planes, toClip, lens);
    if (!isOutside(planes, boxes, rows, reach)) return true;
    culled++;
    return clipped(rows, reach, step, lens, toClip).every(([x, y, w]) => Math.max(Math.abs(x), Math.abs(y)) > w);
  };
  fc.assert(fc.property(cases, holds), { numRuns: 1000 });
  expect(culled).toBeGreaterThan(50);
});
