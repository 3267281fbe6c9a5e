import { describe, expect, test } from 'vitest';
import { createStage, modelFromStrokes } from '../../../src/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { gapBetween, headingsOf, positionsOf, wrapDegrees } from '../../support/measure.js';
import { bodyPose } from '../../support/performers.js';
import { madeUpBody } from '../../support/sources.js';

/** What `read` gives as the oval was drawn, and then as it copies each pose. */
function copying([across, down], poses, read) {
  const stage = createStage();
  const outline = range(61).map((i) => [across * Math.cos((Math.PI * i) / 30), down * Math.sin((Math.PI * i) / 30)]);
  const puppet = stage.add(modelFromStrokes([outline]));
  const [drawn, body] = [read(puppet), madeUpBody()];
  puppet.perform(body);
  const copied = poses.map((pose) => {
    for (const _ of range(90)) {
      body.show(bodyPose(pose));
      stage.advance(1 / 60);
    }
    return read(puppet);
  });
  return [drawn, ...copied];
}

/** Each triangle's area in the picture, with the sign of the way round it goes. */
function areasOf(puppet) {
  const { positions, indices } = puppet.mesh();
  return range(indices.length / 3).map((triangle) => {
    const [a, b, c] = range(3).map((corner) => positions.subarray(3 * indices[3 * triangle + corner]));
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  });
}

test('a round blob stands straight while the performer does', () => {
  expect(gapBetween(...copying([90, 120], [{}], positionsOf))).toBeLessThan(5);
});

describe.each([
  [80, 130],
  [70, 150],
  [50, 160],
  [32, 170],
  [130, 80],
  [160, 50],
])('an oval of %i by %i', (...radii) => {
  test('stands as it was drawn while the arms hang, and each arm moves it', () => {
    const [drawn, atEase, left, right] = copying(radii, [{}, { left: 170 }, { right: 170 }], positionsOf);
    expect(gapBetween(drawn, atEase)).toBeLessThan(5);
    expect(Math.min(gapBetween(drawn, left), gapBetween(drawn, right), gapBetween(left, right))).toBeGreaterThan(15);
  });

  test('curls all along, and does not fold, with both arms up', () => {
    const up = [{ left: 170, right: 170 }];
    const [drawn, curled] = copying(radii, up, headingsOf);
    expect(Math.min(...curled.map((heading, i) => Math.abs(wrapDegrees(heading - drawn[i]))))).toBeGreaterThan(3);
    const [before, after] = copying(radii, up, areasOf);
    const folded = after.filter((area, i) => area * before[i] < 0);
    const total = (areas) => areas.reduce((sum, area) => sum + Math.abs(area), 0);
    expect(total(folded) / total(before)).toBeLessThan(0.001);
  });
});
