// The packed package in a project that has no PixiJS: what it holds, what it needs, and what it adds to a game.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { bundle } from './bundle.js';
import { shell, writeFiles } from './shell.js';

const { folder, tarball } = inject('package');
const project = join(folder, 'bare');
const installed = join(project, 'node_modules/animesh');

const MOST_PLAYER_BYTES = 100_000;
const MOST_OPENING_PLAYER_BYTES = 105_000;
const MOST_DRAWING_PLAYER_BYTES = 112_000;
const LIVE = /systems\/(capture\/capture|mapping\/mapping)\./;
const HEAVY = /src\/editor|preact|mediapipe|sources\/webcam|howler|gltf|draco|meshopt|resvg|mediabunny|\.wasm/i;
const heavyIn = (names) => names.filter((name) => HEAVY.test(name.replace(project, '')));

beforeAll(async () => {
  writeFiles(project, { 'package.json': '{ "type": "module" }' });
  await shell('npm install "$ANIMESH"', project, { ANIMESH: tarball });
});

test('it holds the library, the site, the tracker and their licences, and nothing else', () => {
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
  expect(readdirSync(join(installed, 'dist'))).toEqual(['lib', 'site', 'tracker']);
  expect(readdirSync(join(installed, 'dist/site'))).not.toContain('tracker');
  expect(readdirSync(join(installed, 'dist/tracker'))).toContain('NOTICE.txt');
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const targets = Object.values(exports).flatMap(Object.values);
  expect(targets.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test('animesh serve gives every file that the kiosk stores for working offline', async () => {
  const server = spawn(join(project, 'node_modules/.bin/animesh'), ['serve', '--port', '0'], { cwd: project });
  onTestFinished(() => void server.kill());
  const [kiosk] = String((await once(server.stdout, 'data'))[0]).match(/http\S+/);
  const worker = await (await fetch(new URL('service-worker.js', kiosk))).text();
  const files = [...worker.matchAll(/url:.([^,]+).,revision:.\w+.,(?:integrity:.(sha256-[^=]+=))?/g)];
  expect(files.map(([, path]) => path)).toEqual(expect.arrayContaining(['index.html', 'tracker/vision.wasm']));
  for (const [, path, integrity] of files) expect((await fetch(new URL(path, kiosk), { integrity })).status).toBe(200);
});

test('installing it brings no PixiJS and no MediaPipe', () => {
  const packages = Object.keys(JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8')).packages);
  expect(packages).toContain('node_modules/bitecs');
  expect(packages.filter((name) => /pixi|mediapipe/.test(name))).toEqual([]);
});

test('Node makes a moving GLB with it', async () => {
  writeFiles(project, {
    'worm.js': `
      import { createStage, modelFromStrokes } from 'animesh';
      import { readAsset, writeGlb } from 'animesh/formats';
      import { starterMotion } from 'animesh/motion';
      const puppet = createStage().add(modelFromStrokes([[[0, 0], [100, 40], [200, 0], [300, 40]]]));
      puppet.play(starterMotion('walk', puppet));
      console.log((await readAsset(await writeGlb(puppet), 'worm.glb')).clips.length);`,
  });
  expect(await shell('node worm.js', project)).toBe('1\n');
});

test('Vite builds a page of the entry points that draw nothing', async () => {
  writeFiles(project, {
    'index.html': '<script type="module" src="./page.js"></script>',
    'page.js': ['animesh', 'animesh/motion', 'animesh/sound', 'animesh/webcam']
      .map((entry) => `console.log(await import('${entry}'));`)
      .join(''),
  });
  const { output } = await build({ configFile: false, root: project, logLevel: 'error', build: { write: false } });
  expect(output.map(({ fileName }) => fileName)).toContain('index.html');
});

describe.each([
  ['animesh/pixi', /^pixi\.js$/],
  ['animesh/pixi7', /^@pixi\//],
])('%s', (entry, ownPixi) => {
  const report = (what, bytes) => console.log(`${entry}, ${what}: ${(bytes / 1000).toFixed(1)} kB gzipped`);

  test('is at most 100 kB gzipped, with no editor, tracker, sound or glTF code', async () => {
    const { bytes, everything, imports } = await bundle(
      project,
      `export * from '${entry}'; export { createRecorder, platformerController } from 'animesh';`,
    );
    report('all exports, the recorder and the platformer', bytes);
    expect(everything).toContainEqual(expect.stringContaining('player/player.js'));
    expect(heavyIn(everything)).toEqual([]);
    expect(imports.filter((name) => /^(pixi\.js|@pixi)/.test(name) && !ownPixi.test(name))).toEqual([]);
    expect(bytes).toBeLessThanOrEqual(MOST_PLAYER_BYTES);
  });

  test.each([
    ['openPuppet', 'animesh', MOST_OPENING_PLAYER_BYTES],
    ['modelFromStrokes', 'animesh', MOST_DRAWING_PLAYER_BYTES],
  ])('with %s from %s, is at most %i bytes, with no WASM, glTF or live capture code', async (name, from, most) => {
    const source = `export { createPlayer } from '${entry}'; export { ${name} } from '${from}';`;
    const { bytes, everything } = await bundle(project, source);
    report(`createPlayer and ${name} from ${from}`, bytes);
    expect(heavyIn(everything)).toEqual([]);
    expect(everything.filter((module) => LIVE.test(module))).toEqual([]);
    expect(bytes).toBeLessThanOrEqual(most);
  });
});

test('the search for heavy code finds it where it is', async () => {
  const { everything } = await bundle(project, "export { readAsset } from 'animesh/formats';");
  expect(heavyIn(everything)).toEqual(expect.arrayContaining([expect.stringMatching(/draco.*\.wasm$/)]));
});
