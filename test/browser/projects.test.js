import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { biped, snake } from '../../assets/doodles.ts';
import { openStage, saveStage } from '../../src/formats/index.ts';
import { starterMotion } from '../../src/motion/index.ts';
import { stagedDoodle } from '../support/doodles.js';
import { COARSE } from './harness/index.js';
import { openStudio, placed } from './studio.js';

async function studioWithBear({ quotaSize } = {}) {
  const studio = await openStudio({ ...COARSE, viewport: { width: 800, height: 560 } });
  onTestFinished(studio.close);
  // The browser remembers how much room there is, so this must come before anything is stored.
  if (quotaSize) await studio.devtools.send('Storage.overrideQuotaForOrigin', { origin: studio.origin, quotaSize });
  await studio.add([placed(biped(), [400, 260], 0.6)]);
  await untilSaved(studio.page, 1);
  return studio;
}

const storedCards = (page) =>
  page.evaluate(`import('/src/editor/projects/store.ts').then(({ openProjectStore }) => openProjectStore().list())`);
const untilSaved = (page, saves) =>
  expect
    .poll(async () => (await storedCards(page)).reduce((total, { revision }) => total + revision, 0), {
      timeout: 30_000,
    })
    .toBe(saves);
const untilPuppets = (page, count) =>
  page.waitForFunction((wanted) => window.animesh?.stage.puppets.length === wanted, count);
const bend = (page, radians) =>
  page.evaluate((angle) => {
    const [puppet] = window.animesh.stage.puppets;
    puppet.bend(puppet.joints()[2].name, angle);
  }, radians);
const jointsIn = (page) => page.evaluate(() => window.animesh.stage.puppets[0].joints());

test('it comes back after a crash, and two tabs do not overwrite each other', async () => {
  const { page, context, origin, devtools, ...studio } = await studioWithBear();
  await bend(page, 0.5);
  await studio.press('Zoom in');
  await untilSaved(page, 2);
  await expect.poll(async () => (await storedCards(page))[0].view.zoom, { timeout: 30_000 }).toBeGreaterThan(1);
  const bent = await jointsIn(page);
  devtools.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');

  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto(origin);
    await untilPuppets(tab, 1);
    expect(await jointsIn(tab)).toEqual(bent);
  }
  await bend(tabs[0], 0.3);
  await untilSaved(tabs[0], 3);
  await bend(tabs[1], -0.9);
  await tabs[1].getByText('Another tab has changed this project').waitFor();
  for (const tab of tabs) {
    const own = await jointsIn(tab);
    await tab.reload();
    await untilPuppets(tab, 1);
    expect(await jointsIn(tab)).toEqual(own);
  }
  expect((await storedCards(tabs[0])).map(({ name }) => name)).toEqual(['My creatures (copy)', 'My creatures']);
});

test('full storage gives a warning and a download, and the last good save stays', async () => {
  const { page, ...studio } = await studioWithBear({ quotaSize: 1e6 });
  await page.evaluate(() => {
    const { stage } = window.animesh;
    const { model } = stage.puppets[0];
    const data = Uint8Array.from({ length: 4e6 }, () => 256 * Math.random());
    const picture = { width: 1000, height: 1000, data };
    stage.add({ ...model, parts: model.parts.map((part) => ({ ...part, paint: { ...part.paint, picture } })) });
  });
  await page.getByRole('alert').getByText('storage is full').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), studio.press('Download')]);
  expect((await openStage(readFileSync(await download.path()))).puppets).toHaveLength(2);
  await studio.press('Projects');
  await studio.press('New project');
  await page.getByText('it stays open').waitFor();
  expect(await studio.count()).toBe(2);

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await untilPuppets(page, 1);
});

test('a reload just after an edit asks first and saves it, and one bad file among several is still named', async () => {
  const { page, ...studio } = await studioWithBear();
  // Whoever leaves all the same races the write, so this stays.
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.evaluate(() => {
    window.animesh.stage.puppets[0].copy();
    location.reload();
  });
  expect(await asked).toBe('beforeunload');
  await untilSaved(page, 2);
  await page.reload();
  await untilPuppets(page, 2);
  const file = (name, text) => ({ name, mimeType: '', buffer: Buffer.from(text) });
  await page
    .locator('input[type=file]')
    .setInputFiles([file('torn.bvh', 'HIERARCHY ROOT a {'), file('worm.json', JSON.stringify(snake()))]);
  await untilPuppets(page, 3);
  await page.getByRole('alert').getByText('torn.bvh').waitFor();
  expect(await studio.count()).toBe(3);
});

test('the gallery starts, renames, opens and deletes projects, and a dropped one gives a creature or a motion', async () => {
  const { page, faults, ...studio } = await studioWithBear();
  await expect.poll(async () => (await storedCards(page))[0].thumbnail, { timeout: 30_000 }).toMatch(/^data:image/);
  await studio.press('Projects');
  await page.getByRole('textbox').fill('<i>Bear</i>');
  await studio.press('New project');
  await untilPuppets(page, 0);
  await studio.add([placed(snake(), [400, 260], 0.6)]);

  const { stage, puppet } = stagedDoodle('quadruped');
  puppet.play(starterMotion('walk', puppet), { travel: false });
  const dog = { name: 'dog.animesh', mimeType: '', buffer: Buffer.from(await saveStage(stage)) };
  for (const choice of ['Use its motion', 'Add creature']) {
    await page.locator('input[type=file]').setInputFiles(dog);
    await studio.press(choice);
  }
  const names = () =>
    page.evaluate(() => window.animesh.stage.puppets.map(({ tracks }) => tracks.map(({ clip }) => clip.name)));
  expect(await names()).toEqual([['walk'], ['walk']]);

  await studio.press('Projects');
  await studio.press('Open <i>Bear</i>');
  await untilPuppets(page, 1);
  await studio.press('Projects');
  await studio.press('Delete <i>Bear</i>');
  await studio.press('Delete for good');
  await untilPuppets(page, 0);
  await studio.press('Open My creatures');
  await untilPuppets(page, 2);
  expect([(await storedCards(page)).length, faults]).toEqual([1, []]);
});
