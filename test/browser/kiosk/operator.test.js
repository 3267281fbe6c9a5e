// One operator's round, so each test goes on from the one before.
import { readFile } from 'node:fs/promises';
import { encode } from 'fast-png';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { BLANK, openPage } from '../harness/index.js';
import { inPageOf } from './in-page.js';

let opened;
let page;
let gallery;
const inPage = (run) => inPageOf(page, run);
const button = (name) => page.getByRole('button', { name, exact: true });
const press = (name) => button(name).tap();
const sees = (text) => page.getByText(text).waitFor();
const isOpen = () => page.evaluate(() => operator.isOpen.value);
const approvals = () => page.evaluate(() => keeper.gallery.value.map(({ approved }) => approved));
const pick = (name, buffer, index = 0) =>
  page
    .locator('[type=file]')
    .nth(index)
    .setInputFiles({ name, buffer: Buffer.from(buffer), mimeType: 'text/plain' });
async function enter(prompt, pin) {
  await sees(prompt);
  for (const key of [...pin, 'OK']) await press(key);
}
async function downloaded(name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(name)]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

beforeAll(async () => {
  opened = await openPage({ path: BLANK, viewport: { width: 960, height: 540 }, hasTouch: true });
  ({ page } = opened);
  await page.clock.install();
  await inPage(async ({ mount, dancers }) => {
    const keeper = await mount('panel');
    for (const bytes of await dancers()) await keeper.keep(bytes);
  });
});
afterEach(() => expect(opened.faults.splice(0)).toEqual([]));
afterAll(() => opened?.close());

test('a held corner asks for a new PIN, and after that for the PIN', async () => {
  async function hold(x, milliseconds) {
    await page.mouse.move(x, 20);
    await page.mouse.down();
    await page.clock.fastForward(milliseconds);
    await page.mouse.up();
    return isOpen();
  }
  expect([await hold(200, 5000), await hold(20, 0), await hold(20, 5000)]).toEqual([false, false, true]);
  await enter('Choose a PIN', '2468');
  await enter('Once more', '2468');
  await button('Gallery').waitFor();
  await page.clock.fastForward(200_000);
  expect(await isOpen()).toBe(false);

  await page.keyboard.press('Control+Alt+o');
  await enter('Enter the PIN', '1111');
  await sees('That is not the PIN.');
  await page.keyboard.type('2468\n');
  await button('Gallery').waitFor();
});

test('a drawing is removed in two taps and comes back by undo, and a waiting one is approved', async () => {
  await page.locator('.creature[data-state=drawn] > button').first().tap();
  await press('Remove');
  await sees('Joined (4)');
  await press('Undo');
  await sees('Joined (5)');

  await page.getByLabel('Approve each creature').tap();
  await page.evaluate(async () => keeper.keep(await keeper.load(keeper.gallery.value[0].id)));
  await press('Waiting (1)');
  gallery = await downloaded('Export');
  await press('Approve');
  expect(await approvals()).toEqual(Array(6).fill(true));
});

test('the play zone is dragged on the mirrored picture, and kept as the camera sees it', async () => {
  await press('Camera');
  const { x, y, width, height } = await page.locator('.preview').boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.up();
  await button('Play zone').press('ArrowUp');
  const zone = await page.evaluate(() => keeper.settings.value.zone);
  expect(zone).toEqual({
    left: 0,
    top: expect.closeTo(0.48),
    right: expect.closeTo(0.75),
    bottom: expect.closeTo(0.98),
  });
});

test('settings go to a file and back with their logo, and a bad file changes nothing', async () => {
  const state = () =>
    page.evaluate(async () => {
      const { logo, volume } = keeper.settings.value;
      return [volume, logo && (await createImageBitmap(logo)).width];
    });
  await press('Show');
  await pick('notes.png', 'no picture', 1);
  await sees('notes.png: this is no PNG');
  await pick('logo.png', encode({ width: 1000, height: 10, data: new Uint8Array(40_000).fill(200) }), 1);
  await page.getByAltText('Your logo').waitFor();
  await press('Machine');
  const { buffer } = await downloaded('Export');
  expect(`${buffer}`).not.toMatch(/"(pin|salt|hash)"/);

  await page.evaluate(() => keeper.office.change({ volume: 0, logo: undefined }));
  await pick('bad.json', `${buffer}`.replace('"paradeSize": 12', '"paradeSize": 0'));
  await sees('bad.json: paradeSize must be a number from 1 to 30');
  expect(await state()).toEqual([0, undefined]);
  await pick('good.json', buffer);
  await sees('those of good.json');
  expect(await state()).toEqual([0.7, 512]);
});

test('the address bar resets the PIN and nothing else, and deleting all asks first', async () => {
  await page.evaluate(() => keeper.office.flush());
  await page.goto(`${opened.origin}${BLANK}?kiosk&reset-pin`);
  await inPage(async ({ mount }) => void (await mount('panel')));
  expect(new URL(page.url()).search).toBe('?kiosk');
  await enter('Choose a PIN', '0000');
  await enter('Once more', '0000');
  await press('Delete');
  await sees('Delete 6 creatures?');
  await page.keyboard.press('Escape');
  expect(await approvals()).toHaveLength(6);
  await press('Delete');
  await press('Yes, delete');
  await sees('Deleted 6 creatures.');
  expect(await approvals()).toEqual([]);
  await page.keyboard.press('Escape');
  await expect.poll(isOpen).toBe(false);
});

test('in a large gallery, an old creature that is on the screen is still two taps from gone', async () => {
  const rude = await inPage(async ({ dancers }) => {
    const [bytes] = await dancers();
    keeper.office.change({ approves: false });
    for (let i = 0; i < 30; i++) await keeper.keep(bytes);
    // As the parade does.
    for (const i of [20, 9, 2]) await keeper.load(keeper.gallery.value[i].id);
    return keeper.gallery.value[2].id;
  });
  await page.keyboard.press('Control+Alt+o');
  await enter('Enter the PIN', '0000');
  await page.locator('.creature[data-state=drawn]').nth(2).waitFor();
  await page.locator('.creature > button').first().tap();
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/seen-lately.png` });
  await press('Remove');
  await sees('Joined (29)');
  expect(await page.evaluate(() => keeper.gallery.value.map(({ id }) => id))).not.toContain(rude);
  expect(
    await page.evaluate(() => [keeper.office.lately().length, document.querySelectorAll('.creature').length]),
  ).toEqual([3, 2]);
});

test('the studio opens the exported gallery', async () => {
  await page.goto(opened.origin);
  await page.locator('.surface canvas').first().waitFor();
  await pick(gallery.name, gallery.buffer);
  await page.waitForFunction(() => window.animesh.stage.puppets.length > 0, undefined, { polling: 100 });
  expect(await page.evaluate(() => window.animesh.stage.puppets.map(({ tracks }) => tracks.length))).toEqual([
    1, 1, 1, 1, 1,
  ]);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/exported-gallery.png` });
});
