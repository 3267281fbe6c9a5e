// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have, through WebDriver BiDi.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { WAIT_MILLISECONDS } from './open-page.js';
import { serveProject } from './server.js';

const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

export const findFirefox = () => process.env.FIREFOX ?? onPath('firefox-esr') ?? onPath('firefox');

/** On Linux, Firefox has WebGL only if there is a display, even when it is headless. */
async function startDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY) return {};
  if (!onPath('Xvfb')) throw new Error('Firefox needs a display for WebGL. On Debian: sudo apt-get install xvfb');
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  return { env: { ...process.env, DISPLAY: `:${Number(number)}` }, stop: () => xvfb.kill() };
}

/** As `openPage`, but the page is Puppeteer's. What it downloads goes to the folder `downloads`. */
export async function openInFirefox({ viewport, init, downloads }) {
  const [server, display] = [await serveProject(), await startDisplay()];
  let browser;
  const close = async () => {
    await browser?.close();
    display.stop?.();
    await server.close();
  };
  try {
    browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      env: display.env,
      defaultViewport: viewport,
      extraPrefsFirefox: {
        'webgl.force-enabled': true,
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        // No name is looked up, so nothing is asked of another machine.
        'network.dns.disabled': true,
      },
    });
    const page = await browser.newPage();
    const faults = [];
    page.setDefaultTimeout(WAIT_MILLISECONDS);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.evaluateOnNewDocument(init);
    await page.goto(server.origin);
    return { page, faults, close };
  } catch (error) {
    await close();
    throw error;
  }
}
