// A game has one version of PixiJS, so no entry point may lead to the other, not even for its types.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
const manifest = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8'));

function pixiPackagesOf(built) {
  const files = new Set([new URL(built.replace('dist/lib/', '').replace(/\.js$/, '.ts'), ROOT).href]);
  const packages = new Set();
  for (const file of files) {
    for (const [, name] of readFileSync(new URL(file), 'utf8').matchAll(/(?:from |import |import\()'([^']+)'/g)) {
      if (/^\..*\.tsx?$/.test(name)) files.add(new URL(name, file).href);
      else if (/^@?pixi/.test(name)) packages.add(name);
    }
  }
  return [...packages].sort();
}

test('animesh/pixi7 needs only packages of PixiJS 7, and each is an optional peer', () => {
  const packages = pixiPackagesOf(manifest.exports['./pixi7'].default);
  expect(packages).toEqual(['@pixi/core', '@pixi/display', '@pixi/mesh-extras']);
  for (const name of [...packages, 'pixi.js']) {
    expect(manifest.peerDependencies[name]).toContain('^7.');
    expect(manifest.peerDependenciesMeta[name].optional).toBe(true);
  }
});

test('no other entry point needs them', () => {
  const others = Object.entries(manifest.exports).filter(
    ([name, to]) => name !== './pixi7' && to.default?.startsWith('./dist/lib/'),
  );
  const packages = [...others.map(([, to]) => to.default), manifest.bin.animesh].flatMap(pixiPackagesOf);
  expect(packages).toContain('pixi.js');
  expect(packages.filter((name) => name.startsWith('@pixi/'))).toEqual([]);
});
