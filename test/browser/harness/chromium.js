import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
/** On a closed network a download may hang where it should fail. */
const DOWNLOAD_MILLISECONDS = 180_000;

function candidates({ PATH = '', HOME = '', LOCALAPPDATA, PROGRAMFILES, ...env }) {
  const folders = [...PATH.split(delimiter), '/usr/bin', '/usr/local/bin', '/snap/bin'].filter(Boolean);
  const windowsFolders = [LOCALAPPDATA, PROGRAMFILES, env['ProgramFiles(x86)']].filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    '/opt/google/chrome/chrome',
    ...['', HOME].flatMap((home) => MAC_APPS.map((app) => `${home}/Applications/${app}.app/Contents/MacOS/${app}`)),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsFolders.map((folder) => join(folder, program))),
    chromium.executablePath(),
  ];
}

/** Ubuntu has a `chromium-browser` that only prints how to install one. On Windows, `--version` opens a window. */
const works = (path) =>
  existsSync(path) && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);

function findChromium() {
  const { CHROMIUM, LOCALAPPDATA, PROGRAMFILES, PATH } = process.env;
  // On Windows these names have other cases, which only process.env itself ignores.
  if (!CHROMIUM) return candidates({ ...process.env, LOCALAPPDATA, PROGRAMFILES, PATH }).find(works);
  if (!existsSync(CHROMIUM)) throw new Error(`CHROMIUM is set to ${CHROMIUM}, but there is no such file.`);
  return CHROMIUM;
}

const run = (command, args, options) => spawnSync(command, args, { stdio: 'inherit', ...options }).status === 0;

function installFromPlaywright() {
  const cli = join(dirname(createRequire(import.meta.url).resolve('playwright-core')), 'cli.js');
  run(process.execPath, [cli, 'install', 'chromium', '--no-shell'], { timeout: DOWNLOAD_MILLISECONDS });
}

function installFromDebian() {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options);
}

/** The path of a Chromium, which is installed if there is none. */
export function ensureChromium() {
  // Debian's comes first where we may install it, since it brings the system libraries that Playwright's needs.
  const mayUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  let path = findChromium();
  for (const install of mayUseApt ? [installFromDebian, installFromPlaywright] : [installFromPlaywright]) {
    if (path) break;
    console.log('The browser tests need Chromium. Installing it…');
    install();
    path = findChromium();
  }
  if (path) return path;
  throw new Error(
    'The browser tests need Chromium, and none could be found or installed. Install Chrome or Chromium ' +
      '(on Debian: sudo apt-get install chromium), or run "npx playwright-core install --with-deps chromium", ' +
      "or set CHROMIUM to a browser's path.",
  );
}
