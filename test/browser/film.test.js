// A short film, made in the studio from empty paper to a video file, which is then watched and heard.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { biped, quadruped } from '../../assets/doodles.ts';
import { BLANK, COARSE } from './harness/index.js';
import { openStudio, placed } from './studio.js';

const [FPS, WIDTH, SECONDS] = [10, 480, 2];
const FILLS = [0x9ec9ee, 0xf7b267];

test('a dog runs along a path to a bear, the camera closes in, and a boing is heard as it lands', async () => {
  const studio = await openStudio({ ...COARSE, viewport: { width: 1100, height: 800 } });
  onTestFinished(studio.close);
  const { page, press } = studio;
  const type = async (name, text) => {
    await page.getByRole('spinbutton', { name, exact: true }).focus();
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Backspace');
    await page.keyboard.type(String(text));
    await page.keyboard.press('Tab');
  };
  const frame = () => page.evaluate(() => window.animesh.stage.scene.camera.frame());

  await studio.draw(placed(biped(), [800, 230], 0.5).slice(0, 3));
  await studio.draw(placed(quadruped(), [300, 260], 0.45).slice(0, 2));
  expect(await studio.count()).toBe(2);
  // A doodle's crayon comes from the very points of its stroke, and the two must differ to be told apart.
  await page.evaluate((fills) => {
    for (const [i, puppet] of window.animesh.stage.puppets.entries())
      puppet.fill(puppet.joints()[0].position.slice(0, 2), fills[i], { whole: true });
  }, FILLS);
  await press('Animate');
  await studio.goTo(0);

  await press('Path');
  const [[x, y]] = (await studio.joints(1)).map(({ position }) => position);
  await studio.stroke(Array.from({ length: 21 }, (_, i) => [x + 15 * i, y - 80 * Math.sin((Math.PI * i) / 20)]));
  await type('Takes', 1.5);
  await studio.shoot('film-path');

  await press('Scene');
  await press('Film');
  await press('Add a camera');
  const wide = await frame();
  await studio.goTo(SECONDS);
  await studio.stroke([500, 550, 600].map((across) => [across, 220]));
  await press('Move the frame');
  for (const key of Array(4).fill('Shift+ArrowUp')) await page.keyboard.press(key);
  const close = await frame();
  expect(close.centre[0] - wide.centre[0]).toBeGreaterThan(80);
  expect(wide.height / close.height).toBeCloseTo(1.1 ** 4);
  await studio.shoot('film-camera');

  await press('Sound');
  await studio.goTo(1.5);
  await press('Boing');
  await studio.shoot('film-sound');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press('Export');
  await page.getByRole('radio', { name: 'WebM' }).check();
  await page.getByText('Size, time and more').click();
  for (const [name, value] of Object.entries({ Size: WIDTH, Rate: FPS, To: SECONDS + 1 / FPS }))
    await type(name, value);
  await studio.shoot('film-export');
  const [file] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  if (process.env.SHOTS) await file.saveAs(`${process.env.SHOTS}/film.webm`);

  const bytes = `Uint8Array.from(atob('${readFileSync(await file.path(), 'base64')}'), (letter) => letter.charCodeAt(0))`;
  // The studio would go on drawing, and take the machine from the decoder.
  await page.goto(studio.origin + BLANK);
  const frames = await page.evaluate(
    `import('/test/browser/film-page.js').then(({ findFills }) => findFills(${bytes}, [${FILLS}]))`,
  );
  const { sounds } = await page.evaluate(`import('/test/browser/sound-page.js').then(({ watch }) => watch(${bytes}))`);
  expect(frames).toHaveLength(SECONDS * FPS + 1);
  for (const { area } of frames.flat()) expect(area).toBeGreaterThan(800);

  // The bear only idles, so its place and its size in the picture are the camera's doing.
  const [[firstBear], [lastBear]] = [frames[0], frames.at(-1)];
  const onStage = ({ x: across }, { centre, width }) => centre[0] + (across / WIDTH - 0.5) * width;
  expect(Math.abs(onStage(firstBear, wide) - 800)).toBeLessThan(15);
  expect(Math.abs(onStage(lastBear, close) - 800)).toBeLessThan(15);
  expect(Math.sqrt(lastBear.area / firstBear.area) / 1.1 ** 4).toBeCloseTo(1, 1);

  // Measured from the bear, and by the bear's size, the dog goes over an arch and then stands.
  const dog = frames.map(([bear, own]) => {
    const units = (wide.width / WIDTH) * Math.sqrt(firstBear.area / bear.area);
    return [(own.x - bear.x) * units, (own.y - bear.y) * units];
  });
  const come = (seconds) => dog[Math.round(seconds * FPS)].map((value, axis) => value - dog[0][axis]);
  const miss = (seconds, [across, down]) => Math.hypot(come(seconds)[0] - across, come(seconds)[1] - down);
  expect(miss(0.7, [139, -79])).toBeLessThan(20);
  for (const seconds of [1.5, 2]) expect(miss(seconds, [300, 0])).toBeLessThan(20);

  expect(sounds).toHaveLength(1);
  expect(Math.abs(sounds[0].from - 1.5)).toBeLessThan(0.015);
  expect(studio.faults).toEqual([]);
}, 360_000);
