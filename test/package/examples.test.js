import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openPage, ROOT } from '../browser/harness/index.js';
import { expectMovingCreature, shoot } from './site.js';

describe.each(['pixi8', 'pixi7'])('examples/%s', (name) => {
  test('is at most ten lines, its imports included', () => {
    const code = readFileSync(join(ROOT, 'examples', name, 'main.js'), 'utf8');
    expect(code.split('\n').filter(Boolean).length).toBeLessThanOrEqual(10);
  });

  test('walks a creature, as `npm start` serves it', async () => {
    const { page, faults, close } = await openPage({
      path: `/examples/${name}/`,
      viewport: { width: 660, height: 380 },
    });
    onTestFinished(close);
    await expectMovingCreature(page);
    await shoot(page, `example-${name}`);
    expect(faults).toEqual([]);
  });
});
