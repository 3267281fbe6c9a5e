import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { COARSE } from './harness/index.js';
import { openStudio, placed } from './studio.js';

let [studio, page, panel] = [];

/** A bear that walks from 0.5 s to 2.5 s, with keys of position at 1 s and 3 s, on a stage that has run for a while. */
beforeAll(async () => {
  studio = await openStudio({ ...COARSE, viewport: { width: 1000, height: 860 }, hasTouch: true });
  ({ page } = studio);
  panel = page.getByRole('region', { name: 'Timeline' });
  await studio.add([placed(biped(), [500, 520])]);
  await page.evaluate(`import('/src/motion/starters/starter-motion.ts').then(({ starterMotion }) => {
    const [puppet] = animesh.stage.puppets;
    puppet.play(starterMotion('walk', puppet), { start: 0.5, travel: false }).trim({ from: 0.5, to: 2.5 });
    for (const time of [1, 3]) puppet.curve('position').set([20 * time, 0], { time });
    animesh.stage.seek(600);
  })`);
});
afterEach(() => expect(studio.faults).toEqual([]));
afterAll(() => studio?.close());

const time = () => page.evaluate(() => window.animesh.stage.time);
const state = () =>
  page.evaluate(() => {
    const [puppet] = window.animesh.stage.puppets;
    const rounded = (value) => Number(value.toFixed(3));
    const { span, speed } = puppet.tracks.find(({ keyed }) => !keyed);
    const keys = puppet.curve('position').keys.map((key) => rounded(key.time));
    return { span: [span.from, span.to].map(rounded), speed: rounded(speed), keys };
  });
const START = { span: [0.5, 2.5], speed: 1, keys: [1, 3] };

const bar = () => panel.locator('.bar[aria-label="walk"]');
const slider = (name) => page.getByRole('slider', { name, exact: true });
const key = (seconds) => panel.getByRole('button', { name: `Position, key at ${seconds} s` });
const middleOf = (locator) =>
  locator.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
/** By the ruler's own numbers. */
const xOf = (seconds) =>
  page.evaluate((wanted) => {
    const numbers = [...document.querySelectorAll('.ruler .numbered')];
    const [zero, two] = ['0 s', '2 s'].map(
      (text) => numbers.find(({ textContent }) => textContent === text).getBoundingClientRect().x,
    );
    return zero + ((two - zero) * wanted) / 2;
  }, seconds);
async function hold(locator, seconds) {
  const [x, y] = await middleOf(locator);
  const by = (await xOf(seconds)) - (await xOf(0));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + by, y, { steps: 2 });
}

/** Drags twice: Escape takes back the first, and one undo the second. */
async function tryOut(locator, seconds, change) {
  await hold(locator, seconds);
  expect(await state()).toEqual({ ...START, ...change });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await state()).toEqual(START);
  await hold(locator, seconds);
  await page.mouse.up();
  expect(await state()).toEqual({ ...START, ...change });
  await page.keyboard.press('Control+z');
  expect(await state()).toEqual(START);
}

test('it is closed at first, and U opens it in the place of the list of motions', async () => {
  const motions = page.getByRole('region', { name: 'Motions' });
  await motions.waitFor();
  expect(await panel.count()).toBe(0);
  await page.keyboard.press('u');
  await panel.waitFor();
  expect(await time()).toBeLessThanOrEqual(4);
  expect(await motions.count()).toBe(0);
});

test('scrubbing pauses and seeks, and touches no row', async () => {
  const [, y] = await middleOf(slider('Playhead'));
  const xs = [await xOf(0.4), await xOf(2)];
  await page.evaluate(() => {
    window.changes = 0;
    const options = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((list) => {
      window.changes += list.length;
    }).observe(document.querySelector('.timeline .lanes'), options);
  });
  await studio.stroke(xs.map((x) => [x, y + 8]));
  await studio.frames();
  expect([await time(), await page.evaluate(() => window.changes)]).toEqual([2, 0]);
  expect((await panel.locator('.playhead').boundingBox()).x + 1).toBeCloseTo(xs[1], 0);
  for (const sign of '.,,') await page.keyboard.press(sign);
  expect(await time()).toBeCloseTo(2 - 1 / 30);
  await page.keyboard.press('Space');
  await panel.getByRole('button', { name: 'Pause' }).click();
  await page.keyboard.press('Home');
  expect(await time()).toBe(0);
});

