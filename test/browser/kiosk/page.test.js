// What only the real page does: its frame loop, and its dealings with other pages.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openKiosk } from './kiosk.js';

/** Frames come only when the test asks, and are as long as it says. */
function holdFrames() {
  const waiting = [];
  let time = 0;
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.passFrames = async (count, milliseconds) => {
    for (let i = 0; i < count; i++) {
      time = (time || performance.now()) + milliseconds;
      for (const frame of waiting.splice(0)) frame(time);
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  const start = setInterval(() => (document.body?.dataset.scene ? clearInterval(start) : window.passFrames(1, 1)), 100);
}

let kiosk;
beforeAll(async () => {
  kiosk = await openKiosk({ init: holdFrames, viewport: { width: 320, height: 180 } });
  // In place of the tracker, a webcam that only notes its rate.
  await kiosk.context.route('**/src/sources/webcam/index.ts*', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `import { createKioskCamera } from '/test/support/kiosk-camera.js';
        export const { openWebcam } = (window.camera = createKioskCamera());`,
    }),
  );
  await kiosk.page.reload();
  await kiosk.page.waitForFunction(() => window.camera?.webcam, undefined, { polling: 100 });
});
afterAll(() => kiosk?.close());

test('on a slow machine it lowers the resolution and the tracking rate', async () => {
  const after = (count, milliseconds) =>
    kiosk.page.evaluate(`passFrames(${count}, ${milliseconds})
      .then(() => [document.querySelector('canvas').width, camera.webcam.rate])`);
  expect(await after(5, 16)).toEqual([320, 30]);
  expect(await after(25, 250)).toEqual([128, 12]);
});

test('a second page takes over, and the first comes back when that is closed', async () => {
  const { page, context } = kiosk;
  const runs = (each) => each.locator('[data-button=make]').waitFor({ state: 'attached' });
  const second = await context.newPage();
  await second.goto(page.url());
  await runs(second);
  await page.locator('[data-curtain*="another window"]').waitFor({ state: 'attached' });
  expect(await page.evaluate(() => [document.querySelector('canvas'), window.camera.webcam])).toEqual([
    null,
    undefined,
  ]);
  await second.close();
  await runs(page);
  expect(kiosk.faults).toEqual([]);
});
