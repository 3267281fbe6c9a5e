import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

const STUDIO_ONLY =
  /editor\/(ui\/)?(timeline|exporting|mix|projects|lab|sound|controller)\/|webcam|mediapipe|howler|gltf|mediabunny|resvg|\/idb\//;

test("a game downloads none of the studio's panels, and no WASM or worker", async ({ annotate }) => {
  const input = fileURLToPath(new URL('../../../../src/editor/index.ts', import.meta.url));
  const rolldownOptions = { input, external: /^pixi\.js/, preserveEntrySignatures: 'strict' };
  const { output } = await build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
  expect(output.filter(({ type }) => type !== 'chunk').map(({ fileName }) => fileName)).toEqual([]);
  expect(output.flatMap(({ moduleIds }) => moduleIds).filter((id) => STUDIO_ONLY.test(id))).toEqual([]);
  const kilobytes = output.map(({ name, code }) => [name, Math.round(gzipSync(code).length / 1000)]);
  await annotate(`kB gzipped: ${kilobytes.join('; ')}`);
  expect(kilobytes.reduce((sum, [, size]) => sum + size, 0)).toBeLessThan(330);
});
