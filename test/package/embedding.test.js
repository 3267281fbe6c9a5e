// Follows docs/embedding.md in an empty project outside the checkout, and plays the game that comes of it.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { openPage, ROOT } from '../browser/harness/index.js';
import { readGuide } from './guide.js';
import { shell, writeFiles } from './shell.js';
import { drawnPixels, eventually, expectMovingCreature, serveBuilt, serveSource, shoot } from './site.js';

const { folder, camera, ...sources } = inject('package');
const VIEWPORT = { width: 660, height: 540 };
/** Each version of PixiJS has this text once, in its own code. */
const PIXI_MARK = /__PIXI_RENDERER_INIT__|PixiJS 7\./g;

// These only catch hangs. From git, npm first installs all that the checkout needs, and builds it.
vi.setConfig({ hookTimeout: 600_000, testTimeout: 360_000 });

async function visit(server, options) {
  onTestFinished(server.close);
  const opened = await openPage({ origin: server.origin, viewport: VIEWPORT, ...options });
  onTestFinished(opened.close);
  // A page that stays empty says why here.
  onTestFinished(() => expect(opened.faults).toEqual([]));
  return opened.page;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const count = async (page, test) => (await drawnPixels(page)).filter(test).length;

async function drawHero(page) {
  await press(page, 'Draw a hero');
  await page.getByText('Draw your hero').waitFor();
  const { x, y, width, height } = await page.locator('dialog canvas').first().boundingBox();
  const place = (point) => [x + width / 2 + 0.6 * point[0], y + 0.45 * height + 0.6 * point[1]];
  const [first, ...rest] = biped()[0].filter((_, i) => i % 8 === 0);
  await page.mouse.move(...place(first));
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...place(point));
  await page.mouse.up();
}

describe.each([
  ['tarball', 8],
  ['git', 8],
  ['tarball', 7],
])('from the %s, with PixiJS %i', (source, version) => {
  const name = `${source}-${version}`;
  const project = join(folder, name);
  const guide = readGuide(version);
  const [pagePolicy, trackerPolicy] = guide.policies;
  const serveGame = () =>
    serveBuilt(join(project, 'dist'), (path) => (path.startsWith('/tracker/') ? trackerPolicy : pagePolicy));

  beforeAll(async () => {
    writeFiles(project, guide.files);
    const { Install, [`With PixiJS ${version}`]: pixi, ...rest } = guide.commands;
    await shell([Install, pixi, ...Object.values(rest)].join(''), project, { ANIMESH: sources[source] });
  });

  test.each([
    ['preserve', 'bundler'],
    ['nodenext', 'nodenext'],
  ])('every entry point type-checks as %s modules, its declarations too', async (module, moduleResolution) => {
    const { exports } = JSON.parse(readFileSync(join(project, 'node_modules/animesh/package.json'), 'utf8'));
    const entries = Object.keys(exports).filter((entry) => entry !== (version === 7 ? './pixi' : './pixi7'));
    const compilerOptions = {
      module,
      moduleResolution,
      target: 'es2023',
      strict: true,
      skipLibCheck: false,
      noEmit: true,
    };
    writeFiles(join(project, 'types'), {
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'entries.ts': entries.map((entry, i) => `export * as entry${i} from '${join('animesh', entry)}';`).join('\n'),
    });
    expect(await shell('npx tsc -p types', project)).toBe('');
  });

  test('the hero walks, leaves a ghost and is redrawn, with no eval and no WASM', async () => {
    expect(pagePolicy).not.toMatch(/unsafe/);
    const server = await serveGame();
    const page = await visit(server);
    await expectMovingCreature(page);
    await page.keyboard.down('ArrowRight');
    await eventually(() => count(page, ({ x }) => x > 390)).toBeGreaterThan(1000);
    await page.keyboard.up('ArrowRight');
    const behindHero = () => count(page, ({ x }) => x < 300);
    await eventually(behindHero).toBe(0);
    await press(page, 'Show my ghost');
    await eventually(behindHero).toBeGreaterThan(1000);
    await shoot(page, `${name}-ghost`);

    const scripts = server.served.filter((path) => path.endsWith('.js'));
    const code = scripts.map((path) => readFileSync(join(project, 'dist', path), 'utf8')).join('');
    expect(code).not.toMatch(/WebAssembly|animesh-editor/);
    expect(code.match(PIXI_MARK)).toEqual([version === 7 ? 'PixiJS 7.' : '__PIXI_RENDERER_INIT__']);
    const copies = await shell(`npm ls --all --parseable ${version === 7 ? '@pixi/core' : 'pixi.js'}`, project);
    expect(copies.trim().split('\n')).toHaveLength(1);

    // The first hero is green, and the editor's palette is all warm.
    const isWarm = ({ colour: [red, , blue] }) => red > blue + 80;
    expect(await count(page, isWarm)).toBe(0);
    await drawHero(page);
    await shoot(page, `${name}-editor`);
    await press(page, 'Done');
    await page.locator('dialog').waitFor({ state: 'hidden' });
    await eventually(() => count(page, isWarm)).toBeGreaterThan(1000);
    await expectMovingCreature(page);
    await shoot(page, `${name}-redrawn`);
    expect(server.served.filter((path) => !/\.(html|js|animesh)$/.test(path) || path.includes('tracker'))).toEqual([]);
  });

  test('a puppet raises its arm with the person at the camera', async () => {
    expect(trackerPolicy).not.toMatch(/'unsafe-/);
    const page = await visit(await serveGame(), { camera });
    await expectMovingCreature(page);
    await press(page, 'Use the camera');
    await eventually(() => page.getByRole('status').textContent()).toBe('I see you');
    // The person's right arm is on the right in a mirror. At rest, nothing is beside the puppet's head.
    const besideHead = () => count(page, ({ x, y }) => x > 380 && y < 92);
    await eventually(besideHead).toBe(0);
    await shoot(page, `${name}-arm-down`);
    await eventually(besideHead).toBeGreaterThan(60);
    await shoot(page, `${name}-arm-up`);
    await eventually(besideHead).toBe(0);
  });

  // What the development server makes of the package doesn't depend on where that came from.
  if (source === 'git') return;

  test('a page that exports pictures and files builds', async () => {
    writeFiles(join(project, 'export'), {
      'index.html': '<script type="module" src="./main.js"></script>',
      'main.js': "import { saveStage, writeGif } from 'animesh/formats'; console.log(saveStage, writeGif);",
    });
    const config = 'vite.config.js' in guide.files ? '--config vite.config.js' : '';
    expect(await shell(`npx vite build export ${config}`, project)).toContain('projector');
  });

  test('the development server runs the game and the editor', async () => {
    const page = await visit(await serveSource(project));
    await expectMovingCreature(page);
    await press(page, 'Draw a hero');
    await page.locator('dialog canvas').first().waitFor();
  });

  describe('the ten-line example, with no Vite config', () => {
    const example = join(project, 'example');
    beforeAll(() => {
      cpSync(join(ROOT, `examples/pixi${version}`), example, { recursive: true });
      cpSync(join(ROOT, 'examples/dog.animesh'), join(project, 'dog.animesh'));
    });

    test('runs when built', async () => {
      await shell('npx vite build example', project);
      await expectMovingCreature(await visit(await serveBuilt(join(example, 'dist'))));
    });

    test('runs on the development server', async () => {
      await expectMovingCreature(await visit(await serveSource(example)));
    });
  });
});
