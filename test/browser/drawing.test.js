import { expect, onTestFinished, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { isCrayon, isInk, isPaper, openStudio, picture, placed } from './studio.js';

async function open(options) {
  const studio = await openStudio(options);
  onTestFinished(studio.close);
  return studio;
}
const circle = ([x, y], radius, count = 40) =>
  Array.from({ length: count + 1 }, (_, i) => [
    x + radius * Math.cos((2 * Math.PI * i) / count),
    y + radius * Math.sin((2 * Math.PI * i) / count),
  ]);
const line = ([ax, ay], [bx, by], count = 30) =>
  Array.from({ length: count + 1 }, (_, i) => [ax + ((bx - ax) * i) / count, ay + ((by - ay) * i) / count]);
const inkOf = (page) =>
  page.evaluate(() => window.animesh.stage.puppets.at(-1).model.parts.flatMap(({ paint }) => paint.ink));

test('a doodle is one creature that holds still for the pen, keeps its ink, and then plays', async () => {
  const { page, faults, ...studio } = await open();
  expect(await studio.count()).toBe(0);
  const strokes = placed(biped(), [520, 340]);
  await studio.draw(strokes);
  expect(await studio.count()).toBe(1);

  await studio.play(1.5);
  const still = await studio.joints();
  await studio.play(0.4);
  expect(await studio.joints()).toEqual(still);
  const shown = await picture(page);
  const drawn = (await inkOf(page)).flatMap(({ points }) => points);
  expect(drawn.filter((point) => isInk(shown.at(point))).length / drawn.length).toBeGreaterThan(0.95);
  expect(isCrayon(shown.at(still.find(({ name }) => name.startsWith('leg')).position))).toBe(true);

  await page.mouse.move(1100, 360);
  await studio.play(0.8);
  expect(await studio.joints()).not.toEqual(still);
  expect((await picture(page)).data.equals(shown.data)).toBe(false);

  await studio.stroke(circle([1000, 360], 60));
  expect(await studio.count()).toBe(2);
  await page.keyboard.press('Control+z');
  expect(await studio.count()).toBe(1);
  await studio.press('Undo');
  expect(await inkOf(page)).toHaveLength(strokes.length - 1);
  await studio.press('Redo');
  expect(await inkOf(page)).toHaveLength(strokes.length);
  expect(faults).toEqual([]);
});

test('a pen’s pressure sets the width of its line', async () => {
  const { page, stroke } = await open();
  await stroke(line([300, 300], [900, 300]), { pointerType: 'pen', force: (i) => 0.05 + (0.95 * i) / 30 });
  const [{ radii }] = await inkOf(page);
  expect(radii.at(-1)).toBeGreaterThan(2.5 * radii[0]);
});

test('one finger draws, and two pan and zoom without leaving a mark', async () => {
  const { page, devtools, faults, ...studio } = await open({ hasTouch: true, viewport: { width: 390, height: 760 } });
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const ring = circle([195, 380], 50, 20);
  await touch('touchStart', ring[0]);
  for (const point of ring) await touch('touchMove', point);
  await touch('touchEnd');
  expect(await studio.count()).toBe(1);
  await studio.press('Motions');
  await studio.press('Remove idle');
  await studio.frames();
  expect(isPaper((await picture(page)).at([280, 380]))).toBe(true);

  await touch('touchStart', [165, 380]);
  await touch('touchStart', [165, 380], [225, 380]);
  for (const spread of [45, 60, 75]) await touch('touchMove', [195 - spread, 380], [195 + spread, 380]);
  await touch('touchEnd');
  await studio.frames();
  expect(await inkOf(page)).toHaveLength(1);
  expect(isCrayon((await picture(page)).at([280, 380]))).toBe(true);
  expect(faults).toEqual([]);
});

test('a dot gets a hint, and a line, a spike and a scribble come alive', async () => {
  const { page, faults, ...studio } = await open();
  await page.mouse.click(400, 200);
  await page.getByRole('status').getByText('only a dot').waitFor();
  expect(await studio.count()).toBe(0);
  await studio.stroke(line([300, 150], [300, 500]));
  await studio.stroke([...line([560, 500], [561, 150]), ...line([561, 150], [562, 500])]);
  await studio.stroke(
    Array.from({ length: 200 }, (_, i) => [950 + 140 * Math.sin(1.3 * i), 350 + 140 * Math.sin(1.71 * i)]),
  );
  expect(await studio.count()).toBe(3);
  expect(faults).toEqual([]);
});

test('the view is sharp on a dense screen, tilts to show a round body, and outlives a lost context', async () => {
  const { page, faults, ...studio } = await open({ deviceScaleFactor: 2, viewport: { width: 800, height: 600 } });
  const clip = { x: 280, y: 180, width: 240, height: 240 };
  const look = async () => {
    await studio.play(0.8);
    return picture(page, clip);
  };
  await studio.stroke(circle([400, 300], 90));
  await studio.press('Remove idle');
  expect(await page.evaluate(() => document.querySelector('.surface canvas').width)).toBe(1600);
  const front = await look();

  await page.getByLabel('Tilt').fill('65');
  const tilted = await look();
  expect(tilted.data.equals(front.data)).toBe(false);
  // A flat disc would be down to cos 65°, which is 0.42.
  expect(tilted.count(isCrayon) / front.count(isCrayon)).toBeGreaterThan(0.65);
  await page.getByLabel('Tilt').fill('0');

  await page.evaluate(async () => {
    const canvas = document.querySelector('.surface canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const heard = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    const [lost, restored] = [heard('webglcontextlost'), heard('webglcontextrestored')];
    loser.loseContext();
    await lost;
    loser.restoreContext();
    await restored;
  });
  expect((await look()).data.equals(front.data)).toBe(true);
  expect(faults).toEqual([]);
});
