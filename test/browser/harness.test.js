import { expect, onTestFinished, test } from 'vitest';
import { BLANK, listen, openPage } from './harness/index.js';

test('faults show errors and requests to other origins, from workers too', async () => {
  const other = await listen((_, response) => response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end());
  onTestFinished(other.close);
  const { page, faults, close } = await openPage({ path: BLANK });
  onTestFinished(close);
  expect(faults).toEqual([]);

  await page.evaluate((origin) => {
    console.error('logged');
    setTimeout(() => {
      throw new Error('thrown');
    });
    new Worker(URL.createObjectURL(new Blob([`fetch('${origin}/from-worker')`])));
  }, other.origin);
  const expected = [expect.stringContaining('logged'), 'thrown', `a request for ${other.origin}/from-worker`];
  await expect.poll(() => faults, { timeout: 30_000 }).toEqual(expect.arrayContaining(expected));
});

test('loading a part of the project late does not reload the page', async () => {
  const { page, faults, close } = await openPage({ path: BLANK });
  onTestFinished(close);
  const loaded = await page.evaluate(async () => Object.keys(await window.load('/src/formats/index.ts')));
  expect(loaded).toContain('readAsset');
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('navigate');
  expect(faults).toEqual([]);
});
