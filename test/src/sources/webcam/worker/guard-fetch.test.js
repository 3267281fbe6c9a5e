import { expect, test, vi } from 'vitest';
import { guardFetch } from '../../../../../src/sources/webcam/worker/guard-fetch.ts';

const FOLDER = 'https://files.test/tracker/';
const guarded = (fetch) => guardFetch(fetch, FOLDER, [FOLDER, 'https://page.test/']);

test.each([
  ['pose.task', `${FOLDER}pose.task`],
  [new URL('https://page.test/a'), 'https://page.test/a'],
])('%s is fetched', async (input, address) => {
  const fetch = vi.fn();
  await guarded(fetch)(input);
  expect(fetch).toHaveBeenCalledWith(address, undefined);
});

test.each([
  'https://metrics.test/log',
  '//metrics.test/log',
  'https://page.test.metrics.test/',
  '../outside',
  new Request('https://metrics.test/log'),
])('%s is not', async (input) => {
  const fetch = vi.fn();
  await expect(guarded(fetch)(input)).rejects.toThrow('may not fetch');
  expect(fetch).not.toHaveBeenCalled();
});
