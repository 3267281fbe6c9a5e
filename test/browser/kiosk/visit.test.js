import { expect, onTestFinished, test } from 'vitest';
import { line, oval } from '../../../assets/strokes.ts';
import { MOST_LETTERS } from '../../../src/kiosk/keep/settings.ts';
import { layOut } from '../../../src/kiosk/show/layout.ts';
import { openKiosk } from './kiosk.js';

/** Nothing is drawn but for a screenshot, since a software renderer is slow. */
async function opened(viewport) {
  const kiosk = await openKiosk({ driven: true, viewport });
  onTestFinished(kiosk.close);
  const { page } = kiosk;
  const pass = (seconds) => page.evaluate((length) => window.pass(length, { step: 1 / 20, draws: false }), seconds);
  return {
    ...kiosk,
    pass,
    async shoot(name) {
      if (process.env.SHOTS) await kiosk.pass(0);
      await kiosk.shoot(name);
    },
    /** The creature that has joined, and what went wrong on the way. */
    async outcome() {
      await page.getByText("You're in the parade!").waitFor();
      const kept = await page.evaluate(`(async () => {
        const { openStage } = await import('/src/formats/project/read-project.ts');
        const { gallery, load, office } = kiosk.keeper;
        const { puppets } = await openStage(await load(gallery.value[0].id));
        const takes = puppets.flatMap(({ tracks }) => tracks.filter((track) => track.takes.length > 0));
        return {
          gallery: gallery.value.length,
          fills: puppets.map(({ model }) => model.parts[0].paint.fill),
          loops: takes.map(({ clip }) => clip.cyclic),
          logged: office.faults.value.map(({ message }) => message).filter((message) => !/No camera/.test(message)),
        };
      })()`);
      return { ...kept, faults: kiosk.faults };
    },
  };
}

/** How far the largest logo's card reaches, in the show's units. */
const LOGO_CORNER = { right: 292, bottom: 182 };
const SKY = 0x9ec9ee;
const JOINED = { gallery: 1, fills: [SKY], loops: [true], logged: [], faults: [] };

test('a visitor gets from attract to the parade by touch alone', async () => {
  const { page, context, pass, scene, shoot, outcome } = await opened({ width: 540, height: 960 });
  const screen = await context.newCDPSession(page);
  // A pixel here is two of the show's units.
  const touch = (type, at) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [{ x: at[0] / 2, y: at[1] / 2 }] : [] });
  async function drag(points, between) {
    await touch('touchStart', points[0]);
    for (const point of points.slice(1)) {
      await touch('touchMove', point);
      await between?.();
    }
    await touch('touchEnd');
  }
  async function tap(name) {
    await pass(0.4);
    await page.locator(`[data-button="${name}"]`).tap();
  }
  const puppetCount = () => page.evaluate(() => kiosk.parts.visits.stage.puppets.length);
  const leftmostJoint = () =>
    page.evaluate(
      () =>
        kiosk.parts.visits.stage.puppets[0]
          .joints()
          .map(({ position }) => position)
          .sort((a, b) => a[0] - b[0])[0],
    );

  await tap('make');
  await tap('crayon-4');
  await drag(oval(540, 800, 220).filter((_, i) => i % 2 === 0));
  expect(await page.locator('.ink path').count()).toBeGreaterThan(0);
  await shoot('touch-draw');
  await tap('yes');
  await tap('snip');
  await pass(0.1);
  await drag([
    [260, 500],
    [260, 1000],
    [260, 1400],
  ]);
  expect(await puppetCount()).toBe(2);
  await shoot('touch-snip');
  await tap('undo');
  await tap('yes');
  await tap('record');
  await pass(3.2);
  expect(await scene()).toBe('record');
  const [x, y] = await leftmostJoint();
  await drag(
    [0, -250, 150, -250, 150, -250, 150].map((down) => [x, y + down]),
    () => pass(0.7),
  );
  await pass(2);
  expect(await outcome()).toEqual(JOINED);
  await pass(7);
  expect(await scene()).toBe('attract');
});

test('a child draws in the air, dances, joins the parade and walks away', async () => {
  const { page, pass, scene, shoot, outcome } = await opened({ width: 960, height: 540 });
  await page.evaluate(`import('/test/support/kiosk-camera.js').then(({ createKioskCamera }) => {
    window.camera = createKioskCamera();
    window.openWebcam = camera.openWebcam;
    window.beforeStep = camera.step;
  })`);
  await page.evaluate(async () => {
    for (let waited = 0; !camera.webcam && waited < 60; waited++) await window.pass(1, { step: 1, draws: false });
    window.child = camera.enter({ height: 1.15 });
  });
  async function point([x, y], seconds) {
    await page.evaluate((at) => void child.pointAt(...at), [x / 1920, y / 1080]);
    await pass(seconds);
  }
  async function hold(name) {
    const { x, y, width, height } = await page.locator(`[data-button="${name}"]`).boundingBox();
    await point([2 * x + width, 2 * y + height], 2.2);
  }

  await pass(2);
  expect(await scene()).toBe('perform');
  await point([960, 300], 0.6);
  await hold('make');
  expect(await scene()).toBe('draw');
  await hold('crayon-4');
  const stroke = line(600, 700, 800, 350, 1050, 700, 1300, 350).filter((_, i) => i % 3 === 0);
  await point(stroke[0], 1.5);
  for (const at of stroke) await point(at, 0.15);
  await shoot('air-draw');
  await pass(1.5);
  await hold('yes');
  expect(await page.evaluate(() => kiosk.parts.visits.buttons.value[0].name)).toBe('record');
  await page.evaluate(() => void child.dance());
  await pass(1);
  await shoot('air-alive');
  await pass(23);
  expect(await outcome()).toEqual(JOINED);
  await page.evaluate(() => void child.leave());
  await pass(8);
  expect(await scene()).toBe('attract');
});

test("a venue's longest words keep clear of its logo and of the parade, on a screen of any shape", async () => {
  const { page, pass } = await opened({ width: 960, height: 540 });
  for (const [width, height] of [
    [960, 540],
    [540, 960],
    [720, 540],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => pass(0).then(() => page.evaluate(() => kiosk.parts.visits.layout.value.screen.right)))
      .toBe(2 * width);
    const { lanes } = layOut(width, height);
    for (const letters of [17, 28, 60, MOST_LETTERS]) {
      const title = 'The Doodle Parade of our Museum '.repeat(4).slice(0, letters);
      await page.evaluate((en) => kiosk.keeper.office.change({ words: { en } }), { title, inviteTouch: title });
      await page.locator('h1', { hasText: title }).waitFor();
      await page.evaluate(() => document.fonts.ready);
      const box = await page.locator('.visitor header').boundingBox();
      const [left, top, bottom] = [2 * box.x, 2 * box.y, 2 * (box.y + box.height)];
      expect(left > LOGO_CORNER.right || top > LOGO_CORNER.bottom).toBe(true);
      expect(bottom, `${letters} letters at ${width}`).toBeLessThan(lanes[0].ground - lanes[0].height);
    }
  }
});
