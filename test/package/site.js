// Serves a project, and looks at its pages as a visitor would.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import { expect } from 'vitest';
import { listen } from '../browser/harness/index.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
/** A software renderer on a busy machine is slow. */
const PATIENCE = { timeout: 90_000, interval: 100 };
/** A channel that is this far from the paper's is of a creature. */
const VISIBLE = 24;

export const eventually = (look) => expect.poll(look, PATIENCE);

/** Serves a built site with the policy that `policyFor` gives a path. `served` lists the paths that were asked for. */
export async function serveBuilt(folder, policyFor) {
  const served = [];
  const server = await listen(({ url }, response) => {
    const path = url === '/' ? '/index.html' : new URL(url, 'http://localhost').pathname;
    if (!existsSync(join(folder, path))) return void response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    served.push(path);
    if (policyFor) response.setHeader('Content-Security-Policy', policyFor(path));
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.end(readFileSync(join(folder, path)));
  });
  return { ...server, served };
}

/** As `npx vite` does, with the project's own Vite. */
export async function serveSource(root) {
  const { createServer } = await import(pathToFileURL(createRequire(join(root, 'index.js')).resolve('vite')));
  const { origin, server, close } = await listen();
  const vite = await createServer({
    root,
    logLevel: 'error',
    server: { middlewareMode: true, watch: null, hmr: { server } },
  });
  server.on('request', (request, response) =>
    request.url === '/favicon.ico' ? response.writeHead(204).end() : vite.middlewares(request, response),
  );
  return { origin, close: () => vite.close().finally(close) };
}

/** The pixels of the page's first canvas that differ from its corner, each as `{ x, y, colour }`. */
export async function drawnPixels(page) {
  const clip = await page.locator('canvas').first().boundingBox();
  const { data, width, channels } = decode(await page.screenshot({ clip }));
  const pixels = [];
  for (let i = 0; i < data.length / channels; i++) {
    const colour = [...data.subarray(i * channels, i * channels + 3)];
    if (colour.some((value, channel) => Math.abs(value - data[channel]) > VISIBLE))
      pixels.push({ x: i % width, y: Math.floor(i / width), colour });
  }
  return pixels;
}

/** Waits for a creature, and then until its outline has changed. */
export async function expectMovingCreature(page) {
  const places = async () => new Set((await drawnPixels(page)).map(({ x, y }) => `${x} ${y}`));
  await eventually(async () => (await places()).size).toBeGreaterThan(2000);
  const before = await places();
  await eventually(async () => [...(await places())].filter((place) => !before.has(place)).length).toBeGreaterThan(30);
}

/** With `SHOTS` set to a folder. */
export async function shoot(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
}
