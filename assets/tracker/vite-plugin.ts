import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Plugin } from 'vite';
import { BUILT_FILES, buildTracker, TRACKER_FOLDER } from './build-tracker.ts';

const MEDIA_TYPES: Record<string, string> = { '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** Serves the tracker at `/tracker/` in development, and copies it into the built site. It is built when first needed. */
export function trackerPlugin(): Plugin {
  let queue: Promise<unknown> = Promise.resolve();
  const readBuilt = (name: string): Promise<Buffer> => {
    const bytes = queue.then(() => buildTracker()).then(() => readFile(join(TRACKER_FOLDER, name)));
    queue = bytes.catch(() => undefined);
    return bytes;
  };

  return {
    name: 'animesh:tracker',

    configureServer({ middlewares }) {
      middlewares.use('/tracker', (request, response, next) => {
        const name = request.url?.slice(1).split('?')[0] ?? '';
        if (!BUILT_FILES.includes(name)) return void response.writeHead(404).end();
        const type = MEDIA_TYPES[extname(name)] ?? 'application/octet-stream';
        readBuilt(name).then((bytes) => response.writeHead(200, { 'Content-Type': type }).end(bytes), next);
      });
    },

    async generateBundle() {
      for (const name of BUILT_FILES) {
        this.emitFile({ type: 'asset', fileName: `tracker/${name}`, source: await readBuilt(name) });
      }
    },
  };
}
