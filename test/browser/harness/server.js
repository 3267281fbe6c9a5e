import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Serves requests on a free port of this machine. Returns `{ origin, close }`. */
export async function listen(handler) {
  const server = createHttpServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return { origin: `http://127.0.0.1:${server.address().port}`, server, close };
}

/** The project as `npm start` serves it, except that an edit never reloads the page. The tests of one run share it. */
export async function serveProject() {
  if (process.env.ANIMESH_ORIGIN) return { origin: process.env.ANIMESH_ORIGIN, close: async () => undefined };
  const { origin, server, close } = await listen();
  const vite = await createServer({
    root: ROOT,
    logLevel: 'error',
    // Sharing a cache with a running `npm start` would make each of them rebuild it under the other.
    cacheDir: join(ROOT, 'node_modules/.vite-tests'),
    server: { middlewareMode: true, watch: null, hmr: { server } },
  });
  server.on('request', vite.middlewares);
  return { origin, close: () => vite.close().finally(close) };
}
