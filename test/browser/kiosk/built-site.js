// A real build of the site, served under a sub-path by a server that can be stopped, and given new versions.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { serveSite } from '../../../src/cli/site-server.ts';
import { WORKER_FILE } from '../../../src/kiosk/offline/site-file.ts';
import { writeServiceWorker } from '../../../src/kiosk/offline/vite-plugin.ts';
import { ROOT } from '../harness/index.js';

const PATH = '/museum/show/';

export async function hostBuiltSite() {
  const root = mkdtempSync(join(tmpdir(), 'animesh-site-'));
  const folder = join(root, PATH);
  // In a process of its own, since under Vitest's NODE_ENV Vite builds for development.
  await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const paths = readdirSync(folder, { recursive: true })
    .filter((path) => path !== WORKER_FILE && statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
  const requests = [];
  let [server, port] = [undefined, 0];
  async function start() {
    server ??= (await serveSite({ site: root, tracker: join(root, 'none') }, port)).on('request', ({ url }) =>
      requests.push(url.replace(PATH, '')),
    );
    port = server.address().port;
  }
  function stop() {
    server?.close().closeAllConnections();
    server = undefined;
  }
  await start();
  return {
    origin: `http://127.0.0.1:${port}`,
    path: PATH,
    requests,
    start,
    stop,
    /** Changes a text file, and not the service worker. Returns a function that takes the change back. */
    edit(path, change) {
      const before = readFileSync(join(folder, path), 'utf8');
      writeFileSync(join(folder, path), change(before));
      return () => writeFileSync(join(folder, path), before);
    },
    /** Makes the files, as they are now, a version. */
    release: () => writeServiceWorker(folder, paths),
    remove() {
      stop();
      rmSync(root, { recursive: true });
    },
  };
}
