import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { siteBundling } from './assets/site-bundling.ts';
import { trackerPlugin } from './assets/tracker/vite-plugin.ts';
import manifest from './package.json' with { type: 'json' };
import { offlinePlugin } from './src/kiosk/offline/vite-plugin.ts';
import types from './tsconfig.json' with { type: 'json' };

const inRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The examples import `animesh` as any host does, and get the source. */
const alias = Object.entries(types.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: inRoot(path),
}));

/** What the pages import besides the library's own dependencies. A package that is left out is served unbundled. */
const PAGE_IMPORTS = [
  '@pixi/app',
  '@pixi/core',
  '@pixi/display',
  '@pixi/mesh-extras',
  'pixi.js',
  'pixi.js/unsafe-eval',
  'preact/hooks',
  'preact/jsx-dev-runtime',
  'preact/jsx-runtime',
];

/** Without a GPU, a browser and its tracker fill the machine, so these tests go one file at a time. */
const inBrowser = (name: string, groupOrder: number, setup: string[] = []) => ({
  test: {
    name,
    include: [`test/${name}/**/*.test.js`],
    globalSetup: ['test/browser/harness/setup.js', ...setup],
    fileParallelism: false,
    sequence: { groupOrder },
    // The real tracker sees other frames on each run, and now and then misjudges a hard one.
    retry: name === 'outside' ? 2 : 0,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

export default defineConfig({
  base: './',
  plugins: [trackerPlugin(), siteBundling(), offlinePlugin()],
  resolve: { alias },
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { input: { index: inRoot('index.html'), game: inRoot('examples/game/index.html') } },
  },
  // A package that Vite discovers late makes it reload the page, in the middle of a drawing.
  optimizeDeps: { noDiscovery: true, include: [...Object.keys(manifest.dependencies), ...PAGE_IMPORTS] },
  test: {
    projects: [
      {
        resolve: { alias },
        test: {
          name: 'unit',
          include: ['test/**/*.test.js'],
          exclude: ['test/browser/**', 'test/outside/**', 'test/package/**'],
          // This only catches hangs. A busy machine must not fail a test.
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      inBrowser('browser', 1),
      inBrowser('outside', 2),
      inBrowser('package', 3, ['test/package/setup.js']),
    ],
  },
});
