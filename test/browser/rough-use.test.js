// A seeded monkey uses the studio. `SEED` and `MOVES` choose another run, and with `SHOTS` its log is kept.
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFailed, onTestFinished, test } from 'vitest';
import { COARSE } from './harness/index.js';
import { jointsOnScreen, watchRenderer } from './on-screen.js';
import { createChecks } from './rough-use/checks.js';
import { createDice } from './rough-use/dice.js';
import { writeFiles } from './rough-use/files.js';
import { createMoves } from './rough-use/moves.js';
import { openStudio } from './studio.js';

const [SEED, MOVES] = [Number(process.env.SEED ?? 1), Number(process.env.MOVES ?? 200)];
const ODDS = { control: 36, key: 18, pull: 14, poke: 8, slash: 5, scribble: 3, drop: 3, pinch: 2, wheel: 2, wait: 3 };
/** So many moves lie between two of a check. */
const EVERY = { undoAndRedo: 37, penWorks: 53, reload: 97 };
/** More would only make the run slow. */
const MOST_PUPPETS = 6;

test('no error, no stuck tool and no lost work', { timeout: 120_000 + 3000 * MOVES }, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'animesh-rough-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = await writeFiles(folder);
  const screen = { viewport: { width: 1200, height: 760 }, ...COARSE, hasTouch: true };
  const studio = await openStudio({ ...screen, init: watchRenderer });
  onTestFinished(studio.close);
  const { page, faults } = studio;
  const dice = createDice(SEED);
  const [moves, checks] = [createMoves(studio, dice, files), createChecks(studio)];
  const log = [];
  const note = (line) => {
    log.push(line);
    if (process.env.SHOTS) appendFileSync(join(process.env.SHOTS, `rough-${SEED}.log`), `${line}\n`);
  };
  onTestFailed(() => console.log(`Seed ${SEED}, after ${log.length} moves:\n${log.slice(-25).join('\n')}`));
  page.on('pageerror', (error) => note(error.stack));
  page.on('dialog', (dialog) => dialog.dismiss());
  page.on('filechooser', (chooser) => chooser.setFiles(dice.pick(files)).catch(() => undefined));

  try {
    for (let move = 1; move <= MOVES; move++) {
      const count = await studio.count();
      if (count > MOST_PUPPETS) await page.evaluate(() => window.animesh.stage.puppets[0].remove());
      note(await moves[dice.weighted({ ...ODDS, doodle: count < 2 ? 25 : 1 })]());
      for (const [name, every] of Object.entries(EVERY)) if (move % every === 0) note(await checks[name]());
      expect((await page.evaluate(jointsOnScreen)).flat(2).every(Number.isFinite), 'all joints are somewhere').toBe(
        true,
      );
      expect(faults).toEqual([]);
    }
  } finally {
    await studio.shoot(`rough-${SEED}`);
  }
});
