import { chromium } from 'playwright-core';
import { ensureChromium } from './chromium.js';
import { serveProject } from './server.js';

/** An empty page of the project's origin, for tests that import the source themselves. */
export const BLANK = '/test/browser/harness/blank.html';

const OFFLINE = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
/** A camera that shows Chromium's test pattern, and is allowed without asking. */
export const FAKE_CAMERA = ['--use-fake-ui-for-media-stream', '--use-fake-device-for-media-stream'];
/** For a test that reads no pixels: a software renderer then draws twice as fast. Screenshots to look at stay sharp. */
export const COARSE = { deviceScaleFactor: process.env.SHOTS ? 1 : 0.5 };
/** The first load bundles the dependencies, and a software renderer is slow. */
export const WAIT_MILLISECONDS = 90_000;

/**
 * Opens a page of the project in a Chromium of its own, with no network.
 *
 * - `camera`: an mjpeg or y4m file that plays in a loop as the camera.
 * - `init`: a function or script that runs in the page before its own scripts.
 * - `origin`: a server that already runs. By default the project is served until `close()`.
 *
 * `faults` collects uncaught errors, console errors, and requests to other origins, those of workers included.
 */
export async function openPage({
  path = '/',
  camera,
  flags = [],
  viewport = { width: 1280, height: 720 },
  deviceScaleFactor = 1,
  hasTouch = false,
  init,
  origin: givenOrigin,
} = {}) {
  const server = givenOrigin ? undefined : await serveProject();
  const origin = givenOrigin ?? server.origin;
  let browser;
  const close = async () => {
    await browser?.close();
    await server?.close();
  };

  try {
    const cameraFlags = camera ? [...FAKE_CAMERA, `--use-file-for-fake-video-capture=${camera}`] : [];
    browser = await chromium.launch({ executablePath: ensureChromium(), args: [...OFFLINE, ...cameraFlags, ...flags] });
    const context = await browser.newContext({ viewport, deviceScaleFactor, hasTouch });
    context.setDefaultTimeout(WAIT_MILLISECONDS);
    const page = await context.newPage();
    const faults = watchFaults(context, page, origin);
    if (init) await context.addInitScript(init);
    await page.goto(origin + path);
    return { page, context, faults, origin, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function watchFaults(context, page, origin) {
  const faults = [];
  const checkAddress = (address) => {
    const { protocol, host } = new URL(address);
    if (/^(http|ws)/.test(protocol) && host !== new URL(origin).host) faults.push(`a request for ${address}`);
  };
  context.on('weberror', (event) => faults.push(event.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
  });
  context.on('request', (request) => checkAddress(request.url()));
  page.on('websocket', (socket) => checkAddress(socket.url()));
  page.on('crash', () => faults.push('the page crashed'));
  return faults;
}
