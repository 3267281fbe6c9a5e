// Motion graphs and motifs of real takes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAsset } from '../../src/formats/index.ts';
import { buildMotionGraph, findMotifs, pathWalk, pruneGraph, randomWalk } from '../../src/motion/index.ts';
import { sizeOf } from '../../src/motion/kit/world.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { fastestJoint } from '../support/routine.js';
import { dataPath } from './data.js';
import { rawTake } from './tracked-takes.js';

const take = async (name) => (await readAsset(readFileSync(dataPath(`bvh/${name}.bvh`)), `${name}.bvh`)).clips[0];

test('two straight walks, a run and a jump all connect, and follow a circle', async () => {
  const names = ['cmu_02_01_walk_iclone', 'cmu_02_02_walk_iclone', 'cmu_02_03_run_iclone', 'cmu_02_04_jump_iclone'];
  const graph = buildMotionGraph(await Promise.all(names.map(take)));
  expect(new Set(pruneGraph(graph).kept.map(({ clip }) => clip))).toEqual(new Set([0, 1, 2, 3]));
  const size = sizeOf(graph.clips[0].skeleton);
  const circle = range(41).map((i) => [Math.sin, Math.cos].map((wave) => 2 * size * wave((i * Math.PI) / 20)));
  const { clip, error } = pathWalk(graph, circle);
  expect(error.worst).toBeLessThan(0.1 * size);
  expect(fastestJoint(clip)).toBeLessThan(0.06 * size);
});

test.each([
  ['boxing', () => take('boxing_frame_count_mismatch'), 1.1],
  ['a tracked person', () => rawTake('body'), 2],
])('%s goes on for a minute with no jump', async (_, read, most) => {
  const clip = await read();
  expect(fastestJoint(randomWalk(buildMotionGraph(clip), { seconds: 60 }))).toBeLessThan(most * fastestJoint(clip));
});

test.each([
  ['cmu_jumping_jacks_max', 3, 1.1],
  ['rokoko_dance_mixamo_skeleton', 7, 1],
  ['cmu_02_05_punch_daz', 3, 1.4],
])('the main move of %s comes at least %d times', async (name, count, seconds) => {
  const [{ occurrences }] = findMotifs(await take(name)).motifs;
  expect(occurrences.length).toBeGreaterThanOrEqual(count);
  for (const { from, to } of occurrences) expect(Math.abs(to - from - seconds)).toBeLessThan(0.35);
});
