import { afterAll, beforeAll, expect, test } from 'vitest';
import { doodles } from '../../assets/doodles.ts';
import { COARSE } from './harness/index.js';
import { openStudio, placed } from './studio.js';

let studio;
let page;
const panel = () => page.getByRole('region', { name: 'Game' });
const state = (name) => panel().getByRole('button', { name: new RegExp(`^State ${name}(:|$)`) });
const lit = (name) => state(name).and(page.locator('[aria-current="true"]')).waitFor();
const choose = (name, label) => panel().getByRole('combobox', { name, exact: true }).selectOption({ label });
const controller = () => page.evaluate(() => window.animesh.stage.puppets[0].controller);
const running = () => page.evaluate(() => window.animesh.stage.puppets[0].controls.running);
const keys = async (...list) => {
  for (const key of list) await page.keyboard.press(key);
};

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

beforeAll(async () => {
  studio = await openStudio({ ...COARSE, viewport: { width: 1280, height: 800 } });
  ({ page } = studio);
  await studio.add([placed(doodles.biped(), [640, 380], 0.5)]);
  await studio.press('Animate');
  await studio.press('Game');
});
afterAll(() => studio?.close());

test('the platformer answers its controls, and a drag is one undo step', async () => {
  await studio.press('Start with running and jumping');
  await lit('move');
  await panel().getByRole('switch', { name: 'grounded' }).click();
  await lit('fall');
  expect(await panel().locator('.flash').count()).toBe(1);
  await studio.shoot('game-falling');

  const before = await controller();
  const [x, y] = await middleOf(state('hit'));
  await studio.stroke([0, 10, 20, 30].map((by) => [x - by, y]));
  await expect.poll(controller).not.toEqual(before);
  await keys('Control+z');
  expect(await controller()).toEqual(before);
  await studio.press('Remove the controller');
});

test('a machine is built from nothing, by pointer and by keys', async () => {
  await studio.press('Start with one empty state');
  await studio.press('Add a state');
  await panel().getByRole('textbox', { name: 'Name of the state' }).fill('party');
  await state('start').click();
  await studio.stroke([await middleOf(panel().locator('.handle')), await middleOf(state('party'))]);
  await studio.press('Add a control');
  await studio.press('Button');
  await panel().getByRole('button', { name: 'From start to party' }).focus();
  await choose('Add a condition', 'go');
  await studio.shoot('game-arrow');
  await state('start').click();
  await studio.press('Go to this state');
  await lit('start');
  await studio.press('go');
  await lit('party');

  await state('party').focus();
  await choose('Motion', 'Wandering among motions');
  await studio.press('Link these motions');
  await panel().getByText('It wanders among 3 motions').waitFor();
  await studio.shoot('game-wander');
  await choose('Motion', 'A blend on a pad');
  await choose('New arrow to', 'start');
  await panel().getByRole('button', { name: 'From party to start' }).waitFor();
  await keys('Delete');
  expect(await controller()).toMatchObject({
    parameters: { go: 'trigger', amount: 0, 'amount 2': 0 },
    layers: [
      {
        states: [{ name: 'start' }, { name: 'party', motion: { kind: 'blend2d' } }],
        transitions: [{ from: 'start', to: 'party', when: [{ parameter: 'go' }] }],
      },
    ],
  });
});

test('it is saved and opened, a bad file changes nothing, and closing stops it', async () => {
  const before = await controller();
  const [download] = await Promise.all([page.waitForEvent('download'), studio.press('Save the controller')]);
  const picker = panel().locator('input[type="file"]');
  await studio.press('Remove the controller');
  await picker.setInputFiles(await download.path());
  await state('party').click();
  const buffer = Buffer.from(JSON.stringify(before).replace('"to":"party"', '"to":"nowhere"'));
  await picker.setInputFiles({ name: 'bad.json', mimeType: 'application/json', buffer });
  await panel().getByText('bad.json: controller.layers[0].transitions[0].to').waitFor();
  await studio.shoot('game-bad-file');
  expect([await controller(), await running()]).toEqual([before, true]);
  await keys('Escape');
  await expect.poll(running).toBe(false);
  expect(studio.faults).toEqual([]);
});
