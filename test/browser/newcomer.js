// biome-ignore-all lint/performance/useDomNodeTextContent: only words that are shown count
// Someone who knows only what the screen shows. It uses no more of a page than Playwright and Puppeteer share.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { COARSE, openInFirefox, openPage } from './harness/index.js';
import { jointsOnScreen, watchRenderer } from './on-screen.js';
import { swipe } from './studio.js';

const PATIENCE = { timeout: 120_000, interval: 200 };

/** The middle of the control with this word on it, if it is in sight and nothing lies over it. Runs in the page. */
function middleOfControl(word) {
  for (const control of document.querySelectorAll('button:enabled, label, summary')) {
    if (control.innerText.trim() !== word) continue;
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (control.contains(document.elementFromPoint(...middle))) return middle;
  }
}

const mouseOf = ({ mouse }) => ({
  tap: (point) => mouse.click(...point),
  async drag(points) {
    await mouse.move(...points[0]);
    await mouse.down();
    for (const point of points) await mouse.move(...point);
    await mouse.up();
  },
});

async function fingerOf(page) {
  const devtools = await page.context().newCDPSession(page);
  return { tap: (point) => page.touchscreen.tap(...point), drag: (points) => swipe(devtools, points) };
}

async function openInChromium({ downloads, ...options }) {
  const opened = await openPage(options);
  opened.page.on('download', (file) => file.saveAs(join(downloads, file.suggestedFilename())));
  return opened;
}

/** Opens the studio for one test. With `SHOTS` set to a folder, `look` keeps what the newcomer sees. */
export async function newcomer({ name, viewport, hasTouch, firefox }) {
  const downloads = mkdtempSync(join(tmpdir(), 'animesh-downloads-'));
  onTestFinished(() => rmSync(downloads, { recursive: true }));
  const open = firefox ? openInFirefox : openInChromium;
  const { page, faults, close } = await open({ ...COARSE, viewport, hasTouch, downloads, init: watchRenderer });
  onTestFinished(close);
  const hand = hasTouch ? await fingerOf(page) : mouseOf(page);
  let looks = 0;

  return {
    page,
    faults,
    drag: hand.drag,
    async press(word) {
      const find = () => page.evaluate(middleOfControl, word);
      await expect.poll(find, { ...PATIENCE, message: `“${word}” can be seen and pressed` }).toBeTruthy();
      await hand.tap(await find());
    },
    reads: (words) => expect.poll(() => page.evaluate(() => document.body.innerText), PATIENCE).toMatch(words),
    /** Each creature's joints, with their positions on the screen. */
    async creatures() {
      const joints = await page.evaluate(() => window.animesh.stage.puppets.map((puppet) => puppet.joints()));
      const seen = await page.evaluate(jointsOnScreen);
      return joints.map((all, i) => all.map((joint, j) => ({ ...joint, position: seen[i][j] })));
    },
    async look(moment) {
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${++looks}-${moment}.png` });
    },
    async downloaded(file) {
      await expect.poll(() => readdirSync(downloads), PATIENCE).toEqual([file]);
      await expect.poll(() => readFileSync(join(downloads, file)).length, PATIENCE).toBeGreaterThan(0);
      return readFileSync(join(downloads, file));
    },
  };
}
