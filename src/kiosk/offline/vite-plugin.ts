import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';
import { type SiteFile, WORKER_FILE } from './site-file.ts';

const WORKER_SOURCE = fileURLToPath(new URL('service-worker.ts', import.meta.url));

/** Writes the service worker of the site in a folder. `paths` are the site's files, from that folder. */
export async function writeServiceWorker(folder: string, paths: readonly string[]): Promise<void> {
  const code = paths.filter((path) => /\.(js|css)$/.test(path)).map((path) => basename(path));
  async function describe(url: string): Promise<SiteFile> {
    const bytes = await readFile(join(folder, url));
    const hash = createHash('sha256').update(bytes).digest();
    const file = { url, revision: hash.toString('hex', 0, 16) };
    if (url.endsWith('.html')) return { ...file, names: code.filter((name) => bytes.includes(name)).sort() };
    return { ...file, integrity: `sha256-${hash.toString('base64')}` };
  }
  const files = await Promise.all(paths.toSorted().map(describe));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { SITE_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry: WORKER_SOURCE, formats: ['iife'], name: 'worker', fileName: () => WORKER_FILE },
    },
  });
}

/** Adds the service worker to the built site, last of all, when no plugin will change a file any more. */
export const offlinePlugin = (): Plugin => ({
  name: 'animesh:offline',
  apply: 'build',
  writeBundle: ({ dir = '.' }, bundle) => writeServiceWorker(dir, Object.keys(bundle)),
});
