import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { build } from 'vite';
import { listen, ROOT } from '../harness/index.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Builds the package, bundles the host's page against it with a bare Vite, and serves that under the strictest policy. */
export async function serveHost() {
  // Under the checkout's node_modules, where the package's dependencies are found.
  mkdirSync(join(ROOT, 'node_modules/.cache'), { recursive: true });
  const root = mkdtempSync(join(ROOT, 'node_modules/.cache/host-'));
  const [installed, files] = [join(root, 'node_modules/animesh'), new Map()];
  try {
    const lib = join(installed, 'dist/lib');
    const run = (...command) => execFileSync(process.execPath, command, { cwd: ROOT });
    run(
      'node_modules/typescript/bin/tsc',
      '-p',
      'tsconfig.build.json',
      '--noCheck',
      '--declaration',
      'false',
      '--outDir',
      lib,
    );
    run('assets/inline-imports.js', lib);
    cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
    cpSync(import.meta.dirname, root, { recursive: true });
    writeFileSync(join(root, 'package.json'), '{}');
    const { output } = await build({ root, configFile: false, logLevel: 'error', build: { write: false } });
    for (const { fileName, code, source } of output) files.set(`/${fileName}`, code ?? source);
    files.set('/icon.svg', readFileSync(join(ROOT, 'assets/icon.svg')));
  } finally {
    rmSync(root, { recursive: true });
  }
  return listen(({ url }, response) => {
    const path = url === '/' ? '/index.html' : url;
    const headers = { 'content-type': TYPES[extname(path)] ?? '', 'content-security-policy': "default-src 'self'" };
    response.writeHead(files.has(path) ? 200 : 404, headers).end(files.get(path));
  });
}
