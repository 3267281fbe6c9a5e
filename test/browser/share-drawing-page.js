import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { BLANK, openPage } from './harness/index.js';

/** One page for all the tests of a file. A fault fails a test, and so does a warning that it leaves in `warnings`. */
export function shareDrawingPage(name) {
  let opened;
  const warnings = [];

  beforeAll(async () => {
    opened = await openPage({ path: BLANK, viewport: { width: 1640, height: 200 } });
    opened.page.on(
      'console',
      (message) => /INVALID_|PixiJS Warning/.test(message.text()) && warnings.push(message.text()),
    );
  });
  afterEach(async ({ task }) => {
    const path = `${process.env.SHOTS}/${name}-${task.name.replace(/\W+/g, '-').slice(0, 40)}.png`;
    if (process.env.SHOTS) await opened.page.screenshot({ path, fullPage: true });
    await opened.page.evaluate(() => document.body.replaceChildren());
    expect([...opened.faults, ...warnings.splice(0)]).toEqual([]);
  });
  afterAll(() => opened?.close());

  /** The function gets the module `<name>-page.js`. It is text, since Vitest would rewrite an import in a function. */
  const inPage = (run, argument) =>
    opened.page.evaluate(
      `import('/test/browser/${name}-page.js').then((page) => (${run})(page, ${JSON.stringify(argument)}))`,
    );
  return { inPage, warnings };
}
