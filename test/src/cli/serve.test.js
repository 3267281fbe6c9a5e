import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../../src/cli/run-cli.ts';
import { serveSite } from '../../../src/cli/site-server.ts';

const FILES = [
  'secret.txt',
  'site-old/index.html',
  'site/.hidden',
  'site/index.html',
  'site/game/index.html',
  ...['a.js', 'a.css', 'a.svg', 'a.woff2', '100% ü.js'].map((name) => `site/assets/${name}`),
  'site/tracker/worker.js',
  ...['worker.js', 'vision.wasm', 'pose.task'].map((name) => `tracker/${name}`),
];

let folder, site, server, port;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'animesh-serve-'));
  site = join(folder, 'site');
  for (const name of FILES) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), name);
  }
  symlinkSync(join(folder, 'site-old'), join(site, 'link'), 'junction');
  server = await serveSite({ site, tracker: join(folder, 'tracker') }, 0);
  port = server.address().port;
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** `fetch` would tidy the path. */
async function get(path, options) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

async function run(...words) {
  const lines = [];
  const status = await runCli(['serve', ...words], {
    print: (line) => lines.push(line),
    complain: (line) => lines.push(line),
  });
  return [status, ...lines];
}

test.each([
  ['/?kiosk', 'text/html;charset=utf-8', 'site/index.html'],
  ['/game/', 'text/html;charset=utf-8', 'site/game/index.html'],
  ['/assets/a.js?v=1', 'text/javascript', 'site/assets/a.js'],
  ['/assets/100%25%20%C3%BC.js', 'text/javascript', 'site/assets/100% ü.js'],
  ['/assets/a.css', 'text/css', 'site/assets/a.css'],
  ['/assets/a.svg', 'image/svg+xml', 'site/assets/a.svg'],
  ['/assets/a.woff2', 'font/woff2', 'site/assets/a.woff2'],
  ['/tracker/worker.js', 'text/javascript', 'site/tracker/worker.js'],
  ['/tracker/vision.wasm', 'application/wasm', 'tracker/vision.wasm'],
  ['/tracker/pose.task', 'application/octet-stream', 'tracker/pose.task'],
])('%s is %s', async (path, type, body) => {
  expect(await get(path)).toMatchObject({ status: 200, 'content-type': type, 'cache-control': 'no-cache', body });
});

test.each([
  '/missing.js',
  '/assets/',
  '/.hidden',
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/..%2fsecret.txt',
  '/..%5csecret.txt',
  '/tracker/../secret.txt',
  '/../site-old/index.html',
  '/link/index.html',
  '//game',
  '/%00',
  '/%E0%A4%A',
])('%s is not found', async (path) => {
  expect(await get(path)).toMatchObject({ status: 404, body: 'Not found' });
});

test('it listens on this machine only, takes nothing in, and outlives a senseless range', async () => {
  expect(server.address().address).toBe('127.0.0.1');
  expect((await get('/', { method: 'PUT' })).status).toBe(405);
  expect((await get('/', { headers: { range: 'bytes=9-2' } })).body).toBe('site/index.html');
  expect(await get('/game?level=2')).toMatchObject({ status: 302, location: '/game/?level=2' });
});

test('a file that is put in while it runs is served, and sent again only if it changed', async () => {
  writeFileSync(join(site, 'new.js'), 'one');
  const headers = { 'if-none-match': (await get('/new.js')).etag };
  expect((await get('/new.js', { headers })).status).toBe(304);
  writeFileSync(join(site, 'new.js'), 'another');
  expect((await get('/new.js', { headers })).body).toBe('another');
});

test('it says why it cannot start', async () => {
  expect(await run('-p', `${port}`, site)).toEqual([1, expect.stringContaining(`port ${port} is in use`)]);
  expect(await run(folder)).toEqual([1, expect.stringContaining(`${folder}: there is no built site here`)]);
  for (const wrong of ['http', '65536', '80.5', ''])
    expect(await run(`--port=${wrong}`, site)).toEqual([2, expect.stringContaining('--port must be a whole number')]);
  expect(await run(site, site)).toEqual([2, expect.stringContaining('one folder')]);
});

test('the command prints both addresses, and goes on serving', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'serve', '--port', '0', site]);
  onTestFinished(() => void child.kill());
  const printed = String((await once(child.stdout, 'data'))[0]);
  expect(printed).toMatch(/^Kiosk: +(http:\/\/127\.0\.0\.1:\d+\/)\?kiosk\nStudio: \1\n/);
  expect(await (await fetch(printed.match(/http\S+/)[0])).text()).toBe('site/index.html');
});
