// Real BVH files of every dialect.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAsset } from '../../src/formats/index.ts';
import { samplePoses } from '../../src/formats/sample-poses.ts';
import { mean, quantile } from '../../systems/kinematics/scalar.ts';
import { dataPath } from './data.js';

const names = readdirSync(dataPath('bvh')).filter((name) => name.endsWith('.bvh'));

test.each(names)('%s stands upright on the floor, at the size of a doodle', async (name) => {
  const { clips, warnings } = await readAsset(readFileSync(dataPath(`bvh/${name}`)), name);
  const poses = samplePoses(clips[0], 20);
  const lowest = poses.map((pose) => Math.max(...pose.map(([, y]) => y)));
  const highest = poses.map((pose) => Math.min(...pose.map(([, y]) => y)));
  expect(Math.abs(quantile(lowest, 0.75))).toBeLessThan(15);
  expect(Math.abs(quantile(highest, 0.25) + 400)).toBeLessThan(50);
  expect(warnings).toHaveLength(name.includes('mismatch') ? 1 : 0);

  const head = clips[0].skeleton.findIndex((joint) => /head/i.test(joint.name));
  expect(mean(poses.map((pose) => pose[head][1]))).toBeLessThan(-220);
});
