import { expect, onTestFinished, test } from 'vitest';
import { isCrayon, openStudio, picture } from './studio.js';

test('on a phone, the menu adds an example by touch and by keys', async () => {
  const studio = await openStudio({ viewport: { width: 390, height: 760 }, hasTouch: true });
  onTestFinished(studio.close);
  const { page } = studio;
  const [opener, menu] = [page.getByRole('button', { name: 'Examples' }), page.getByRole('menu')];
  const untilThereAre = (count) => page.waitForFunction((n) => window.animesh.stage.puppets.length === n, count);
  const untilFocused = (name) => page.locator(':focus', { hasText: name }).waitFor();

  await opener.tap();
  for (const box of [await menu.boundingBox(), await page.getByRole('toolbar', { name: 'View' }).boundingBox()]) {
    expect(box.x).toBeGreaterThanOrEqual(0);
    expect(box.x + box.width).toBeLessThanOrEqual(390);
  }
  await page.getByRole('menuitem', { name: 'Frogman' }).tap();
  await untilThereAre(1);
  await studio.frames();
  expect((await picture(page, { x: 95, y: 230, width: 200, height: 250 })).count(isCrayon)).toBeGreaterThan(2000);

  await opener.press('Enter');
  await untilFocused('mantis');
  await page.keyboard.press('Escape');
  await menu.waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await untilFocused('mantis');
  await page.keyboard.press('ArrowUp');
  await untilFocused('Crayon Hills');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await untilThereAre(2);
  expect(await studio.trackNames()).toContain('dance');

  await page.keyboard.press('Control+z');
  expect(await studio.count()).toBe(1);
  expect(studio.faults).toEqual([]);
});

test('on the empty page an example is one click away, and is offered again after an undo', async () => {
  const studio = await openStudio();
  onTestFinished(studio.close);
  const frogman = studio.page.getByRole('button', { name: 'Frogman' });
  await frogman.click();
  await expect.poll(studio.count, { timeout: 60_000 }).toBe(1);
  expect(await frogman.count()).toBe(0);
  await studio.press('Undo');
  await frogman.waitFor();
  expect([await studio.count(), studio.faults]).toEqual([0, []]);
});

test('a double click on an example leaves no dot on the paper, and a reload does not offer the examples', async () => {
  const studio = await openStudio({ viewport: { width: 800, height: 560 } });
  onTestFinished(studio.close);
  const { page, devtools } = studio;
  const { x, y } = await page.getByRole('button', { name: 'Frogman' }).boundingBox();
  // The clicks carry their own times, so a slow machine can't pull them apart.
  const began = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const click = { x: x + 20, y: y + 10, button: 'left', clickCount, timestamp: began + clickCount / 10 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { type, ...click });
    await page.locator('.example-row').waitFor({ state: 'detached' });
    await expect.poll(studio.count, { timeout: 60_000 }).toBe(1);
  }
  await studio.play(1);
  expect(await page.getByRole('status').textContent()).not.toContain('dot');

  await page.waitForFunction(() => sessionStorage.getItem('animesh.project'));
  await page.addInitScript(() =>
    new MutationObserver(() => {
      window.invited ||= Boolean(document.querySelector('.invitation, .example-row'));
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  await page.waitForFunction(() => window.animesh?.stage.puppets.length === 1);
  expect([await page.evaluate(() => window.invited), studio.faults]).toEqual([false, []]);
});
