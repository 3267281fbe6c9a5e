// Each snippet of the manual runs in a browser. Those of the embedding guide are the package tests' job.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import jpeg from 'jpeg-js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBvh } from '../../src/formats/index.ts';
import { blocksIn } from '../docs/pages.js';
import { gait } from '../support/gaits.js';
import { figureDocument, io } from '../support/gltf.js';
import { photo } from '../support/photos.js';
import { BLANK, FAKE_CAMERA, openPage, ROOT } from './harness/index.js';

const SNIPPETS = blocksIn('js', 'ts').filter(({ path }) => path !== 'docs/embedding.md');

let opened, tracker, address, files;
const inPage = (name, ...given) =>
  opened.page.evaluate(
    `import('/test/browser/snippets-page.js').then((page) => page.${name}(...${JSON.stringify(given)}))`,
  );

beforeAll(async () => {
  tracker = spawn(process.execPath, ['examples/socket-tracker.js', '0'], { cwd: ROOT });
  [address] = /ws:\S+/.exec(await once(tracker.stdout, 'data'));
  const { json, resources } = await io.writeJSON(figureDocument());
  const bytes = {
    bvh: Buffer.from(writeBvh(gait(2))),
    jpg: jpeg.encode(photo(), 90).data,
    gltf: Buffer.from(JSON.stringify(json)),
    ...Object.fromEntries(Object.entries(resources).map(([name, content]) => [name.split('.').at(-1), content])),
  };
  files = Object.fromEntries(Object.entries(bytes).map(([kind, content]) => [kind, [...content]]));
  opened = await openPage({ path: BLANK, flags: FAKE_CAMERA });
  const sheet = await inPage('spriteSheet');
  await opened.context.route('**/walk.json', (route) => route.fulfill({ body: sheet.json }));
  await opened.context.route('**/walk.png*', (route) => route.fulfill({ body: Buffer.from(sheet.png) }));
});
afterAll(async () => {
  tracker.kill();
  await opened?.close();
});

test('a snippet that is wrong fails', async () => {
  expect(SNIPPETS.length).toBeGreaterThan(40);
  await expect(inPage('runSnippet', "import { writeGlb } from 'animesh';", files)).rejects.toThrow('does not export');
  await expect(inPage('runSnippet', "puppet.bend('nose', 1);", files)).rejects.toThrow('nose');
});

test.each(SNIPPETS)('$place', async ({ code }) => {
  const run = inPage('runSnippet', code.replace('ws://127.0.0.1:8765', address), files);
  // The only video at hand shows a drawing.
  if (code.includes('trackVideo')) await expect(run).rejects.toThrow(/(No person|Nobody) was/);
  else await expect(run).resolves.toBeUndefined();
});
