import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox, openInFirefox } from './harness/index.js';

test.skipIf(!findFirefox())("in Firefox, a stale tab's save leaves the other tab's alone", async () => {
  const { page, close } = await openInFirefox({
    viewport: { width: 400, height: 300 },
    init: () => {},
    downloads: tmpdir(),
  });
  onTestFinished(close);
  const outcome = await page.evaluate(`import('/src/editor/projects/store.ts').then(async ({ openProjectStore }) => {
    const store = openProjectStore('two tabs');
    const save = (name, byte) => store.write({ id: 'bear', revision: 1, name }, Uint8Array.of(byte));
    const saved = [await save('first', 1), await save('stale', 2)];
    const { card, bytes } = await store.read('bear');
    return [saved, card.name, [...bytes]];
  })`);
  expect(outcome).toEqual([[true, false], 'first', [1]]);
});
