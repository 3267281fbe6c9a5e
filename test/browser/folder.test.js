// A real folder, dragged in from the desktop.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { figureDocument, io } from '../support/gltf.js';
import { COARSE } from './harness/index.js';
import { openStudio } from './studio.js';

test("a model's folder opens with its siblings, however they are spelt, and without a word about its licence", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'animesh-model-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { json, resources } = await io.writeJSON(figureDocument(), { basename: 'figure' });
  const files = {
    'data/figure.bin': resources['figure.bin'],
    'textures/skin & fur.png': resources[json.images[0].uri],
    'license.txt': 'Free to use.',
  };
  json.buffers[0].uri = 'data/figure.bin';
  json.images[0].uri = 'Textures\\Skin%20%26%20Fur.PNG';
  for (const [path, content] of Object.entries({ ...files, 'scene.gltf': JSON.stringify(json) })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  const { page, devtools, faults, close, frames } = await openStudio({
    ...COARSE,
    viewport: { width: 600, height: 500 },
  });
  onTestFinished(close);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 250, data });
  await page.waitForFunction(
    () => window.animesh.stage.puppets.length > 0 || /figure\.bin/.test(document.body.textContent),
  );
  await frames(10);
  const painted = await page.evaluate(() =>
    window.animesh.stage.puppets.map(({ model }) => model.parts.some(({ paint }) => paint.picture)),
  );
  expect(painted).toEqual([true]);
  expect(await page.locator('main').textContent()).not.toMatch(/license|Cut out/);
  expect(faults).toEqual([]);
});
