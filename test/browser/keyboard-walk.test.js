// The first visit again, with no pointer at all.
import { expect, onTestFinished, test } from 'vitest';
import { COARSE } from './harness/index.js';
import { openStudio } from './studio.js';

const ARROWS = { l: 'ArrowLeft', r: 'ArrowRight', u: 'ArrowUp', d: 'ArrowDown' };

async function byKeys() {
  const studio = await openStudio({ viewport: { width: 1000, height: 640 }, ...COARSE });
  onTestFinished(studio.close);
  const { page } = studio;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  return {
    ...studio,
    /** `l r u d` are long steps of the cross, and `!` is Enter. */
    async steer(steps) {
      for (const step of steps.replaceAll(' ', ''))
        await page.keyboard.press(step === '!' ? 'Enter' : `Shift+${ARROWS[step]}`);
    },
    async tabTo(name, key = 'Tab') {
      for (let stops = 0; stops < 60 && !(await focused()).startsWith(name); stops++) await page.keyboard.press(key);
      expect(await focused()).toContain(name);
    },
    seen: (text) => page.getByText(text).waitFor(),
  };
}

test('keys alone draw, cut, merge, animate and export', async () => {
  const { page, faults, steer, tabTo, seen, ...studio } = await byKeys();
  await page.keyboard.press('Tab');
  await seen('Arrow keys move the cross');
  // A body with a long arm, and then a friend.
  await steer('lllllll uu ! rr d rrrr d llll ddd ll uuuuu !');
  await steer('rrrrrrrrrrr ! rr ddddd ll uuuuu !');
  expect(await studio.count()).toBe(2);
  await studio.shoot('keys-drawn');

  await page.keyboard.press('x');
  await steer('lllllll u ! dd');
  await page.keyboard.press('Escape');
  expect(await studio.count()).toBe(2);
  await steer('uu ! ddddd !');
  await seen('Snip!');
  expect(await studio.count()).toBe(3);

  await tabTo('Pause');
  await page.keyboard.press('Enter');
  await tabTo('Arrow keys', 'Shift+Tab');
  await page.keyboard.press('m');
  const arm = await studio.joints(2);
  const cross = await page.locator('.key-pointer').boundingBox();
  for (const [axis, from, keys] of [
    [0, cross.x, 'lr'],
    [1, cross.y, 'ud'],
  ]) {
    const steps = Math.round(((arm[0].position[axis] + arm.at(-1).position[axis]) / 2 - from - cross.width / 2) / 10);
    for (let i = 0; i < Math.abs(steps); i++) await page.keyboard.press(ARROWS[keys[Number(steps > 0)]]);
  }
  await steer('! rrrrrrrr !');
  expect(await studio.count()).toBe(2);
  await studio.shoot('keys-merged');

  await page.keyboard.press('a');
  await tabTo('Dance');
  await page.keyboard.press('Enter');
  expect(await studio.trackNames()).toContain('dance');
  await tabTo('Export', 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel), { timeout: 60_000 }).toBe('Download');
  const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  expect(file.suggestedFilename()).toBe('My-creatures.gif');
  expect(faults).toEqual([]);
});

test('a pause lasts through other tools and the timeline, until Play', async () => {
  const { page, steer, press, frames } = await byKeys();
  await page.keyboard.press('Tab');
  await steer('! rr ddd ll uuu !');
  const moves = async () => {
    const before = await page.evaluate(() => window.animesh.stage.time);
    await frames(5);
    return (await page.evaluate(() => window.animesh.stage.time)) !== before;
  };
  await press('Pause');
  for (const tool of ['Cut', 'Animate', 'Draw']) await press(tool);
  expect(await moves()).toBe(false);
  await press('Play');
  expect(await moves()).toBe(true);
  // One that was made for a pose ends with it.
  for (const name of ['Animate', 'Pause', 'Draw']) await press(name);
  await page.keyboard.press('u');
  expect(await moves()).toBe(true);
});
