// Visits every tool, panel and page at each size. axe must find nothing serious, and no control may be out of reach.
import axe from 'axe-core';
import jpeg from 'jpeg-js';
import { expect, onTestFinished, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { photo } from '../support/photos.js';
import { BLANK, COARSE, FAKE_CAMERA, openPage } from './harness/index.js';
import { openKiosk } from './kiosk/kiosk.js';
import { faultsOfLayout, jointsOnScreen, watchRenderer } from './on-screen.js';
import { line, openStudio, placed, swipe } from './studio.js';

const SCREENS = [
  { name: 'desk', viewport: { width: 1280, height: 720 } },
  { name: 'laptop', viewport: { width: 1024, height: 640 } },
  { name: 'tablet', viewport: { width: 820, height: 1180 }, hasTouch: true },
  { name: 'phone', viewport: { width: 360, height: 740 }, hasTouch: true },
  { name: 'turned-phone', viewport: { width: 667, height: 375 }, hasTouch: true },
];
const WAYS_TO_MIX = ['Blend two', 'Blend pad', 'Borrow a style', 'Match timing', 'Join two', 'Wander'];

/** Returns a function that checks what the page shows. All that was found fails the test at its end. */
async function inspectorOf({ page, faults, close }, screen) {
  onTestFinished(close);
  await page.evaluate(axe.source);
  return async (place) => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ''}`),
      );
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${screen}-${place}.png` });
    expect.soft([...serious, ...(await page.evaluate(faultsOfLayout)), ...faults.splice(0)], place).toEqual([]);
  };
}

test.for(SCREENS)('the studio on a $name', { timeout: 400_000 }, async ({ name, ...screen }) => {
  const studio = await openStudio({ ...COARSE, ...screen });
  const { page, press } = studio;
  const inspect = await inspectorOf(studio, name);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await inspect('empty');
  const { width, height } = screen.viewport;
  await studio.add([placed(biped(), [0.6 * width, 0.36 * height], Math.min(width, height) / 1000)]);
  await press('Motion');
  await press('Walk');
  // A paused stage is not drawn again and again, which spares a software renderer.
  await press('Pause');

  for (const dialog of ['Examples', 'Projects', 'Export']) {
    await press(dialog);
    await page.locator('dialog[open], [role=menu]').waitFor();
    await inspect(dialog);
    await page.keyboard.press('Escape');
  }
  const namesIn = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  for (const group of await namesIn('[aria-label=Tools] button')) {
    await page.getByRole('toolbar', { name: 'Tools' }).getByRole('button', { name: group, exact: true }).click();
    await inspect(group);
    const tools = page.locator('.options > .tools');
    if (!['Paint', 'Bones', 'Animate'].includes(group)) continue;
    for (const tool of (await namesIn('.options > .tools > [aria-pressed=false]')).filter(
      (each) => !/Mix|Game/.test(each),
    )) {
      const button = tools.getByRole('button', { name: tool, exact: true });
      await button.click();
      await inspect(`${group}-${tool}`);
    }
  }
  await press('Pose');
  await press('Mix');
  for (const way of WAYS_TO_MIX) {
    await press(way);
    await inspect(`Mix-${way}`);
  }
  await press('Close Mix');
  await press('Game');
  await press('Start with running and jumping');
  await inspect('Game');
});

test.for(SCREENS.slice(1, 4))('the example game on a $name', async ({ name, ...screen }) => {
  const game = await openPage({ path: '/examples/game/', ...screen });
  await game.page.waitForFunction(() => window.game, undefined, { polling: 100 });
  await game.page.evaluate(() => window.app.ticker.stop());
  await (await inspectorOf(game, name))('game');
});

test('the kiosk and its panel', { timeout: 400_000 }, async () => {
  const kiosk = await openKiosk({ ...COARSE, viewport: { width: 1280, height: 720 } });
  const { page } = kiosk;
  const inspect = await inspectorOf(kiosk, 'kiosk');
  await inspect('parade');
  await page.keyboard.press('Control+Alt+o');
  await page.getByRole('button', { name: 'OK' }).waitFor();
  await inspect('pin');
  for (const key of [...'2468', 'OK', ...'2468', 'OK'])
    await page.getByRole('button', { name: key, exact: true }).tap();
  await page.locator('.tabs nav').waitFor();
  for (const tab of await page.locator('.tabs nav [aria-pressed]').all()) {
    await tab.tap();
    await inspect(await tab.textContent());
  }
});

test("a visitor's way through the kiosk", async () => {
  const kiosk = await openKiosk(COARSE);
  const inspect = await inspectorOf(kiosk, 'kiosk');
  await kiosk.tap('make', 'draw');
  await inspect('draw');
  await swipe(await kiosk.context.newCDPSession(kiosk.page), line([300, 200], [600, 300]));
  await kiosk.tap('yes', 'perform');
  await kiosk.page.locator('[data-button=again]').waitFor();
  await inspect('perform');
});

test('a photo and the camera, on a phone', async () => {
  const studio = await openStudio({ ...COARSE, ...SCREENS[3], flags: FAKE_CAMERA, init: watchRenderer });
  const { page, press } = studio;
  const inspect = await inspectorOf(studio, 'phone');
  await press('Photo');
  await page.getByRole('button', { name: 'Take the photo' }).waitFor();
  await inspect('Photo');
  await page.keyboard.press('Escape');
  const buffer = jpeg.encode(photo({ crayon: [1, 0.9, 0.2] }), 90).data;
  await page.locator('.top-bar [type=file]').setInputFiles({ name: 'drawing.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByText('The blue is left out').waitFor();
  await inspect('cut-out');
  await press('Bring it to life');
  await press('Camera');
  await page.getByRole('button', { name: 'Hands', exact: true }).waitFor();
  await inspect('Camera');
  const card = await page.getByRole('region', { name: 'Camera view' }).boundingBox();
  const joints = (await page.evaluate(jointsOnScreen)).flat();
  expect(joints.filter(([x, y]) => x > card.x && y > card.y && y < card.y + card.height)).toEqual([]);
});

test('the mini-editor', async () => {
  const host = await openPage({ path: BLANK, viewport: { width: 360, height: 480 } });
  await host.page.evaluate(`import('/src/editor/index.ts').then(({ mountEditor }) => {
    Object.assign(document.body.style, { margin: 0, height: '100vh' });
    return mountEditor(document.body.appendChild(Object.assign(document.createElement('main'), { style: 'height: 100%' }))).ready;
  })`);
  await (await inspectorOf(host, 'mini-editor'))('empty');
});
