// The layering is only as good as the linter's settings, so try them on a small tree of wrong imports.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** Lints a tree in which each file imports the one that `imports` names for it. */
function lint(imports) {
  const root = mkdtempSync(join(tmpdir(), 'animesh-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['biome.json', 'package.json']) cpSync(new URL(`../${name}`, import.meta.url), join(root, name));
  for (const [path, from] of Object.entries(imports)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    const source = from ? `import type { A as B } from '${from}';\nexport type A = B[];\n` : 'export type A = 1;\n';
    writeFileSync(join(root, path), source);
  }
  const args = [biome, 'lint', '--vcs-enabled=false', '--colors=off', ...Object.keys(imports)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  return { passes: status === 0, output: stdout + stderr };
}

test('src may import systems, and systems components', () => {
  const tree = {
    'src/a.ts': '../systems/skinning/a.ts',
    'systems/skinning/a.ts': '../../components/a.ts',
    'systems/render/a.ts': 'pixi.js',
    'components/a.ts': null,
  };
  expect(lint(tree)).toMatchObject({ passes: true });
});

test.each([
  ['components/a.ts', '../systems/b.ts'],
  ['components/values/a.ts', '../../src/stage/b.ts'],
  ['systems/skinning/a.ts', '../../src/b.ts'],
  ['systems/render/a.ts', '../../src/b.ts'],
  ['systems/skinning/a.ts', 'animesh'],
  ['systems/skinning/a.ts', 'pixi.js'],
])('%s may not import %s', (path, from) => {
  expect(lint({ [path]: from })).toEqual({ passes: false, output: expect.stringContaining('noRestrictedImports') });
});

test('a cycle is refused, even of types alone', () => {
  const tree = { 'src/a.ts': './b.ts', 'src/b.ts': './c.ts', 'src/c.ts': './a.ts' };
  expect(lint(tree)).toEqual({ passes: false, output: expect.stringContaining('noImportCycles') });
});
