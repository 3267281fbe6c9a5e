// Each real drawing, model, motion and video opens in the studio. With SHOTS set to a folder, a picture of each is left there.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { quadruped } from '../../assets/doodles.ts';
import { COARSE } from '../browser/harness/index.js';
import { openStudio, placed } from '../browser/studio.js';
import { dataPath } from './data.js';

const filesIn = (folder, kind) =>
  readdirSync(dataPath(folder), { recursive: true })
    .filter((name) => kind.test(name))
    .sort()
    .map((name) => join(folder, name));

let studio;
beforeAll(async () => {
  studio = await openStudio({ ...COARSE, viewport: { width: 640, height: 480 } });
});
afterAll(() => studio.close());

const clear = () =>
  studio.page.evaluate(() => {
    for (const puppet of window.animesh.stage.puppets) puppet.remove();
  });

/** A .gltf comes with the files beside it, as it must for a user. */
function open(name) {
  const stem = name.replace(/\.gltf$/, '');
  const beside = stem !== name && dirname(name) !== 'gltf' ? filesIn(dirname(name), /\.(bin|png|jpg)$/) : [];
  const own = beside.filter((other) => !name.includes('asset-generator') || other.startsWith(stem));
  return studio.page.locator('input[type=file]').setInputFiles([name, ...own].map(dataPath));
}

/** How far any vertex of the newest puppet gets from where it starts, as a share of the puppet's size. */
const movement = () =>
  studio.page.evaluate(() => {
    const { stage } = window.animesh;
    const puppet = stage.puppets.at(-1);
    const { start, seconds } = puppet.tracks.findLast(({ muted }) => !muted);
    const [first, ...others] = [0, 0.13, 0.3, 0.55, 0.8].map((share) => {
      stage.seek(start + share * seconds);
      return puppet.mesh().positions;
    });
    const most = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);
    const ys = first.filter((_, i) => i % 3 === 1);
    return (
      most(others.map((pose) => most(pose.map((value, i) => Math.abs(value - first[i]))))) /
      (most(ys) + most(ys.map((y) => -y)))
    );
  });

test.each([
  ...filesIn('drawings', /(?<!mask)\.(png|svg|jpg)$/),
  ...filesIn('gltf', /\.(gltf|glb)$/),
  ...filesIn('bvh', /\.bvh$/),
  ...filesIn('markers', /\.trc$/),
  ...filesIn('video', /\.(mp4|mkv)$/),
])('%s', async (name) => {
  const { page, faults } = studio;
  await clear();
  await open(name);
  if (name.startsWith('drawings')) await page.locator('dialog footer > button:enabled:last-child').click();
  await page.waitForFunction(
    () => window.animesh.stage.puppets.length > 0 || document.querySelector('[role=alert]'),
    undefined,
    { timeout: 170_000 },
  );
  expect([await page.getByRole('alert').allTextContents(), await studio.count(), faults]).toEqual([[], 1, []]);
  expect(await movement()).toSatisfy(Number.isFinite);
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name.replace(/\W/g, '_')}.png`) });
});

test('the fox walks a doodle', async () => {
  await clear();
  await studio.add([placed(quadruped(), [320, 220], 0.6)]);
  await open('gltf/Fox/Fox.gltf');
  await studio.press('Walk');
  expect(await studio.trackNames()).toEqual(['Walk']);
  const legs = await studio.page.evaluate(() =>
    window.animesh.stage.puppets[0].tracks[0].mapping.filter(({ to }) => to[1].startsWith('leg')),
  );
  expect(new Set(legs.map(({ from }) => from[0])).size).toBe(4);
  expect(await movement()).toBeGreaterThan(0.15);
});

test('a BVH dance moves the spider, and both are there after a reload', async () => {
  const { page } = studio;
  await clear();
  await open('gltf/quaternius_Spider.glb');
  await page.waitForFunction(() => window.animesh.stage.puppets.length > 0);
  await open('bvh/cmu_05_20_dance_motionbuilder.bvh');
  await page.getByText('Playing cmu_05_20').waitFor();
  expect(await movement()).toBeGreaterThan(0.5);
  const before = await studio.posesAt([1, 5]);
  await studio.press('Projects');
  await page.getByRole('textbox').waitFor();
  await page.reload();
  await page.waitForFunction(() => window.animesh?.stage.puppets.length === 1);
  expect(await studio.posesAt([1, 5])).toEqual(before);
});
