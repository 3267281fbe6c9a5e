import { join } from 'node:path';
import { BLANK, openPage } from '../harness/index.js';

/**
 * Opens the kiosk. Options are `openPage`'s, and:
 *
 * - `driven`: not the real page, but one where time passes only by `pass(seconds)`. The page then has `window.kiosk`,
 *   and its camera is `window.openWebcam`, which a test may set at any time. Without that there is none.
 */
export async function openKiosk({ driven = false, ...options } = {}) {
  const opened = await openPage({
    viewport: { width: 960, height: 540 },
    hasTouch: true,
    path: driven ? BLANK : '/?kiosk',
    ...options,
  });
  const { page } = opened;
  const reaches = (scene) =>
    page.waitForFunction((wanted) => document.body.dataset.scene === wanted, scene, { polling: 100 });
  try {
    if (driven) await page.evaluate("import('/test/browser/kiosk/driven-page.js').then(({ start }) => start())");
    await page.waitForFunction(() => document.body?.dataset.scene, undefined, { polling: 100 });
  } catch (error) {
    await opened.close();
    throw new Error(`The kiosk did not start: ${opened.faults.join('; ')}`, { cause: error });
  }
  return {
    ...opened,
    reaches,
    /** It waits a little, since a tap in a scene's first moment counts as half of a double tap. */
    async tap(name, scene) {
      const button = page.locator(`[data-button=${name}]`);
      await button.waitFor();
      await page.evaluate(async () => {
        const start = await new Promise(requestAnimationFrame);
        while ((await new Promise(requestAnimationFrame)) < start + 500);
      });
      await button.tap({ force: true });
      await reaches(scene);
    },
    scene: () => page.evaluate(() => document.body.dataset.scene),
    pass: (seconds) => page.evaluate((length) => window.pass(length), seconds),
    shoot: (name) => process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) }),
  };
}