test('a track is moved', () => tryOut(bar(), 1, { span: [1.5, 3.5] }));
test('it is trimmed', () => tryOut(slider('End of walk'), -1, { span: [0.5, 1.5] }));
test('it is stretched', () => tryOut(slider('Length of walk'), -1, { span: [0.5, 1.5], speed: 2 }));
test('a key is dragged past another', () => tryOut(key(1), 2.5, { keys: [3, 3.5] }));

test('the keyboard does the same, and Delete spares the creature', async () => {
  await key(1).focus();
  for (const name of ['Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(name);
  expect((await state()).keys).toEqual([2, 3]);
  await page.keyboard.press('Enter');
  expect(await time()).toBe(2);
  await page.keyboard.press('Delete');
  expect([(await state()).keys, await studio.count()]).toEqual([[3], 1]);
  await bar().focus();
  await page.keyboard.press('/');
  expect((await state()).span).toEqual([0.5, 2]);
  await studio.frames();
  for (const name of ['Delete', 'Delete']) await page.keyboard.press(name);
  expect([(await state()).span, await studio.trackNames()]).toEqual([
    [0.5, 2],
    ['walk', 'Keys'],
  ]);
  for (let i = 0; i < 6; i++) await page.keyboard.press('Control+z');
  expect(await state()).toEqual(START);
});

test('the loop’s end is dragged, and playing stays within it', async () => {
  await hold(slider('End of the loop'), -3);
  await page.mouse.up();
  await page.keyboard.press('Space');
  const times = [];
  while (times.length < 2 || times.at(-1) >= times.at(-2)) times.push(await time());
  await page.keyboard.press('Space');
  expect(Math.max(...times)).toBeLessThanOrEqual(1);
});

test('a layer is added on top, weighted and masked', async () => {
  await bar().click();
  await page.keyboard.press('Shift+L');
  await studio.press('Add on top');
  await slider('Weight').fill('1.5');
  await studio.press('Head');
  const { additive, weight, mask } = await page.evaluate(() => ({ ...window.animesh.stage.puppets[0].tracks[0] }));
  expect([additive, weight]).toEqual([true, 1.5]);
  expect(['head', 'arm'].map((part) => mask.some((name) => name.startsWith(part)))).toEqual([false, true]);
  await studio.press('Close the layer settings');
});

test('onion skins are drawn', async () => {
  await key(1).click();
  await studio.press('Onion skins');
  const inked = () =>
    page.locator('.ghosts').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, i) => i % 4 === 3 && value > 0).length;
    });
  await expect.poll(inked, { timeout: 30_000 }).toBeGreaterThan(500);
  await page.keyboard.press(';');
  await page.locator('.ghosts').waitFor({ state: 'detached' });
});

test('on a phone every button fits, and a finger drags a track once it has tapped it', async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  await studio.frames();
  const swipe = async (seconds) => {
    const [x, y] = await middleOf(bar());
    const by = (await xOf(seconds)) - (await xOf(0));
    const touch = (type, touchPoints) => studio.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (const share of [0.5, 1]) await touch('touchMove', [{ x: x + share * by, y }]);
    await touch('touchEnd', []);
  };
  const zero = await xOf(0);
  await swipe(1);
  expect((await state()).span).toEqual(START.span);
  expect(await xOf(0)).toBeGreaterThan(zero + 30);
  await bar().tap();
  await slider('End of walk').waitFor();
  await swipe(1);
  expect((await state()).span).toEqual([1.5, 3.5]);
  for (const button of await panel.locator('header button:visible').all()) {
    const { x, width } = await button.boundingBox();
    expect([x >= 0, x + width <= 390]).toEqual([true, true]);
  }
});
