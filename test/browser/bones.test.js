import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { along, armsOf, degreesApart, headingOf, isCrayon, openStudio, picture, placed } from './studio.js';

let [studio, page, rest, arm] = [];

/** The bear's right arm is edited. It holds still, so that each answer is known, except where a test wakes it. */
beforeAll(async () => {
  studio = await openStudio({ viewport: { width: 900, height: 760 }, hasTouch: true });
  ({ page } = studio);
  await studio.draw(placed(biped(), [450, 300]));
  await studio.press('Bones');
  await studio.play(0.6);
  await setLiveliness(0);
  rest = await studio.joints();
  arm = armsOf(rest)[1].tip;
});
afterEach(() => expect(studio.faults).toEqual([]));
afterAll(() => studio?.close());

async function setLiveliness(value) {
  await page.evaluate((share) => {
    window.animesh.stage.puppets[0].liveliness = share;
  }, value);
  await studio.play(0.05);
}
const skeleton = () => page.evaluate(() => window.animesh.stage.puppets[0].model.skeleton);
const tipBone = async () => (await skeleton()).find(({ name }) => name === arm.name);
const state = async () => [await skeleton(), await studio.joints()];
const onArm = (share, down = 0) => along(rest, arm.name, share).map((value, axis) => value + axis * down);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

async function hold(from, to = from) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
}

/** Makes a gesture twice: Escape takes back the first, and after `check` one undo the second. */
async function tryOut(from, to, check) {
  const before = await state();
  await hold(from, to);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await state()).toEqual(before);
  await hold(from, to);
  await page.mouse.up();
  await check();
  await page.keyboard.press('Control+z');
  expect(await state()).toEqual(before);
}

test('Bend turns a bone toward the pointer', async () => {
  const [x, y] = onArm(0);
  await tryOut(onArm(0.7), [x, y - 60], async () =>
    expect(degreesApart(headingOf(await studio.joints(), arm.name), -Math.PI / 2)).toBeLessThan(3),
  );
});

test('Joints adds one on a bone, and removes one', async () => {
  await studio.press('Joints');
  await tryOut(onArm(0.5), undefined, async () => expect(await studio.joints()).toHaveLength(rest.length + 1));
  await tryOut(onArm(0), undefined, async () => expect(await studio.joints()).toHaveLength(rest.length - 1));
});

test('Move joint takes the elbow along the arm', async () => {
  await page.keyboard.press('n');
  await tryOut(onArm(0), onArm(0.5), async () => {
    const joints = await studio.joints();
    expect(apart(along(joints, arm.name, 0), onArm(0.5))).toBeLessThan(2);
    expect(apart(along(joints, arm.name, 1), onArm(1))).toBeLessThan(0.01);
  });
});

test.each([
  ['Lengthen', () => [onArm(0.9), onArm(2.5), onArm(2.2, -6)]],
  ['Thicken', () => [onArm(0.3, 10), onArm(0.1, 50), onArm(0.1, 32)]],
])('%s puts flesh where there was paper', async (tool, points) => {
  const [from, to, probe] = points();
  const isFlesh = async () => {
    await page.mouse.move(20, 400);
    await studio.frames();
    return isCrayon((await picture(page, { x: 450, y: 200, width: 300, height: 200 })).at(probe));
  };
  await studio.press(tool);
  expect(await isFlesh()).toBe(false);
  await tryOut(from, to, async () => expect(await isFlesh()).toBe(true));
});

test('Role makes a tail of an arm, by mouse and by finger', async () => {
  await studio.press('Role');
  await studio.press('Tail');
  await tryOut(onArm(0.5), undefined, async () => expect((await tipBone()).role).toBe('tail'));
  await page.touchscreen.tap(...onArm(0.5));
  expect((await tipBone()).role).toBe('tail');
  await studio.press('Undo');
});

test('Limits gives a bone a wedge, which holds the motion until it is cleared', async () => {
  await studio.press('Limits');
  await page.mouse.click(...onArm(0.3));
  const onWedge = (radians) =>
    onArm(0).map((value, axis) => value + 68 * Math[axis ? 'sin' : 'cos'](headingOf(rest, arm.name) + radians));
  await tryOut(onWedge(Math.PI / 6), onWedge(1.2), async () => expect((await tipBone()).limits[1]).toBeCloseTo(1.2, 1));
  for (const side of [-1, 1]) await studio.stroke([onWedge((side * Math.PI) / 6), onWedge(-0.2 * side)]);

  await setLiveliness(1);
  const elbowOf = (joints) => headingOf(joints, arm.name) - headingOf(joints, arm.parent);
  const widest = async () =>
    Math.max(...(await studio.posesAt([0.4, 0.9, 1.5, 2.2])).map((pose) => degreesApart(elbowOf(pose), elbowOf(rest))));
  expect(await widest()).toBeLessThan(0.01);
  await studio.press('Clear limits');
  expect(await widest()).toBeGreaterThan(0.5);
});

test('every tool and option fits a phone', async () => {
  await page.setViewportSize({ width: 390, height: 760 });
  await studio.press('Role');
  const edges = await page
    .locator('.options button')
    .evaluateAll((buttons) =>
      buttons.flatMap((button) => ['left', 'right'].map((side) => button.getBoundingClientRect()[side])),
    );
  expect(edges).toHaveLength(2 * 12);
  expect(edges.every((x) => x >= 0 && x <= 390)).toBe(true);
});
