// How the site is shared out among files, so that the studio's first stroke waits for little.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const paths = (...patterns: string[]) => new RegExp(patterns.join('|').replaceAll('/', String.raw`[\\/]`));

/** They claim to have side effects, or their package does not say. Nothing here relies on one. */
const ONLY_IF_USED = paths('/clipper2-ts/', '/pixi.js/lib/spritesheet/init');

/**
 * A group takes in all that its files import. Left alone, the first screen would be scores of scraps, which compress
 * badly. No file that imports `pixi.js` may be named, since that would take in the whole of it.
 */
const GROUPS = [
  // Or the game, which needs this too, would fetch the studio's first screen for it.
  { name: 'preload', test: paths('vite/preload-helper') },
  { name: 'stage', test: paths('/src/stage/stage-handle.ts', '/model-from-strokes.ts', '/starter-motion.ts') },
  { name: 'pixi', test: paths('/pixi.js/.*/(WebGLRenderer|Mesh|(rendering|unsafe-eval|mesh)/init).mjs') },
  {
    name: 'first-screen',
    test: paths('/src/studio/studio-view.tsx', '/src/editor/(basics|canvas/(overlay|pointer-input)).ts'),
  },
];

const FONT = '@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2';
const FONT_STYLES = paths('/@fontsource/patrick-hand/latin-400.css$');
const FIRST_LETTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i))}…`;

/** A third of the font. The browser fetches the whole of it if a text has any other letter. */
async function firstLetters(): Promise<Uint8Array> {
  const require = createRequire(import.meta.url);
  const whole = await readFile(require.resolve(FONT));
  return require('subset-font')(whole, FIRST_LETTERS, { targetFormat: 'woff2', noHinting: true });
}

export const siteBundling = (): Plugin => ({
  name: 'animesh:site-bundling',
  apply: 'build',
  enforce: 'pre',
  config: () => ({
    build: {
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 600,
      rolldownOptions: {
        // PixiJS's warnings to its own users.
        treeshake: { manualPureFunctions: ['deprecation'] },
        output: { codeSplitting: { groups: GROUPS } },
      },
    },
  }),
  transform: {
    filter: { id: [ONLY_IF_USED, FONT_STYLES] },
    async handler(code, id) {
      if (ONLY_IF_USED.test(id)) return { code, map: null, moduleSideEffects: false };
      const file = this.emitFile({ type: 'asset', name: 'patrick-hand-ascii.woff2', source: await firstLetters() });
      const face = `font-family: 'Patrick Hand'; font-display: swap; unicode-range: U+20-7E, U+2026`;
      return { code: `${code}\n@font-face { ${face}; src: url(__VITE_ASSET__${file}__) format('woff2') }`, map: null };
    },
  },
});
