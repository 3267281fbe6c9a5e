import { expect, onTestFinished, test } from 'vitest';
import { doodles } from '../../assets/doodles.ts';
import { COARSE } from './harness/index.js';
import { openStudio, placed } from './studio.js';

test('on a phone the gallery shows the creature, and works by hover, keyboard and touch', async () => {
  const studio = await openStudio({ ...COARSE, viewport: { width: 390, height: 800 }, hasTouch: true });
  onTestFinished(studio.close);
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  await studio.draw(placed(doodles.quadruped().slice(0, 1), [195, 300], 0.6));
  await page.keyboard.press('a');

  const boxes = await page.locator('.starter').evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
  expect(boxes.filter(({ left, right, width }) => left >= 0 && right <= 390 && width >= 44)).toHaveLength(9);
  await page.waitForFunction(() => {
    const canvas = [...document.querySelectorAll('.starter canvas')].at(-1);
    window.pictures = (window.pictures ?? new Set()).add(canvas.toDataURL());
    return window.pictures.size > 3;
  });

  const standing = (await studio.joints())[0].position[1];
  await button('Jump').hover();
  await page.waitForFunction((y) => window.animesh.stage.puppets[0].joints()[0].position[1] < y - 50, standing);
  expect(await studio.trackNames()).toEqual(['idle']);

  await button('Idle').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await studio.trackNames()).toEqual(['idle', 'walk']);
  await button('Dance').tap();
  expect(await studio.trackNames()).toEqual(['idle', 'dance']);
  await expect.poll(() => button('Dance').getAttribute('aria-pressed')).toBe('true');
  expect(studio.faults).toEqual([]);
});
