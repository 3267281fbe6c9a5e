import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { quadruped } from '../../assets/doodles.ts';
import { COARSE } from './harness/index.js';
import { openStudio, placed } from './studio.js';

let [studio, page] = [];
beforeAll(async () => {
  studio = await openStudio({ ...COARSE, viewport: { width: 1280, height: 860 } });
  ({ page } = studio);
  await studio.add([placed(quadruped(), [640, 300])]);
});
afterEach(() => expect(studio.faults).toEqual([]));
afterAll(() => studio?.close());

const sizeKeys = () => page.evaluate(() => window.animesh.stage.puppets[0].curve('size').keys);
async function drag(locator, [dx, dy]) {
  const { x, y, width, height } = await locator.boundingBox();
  await studio.stroke([0, 0.5, 1].map((share) => [x + width / 2 + share * dx, y + height / 2 + share * dy]));
}

test('a slider sets keys, and the curve view steers them, each in one step', async () => {
  await page.keyboard.press('z');
  await page.getByRole('region', { name: 'Timeline' }).waitFor();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.evaluate(() => window.animesh.stage.seek(2));
  await page.getByRole('slider', { name: 'Size', exact: true }).fill('150');
  expect((await sizeKeys()).map(({ time, value }) => [time, ...value])).toEqual([
    [0, 1],
    [2, 1.5],
  ]);

  await studio.press('Curves');
  await page.getByRole('button', { name: 'Size, key at 0 s' }).click();
  await drag(page.getByRole('button', { name: 'Value, handle after the key' }), [0, -50]);
  const [steered] = await sizeKeys();
  expect(steered.slopeOut[0]).toBeGreaterThan(0.2);
  await studio.shoot('curve-view');

  await drag(page.getByRole('button', { name: 'Size, Value 150% at 2 s' }), [0, 50]);
  expect((await sizeKeys())[1].value[0]).toBeCloseTo(1.25, 1);
  await page.keyboard.press('Control+z');
  expect((await sizeKeys())[1].value).toEqual([1.5]);

  await page.getByRole('spinbutton').fill('80');
  await page.getByRole('spinbutton').press('Enter');
  await page.getByRole('combobox', { name: 'On to the next key' }).selectOption('step');
  expect((await sizeKeys())[1]).toMatchObject({ time: 2, value: [0.8], interpolation: 'step' });
});

test('the two sliders of Bounce', async () => {
  await studio.press('Bounce');
  await page.getByRole('slider', { name: 'Floppy' }).fill('70');
  await page.getByRole('slider', { name: 'Squashy' }).fill('40');
  await studio.press('Undo');
  expect(await page.evaluate(() => window.animesh.stage.puppets[0].dynamics)).toEqual({ spring: 0.7, squash: 0 });
});
