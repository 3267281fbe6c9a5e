// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the packages.
// It runs before anything is installed, so it may only use Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (path) => (existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')) : {});

const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json').packages ?? {};

function isInstalled(name) {
  const { version } = readJson(`node_modules/${name}/package.json`);
  return version !== undefined && version === (locked[`node_modules/${name}`]?.version ?? version);
}

// npm writes this file last, so an interrupted install lacks it.
const finished = existsSync(join(root, 'node_modules/.package-lock.json'));
if (!finished || !Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing the packages that AniMesh needs…');
  // On Windows npm is a batch file, which only a shell starts.
  const { status } = spawnSync('npm install --include=dev --no-audit --no-fund', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  });
  process.exit(status ?? 1);
}
