// What must hold, whatever has been done to the studio. Each returns a line for the log.
import { unzipSync } from 'fflate';
import { expect } from 'vitest';

/** Presses on the paper land here, clear of the bars and the panels. */
const LOOP = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((i) => [600 + 70 * Math.cos(i * 0.78), 150 + 35 * Math.sin(i * 0.78)]);

export function createChecks(studio) {
  const { page } = studio;

  /** All that a project stores, but for the time. */
  async function work() {
    const text = await page.evaluate(`import('/src/formats/index.ts').then(async ({ saveStage }) =>
      btoa(Array.from(await saveStage(window.animesh.stage), (byte) => String.fromCharCode(byte)).join('')))`);
    const json = Buffer.from(unzipSync(Buffer.from(text, 'base64'))['animesh.json']);
    // An array is known by its checksum. Its number depends on which arrays happen to be shared.
    return { ...JSON.parse(json, (key, value) => (key === 'array' ? undefined : value)), time: 0 };
  }

  /** Escape leaves every dialog, gesture and take. Then what was dropped has time to arrive. */
  async function calm() {
    let last;
    await expect
      .poll(
        async () => {
          await page.keyboard.press('Escape');
          await studio.frames(6);
          const [before, now] = [last, JSON.stringify(await work())];
          last = now;
          return before === now && (await page.locator('dialog[open]').count()) === 0;
        },
        { timeout: 60_000, message: 'Escape brings the studio to rest' },
      )
      .toBe(true);
    await page.evaluate(() => document.activeElement.blur());
  }

  return {
    async undoAndRedo() {
      await calm();
      const before = await work();
      let steps = 0;
      for (; steps < 6 && (await page.evaluate(() => window.animesh.stage.canUndo)); steps++)
        await page.keyboard.press('Control+z');
      for (let i = 0; i < steps; i++) await page.keyboard.press('Control+Shift+z');
      expect(await work(), 'redo brings back what undo took').toEqual(before);
      return `${steps} undos and redos`;
    },
    async penWorks() {
      await calm();
      const before = await work();
      await page.keyboard.press('d');
      await page.keyboard.press('0');
      await studio.frames();
      await studio.stroke(LOOP);
      const said = await page.locator('[role=status], [role=alert]').allTextContents();
      if (JSON.stringify(await work()) === JSON.stringify(before)) {
        // It may refuse, as on an imported figure, but not in silence.
        expect(await page.locator('.problem, .hint.fresh').count(), `the pen draws: ${said}`).toBeGreaterThan(0);
        return `the pen says: ${said}`;
      }
      await page.keyboard.press('Control+z');
      expect(await work(), 'one undo takes a stroke back').toEqual(before);
      return 'the pen works';
    },
    /** A last edit leaves the save no time. The studio then asks to stay, and the monkey does. */
    async reload() {
      await calm();
      await page.evaluate(() => window.animesh.stage.puppets[0]?.move([1, 0]));
      const before = await work();
      await page.evaluate(() => Object.assign(window, { isOld: true }) && undefined);
      await expect
        .poll(
          async () => {
            await page.evaluate(() => window.isOld && location.reload()).catch(() => undefined);
            return page.evaluate(() => !window.isOld && Boolean(window.animesh)).catch(() => false);
          },
          { timeout: 90_000, interval: 1000, message: 'the page reloads' },
        )
        .toBe(true);
      await expect.poll(work, { timeout: 60_000, message: 'the work comes back' }).toEqual(before);
      return 'reload';
    },
  };
}
