// The real page of the kiosk, with real videos as its camera, through the real MediaPipe.
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/kiosk/keep/settings.ts';
import { cameraFile } from '../browser/harness/index.js';
import { openKiosk } from '../browser/kiosk/kiosk.js';
import { dataPath } from './data.js';
import { scene } from './videos.js';

/** Runs in the page before its scripts. The tracker is shown a bare wall until the test lets the visitor step in. */
function holdTheDoor() {
  const take = window.createImageBitmap.bind(window);
  const wall = new ImageData(new Uint8ClampedArray(4 * 640 * 480).fill(200), 640, 480);
  Object.assign(window, { steppedIn: false, pictures: 0 });
  window.createImageBitmap = (from, ...rest) => {
    if (!(from instanceof HTMLVideoElement)) return take(from, ...rest);
    window.pictures++;
    return take(window.steppedIn ? from : wall);
  };
}

/** Runs in the page. The seconds and the pictures until so many puppets are performed. */
async function stepIn(count) {
  const [start, pictures] = [performance.now(), window.pictures];
  window.steppedIn = true;
  while (document.body.dataset.scene !== 'perform' || window.animesh.stage.puppets.length < count)
    await new Promise((resolve) => setTimeout(resolve, 10));
  return [(performance.now() - start) / 1000, window.pictures - pictures];
}

/** Runs in the page. How each creature holds its arms, from left to right. */
async function armsOnStage() {
  const { liftOf, limbsWithRole } = await window.doodles;
  return window.animesh.stage.puppets
    .toSorted((a, b) => a.joints()[0].position[0] - b.joints()[0].position[0])
    .map((puppet) => limbsWithRole(puppet, 'arm').map((arm) => (liftOf(puppet, arm) > 0 ? 'up' : 'down')));
}

async function visit(name, video, { filter, count = 1 }) {
  const camera = cameraFile(video, filter);
  onTestFinished(camera.remove);
  const kiosk = await openKiosk({ camera: camera.path, init: holdTheDoor, viewport: { width: 480, height: 270 } });
  onTestFinished(kiosk.close);
  await kiosk.page.waitForFunction(() => window.pictures > 6, undefined, { polling: 100 });
  expect(await kiosk.scene()).toBe('attract');
  const [seconds, pictures] = await kiosk.page.evaluate(stepIn, count);
  console.log(`${name}: copied after ${seconds.toFixed(2)} s and ${pictures} pictures`);
  expect(pictures).toBeLessThanOrEqual(2 * DEFAULT_SETTINGS.trackingRate);
  return kiosk;
}

async function leave({ page, reaches, faults }) {
  await page.evaluate(() => {
    window.steppedIn = false;
  });
  await reaches('attract');
  expect(faults).toEqual([]);
}

const FILL = 'scale=640:480:force_original_aspect_ratio=decrease,pad=640:480:-1:-1:gray';

test('a visitor is copied, dances, joins the parade and leaves', async () => {
  const kiosk = await visit('standing', dataPath('video/pose_1.mp4'), { filter: FILL });
  const { page, reaches } = kiosk;
  await page.locator('[data-button=record]').tap({ force: true });
  await reaches('record');
  await page.evaluate(() => {
    window.danced = window.animesh.stage;
  });
  await reaches('join');
  const hasTake = () => window.danced.puppets[0].tracks.some(({ takes }) => takes.length > 0);
  expect(await page.evaluate(hasTake)).toBe(true);
  await page.waitForFunction(() => window.animesh.stage !== window.danced, undefined, { polling: 100 });
  await leave(kiosk);
});

test('someone with only their upper body in view is copied', async () => {
  await leave(await visit('upper body', dataPath('video/upper_want.mkv'), { filter: FILL }));
});

test('two friends get a creature each, which copies them as a mirror would', async () => {
  const friends = [
    { arms: 'up', x: 160 },
    { arms: 'down', x: 480, clothes: 'red' },
  ];
  const video = scene(friends, { seconds: 1 });
  onTestFinished(video.remove);
  const kiosk = await visit('two friends', video.path, { count: 2 });
  await kiosk.page.evaluate("void (window.doodles = import('/test/support/doodles.js'))");
  await expect
    .poll(() => kiosk.page.evaluate(armsOnStage), { timeout: 20_000 })
    .toEqual([
      ['down', 'down'],
      ['up', 'up'],
    ]);
  await leave(kiosk);
});
