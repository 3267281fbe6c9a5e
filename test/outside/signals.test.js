import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAsset } from '../../src/formats/index.ts';
import { cleanUp, exaggerate, findCycle, loop, resample, smooth, timeWarp, trimStill } from '../../src/motion/index.ts';
import { secondsOfClip } from '../../src/motion/kit/frames.ts';
import { sizeOf } from '../../src/motion/kit/world.ts';
import { mean } from '../../systems/kinematics/scalar.ts';
import { joltsOf, largest, posesOf, stepsOf } from '../src/motion/signals/samples.js';
import { dataPath } from './data.js';
import { RECORDINGS } from './landmarks.js';
import { rawTake } from './tracked-takes.js';

const takeOf = async (name) => (await readAsset(readFileSync(dataPath(`bvh/${name}.bvh`)), `${name}.bvh`)).clips[0];
const rms = (rows) => Math.sqrt(mean(rows.flat().map((value) => value ** 2)));
const tremorOf = (clip) => rms(stepsOf(stepsOf(stepsOf(stepsOf(posesOf(clip))))));
const gapsOf = (a, b) => posesOf(a).map((pose, f) => pose.map((value, k) => (value - b[f][k]) / sizeOf(a.skeleton)));

/** How far the joints range about their mean places. */
function livelinessOf(clip) {
  const poses = posesOf(clip);
  const middle = poses[0].map((_, k) => mean(poses.map((pose) => pose[k])));
  return rms(poses.map((pose) => pose.map((value, k) => value - middle[k])));
}

describe.each([
  ['cmu_02_01_walk_motionbuilder', 1.1],
  ['cmu_02_02_walk_iclone', 1],
  ['cmu_02_03_run_iclone', 0.75],
  ['cmu_02_05_punch_daz', 1.4],
  ['cmu_jumping_jacks_max', 1.07],
  ['rokoko_dance_mixamo_skeleton', 0.95],
])('%s', (name, period) => {
  test(`loops in ${period} s with no jolt at the seam`, async () => {
    const clip = loop(resample(await takeOf(name), 30));
    const { seam, within } = joltsOf(clip);
    expect(Math.abs(secondsOfClip(clip) - period)).toBeLessThan(0.08);
    expect(seam).toBeLessThan(1.1 * within);
  });

  test('is exaggerated alike at two rates', async () => {
    const clip = loop(await takeOf(name), { travel: false });
    const gains = [clip, resample(clip, 24)].map((take) => livelinessOf(exaggerate(take)) / livelinessOf(take));
    expect(gains[0]).toBeGreaterThan(1.15);
    expect(Math.abs(gains[1] - gains[0])).toBeLessThan(0.03);
  });
});

test.each([
  ['cmu_02_01_walk_motionbuilder', 1],
  ['cmu_05_20_dance_motionbuilder', 1],
  ['cmu_02_05_punch_daz', 5],
  ['cmu_02_03_run_iclone', 0],
])('%s has %i calibration frames', async (name, count) => {
  const take = await takeOf(name);
  expect(take.frameCount - trimStill(take, { sensitivity: 0 }).frameCount).toBe(count);
});

test('a wave loses its waiting, and loops by a way back', async () => {
  const take = await takeOf('fair_wave_hello_zup');
  expect(secondsOfClip(trimStill(take))).toBeCloseTo(3.2, 0);
  expect(findCycle(take).closes).toBe(false);
  expect(livelinessOf(loop(take))).toBeGreaterThan(0.7 * livelinessOf(take));
});

test('the loop of a jump has the jump in it', async () => {
  const take = await takeOf('cmu_02_04_jump_iclone');
  const topOf = (clip) => largest(posesOf(clip).map((pose) => largest(pose.filter((_, k) => k % 3 === 1))));
  expect(topOf(loop(take)) / topOf(take)).toBeCloseTo(1, 1);
});

test('a run slowed down and sped up again is the run', async () => {
  const take = await takeOf('cmu_02_03_run_iclone');
  const seconds = secondsOfClip(take);
  const slow = timeWarp(take, [{ from: seconds, to: 2.4 * seconds }]);
  const again = timeWarp(slow, [{ from: secondsOfClip(slow), to: seconds }]);
  expect(slow.frameCount).toBe(205);
  expect(rms(gapsOf(again, posesOf(take)))).toBeLessThan(0.001);
});

describe.each(Object.keys(RECORDINGS))('the tracked %s', (name) => {
  const take = rawTake(name);

  test.each(['spline', 'wavelet'])('loses its tremor by %s, and stays in place', (method) => {
    const clip = smooth(take, { method });
    // The tracker turns one of the body's thighs right round in a frame, and smoothing can only swing it there.
    expect(tremorOf(clip)).toBeLessThan((name === 'body' ? 0.4 : 0.2) * tremorOf(take));
    expect(rms(gapsOf(clip, posesOf(take)))).toBeLessThan(0.02);
  });

  test('grows livelier, and hardly shakier', () => {
    const clip = exaggerate(take);
    expect(livelinessOf(clip)).toBeGreaterThan(1.03 * livelinessOf(take));
    expect(tremorOf(clip)).toBeLessThan(1.15 * tremorOf(take));
  });

  test('loops a part that moves, with no jolt at the seam', () => {
    const clip = loop(cleanUp(take));
    const { seam, within } = joltsOf(clip);
    expect(seam).toBeLessThan(within);
    expect(livelinessOf(clip)).toBeGreaterThan(0.3 * livelinessOf(take));
  });
});
