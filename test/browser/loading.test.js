// The built site, where the studio comes in two parts. `npm start` serves it whole.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { FIRST_DOODLE, firstStroke, holdRequests, seeItMove } from './first-stroke.js';
import { hostBuiltSite } from './kiosk/built-site.js';
import { along, isCrayon, openStudio, picture } from './studio.js';

/** The tracker, the codecs and the decoders, by the names of their files. */
const ON_DEMAND =
  /tracker|webcam|\.wasm|\.task|encode-|decode-|jpeg|draco|meshopt|read-asset|read-video|formats-|\/sound-[\w-]{8}\.js/;

let site;
let studio;
beforeAll(async () => {
  site = await hostBuiltSite();
});
afterEach(() => studio?.close());
afterAll(() => site?.remove());

const open = async (options) => {
  studio = await openStudio({ origin: site.origin, path: site.path, ...options });
  await studio.page.waitForLoadState('networkidle');
  return studio;
};
const eventually = (look) => expect.poll(look, { timeout: 60_000 });
const button = (name) => studio.page.getByRole('button', { name, exact: true });
const isSaved = () => studio.page.evaluate(() => Boolean(sessionStorage.getItem('animesh.project')));

test('a first creature comes alive on 350 kB, is saved when the rest has come, and is there after a reload', async () => {
  const start = site.requests.length;
  const first = await firstStroke(site);
  ({ studio } = first);
  expect(first.bytes, JSON.stringify(first.files)).toBeLessThanOrEqual(350_000);
  expect((await picture(studio.page)).count(isCrayon)).toBeGreaterThan(5000);
  await studio.shoot('loading-pen-alone');

  first.release();
  await eventually(isSaved).toBe(true);
  await studio.shoot('loading-whole');
  expect(site.requests.slice(start).filter((path) => ON_DEMAND.test(path))).toEqual([]);
  await studio.page.reload();
  await studio.page.waitForFunction(() => window.animesh?.stage.puppets.length === 1);
  expect(studio.faults).toEqual([]);
});

test('keys, drags and clicks that come before the rest are carried out in their order', async () => {
  const { page, draw, stroke, joints, count, faults } = await open();
  const release = await holdRequests(studio);
  await draw(FIRST_DOODLE);
  await seeItMove(studio);
  const [x, y] = along(await joints(), (await joints())[1].name, 0.5);
  await page.keyboard.press('x');
  await stroke([-300, -100, 100, 300].map((across) => [x + across, y]));
  await button('Bones').click();
  expect(await count()).toBe(1);

  release();
  await eventually(count).toBeGreaterThan(1);
  await eventually(() => button('Bend').getAttribute('aria-pressed')).toBe('true');
  expect(faults).toEqual([]);
});

test('a stroke goes on while the rest arrives', async () => {
  const { page, count, faults } = await open();
  const [points] = FIRST_DOODLE;
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  await page.keyboard.press('9');
  await page.getByText('Sound is off.').waitFor();
  for (const point of points.filter((_, i) => i % 4 === 0)) await page.mouse.move(...point);
  await page.mouse.up();
  expect([await count(), faults]).toEqual([1, []]);
});

test('with no connection it says so, goes on drawing, and saves everything when the connection is back', async () => {
  const { page, draw, count } = await open();
  site.stop();
  try {
    await button('Paint').click();
    await page.getByText("A part of the studio couldn't be loaded").waitFor();
    await draw(FIRST_DOODLE);
    await page.getByText('your drawing is not saved yet').waitFor();
    await seeItMove(studio);
    await studio.shoot('loading-failed');
    const warnsOnLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    expect(await page.evaluate(warnsOnLeaving)).toBe(true);
  } finally {
    await site.start();
  }
  await eventually(isSaved).toBe(true);
  expect([await count(), await page.getByRole('alert').count()]).toEqual([1, 0]);
  const allStyled = () =>
    [...document.querySelectorAll('link[rel=stylesheet]')].every(({ sheet }) => sheet?.cssRules.length);
  await page.waitForFunction(allStyled);

  site.stop();
  try {
    await button('Export').click();
    await page.getByText("A part of the studio couldn't be loaded").waitFor();
  } finally {
    await site.start();
  }
  await button('Export').click();
  await page.getByRole('dialog').waitFor();
});

test('a paused stage is hardly drawn, until something happens', async () => {
  const countDraws = () => {
    window.draws = 0;
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      if (mask & this.COLOR_BUFFER_BIT) window.draws++;
      clear.call(this, mask);
    };
  };
  const { page, draw, frames, goTo } = await open({ init: countDraws });
  const drawsIn = async (count, cause) => {
    const before = await page.evaluate(() => window.draws);
    await cause?.();
    await frames(count);
    return (await page.evaluate(() => window.draws)) - before;
  };
  await draw(FIRST_DOODLE);
  await page.keyboard.press('u');
  await goTo(1);
  await eventually(() => drawsIn(30)).toBeLessThan(6);
  expect(await drawsIn(3, () => page.evaluate(() => window.animesh.stage.seek(0.5)))).toBeGreaterThan(1);
});
