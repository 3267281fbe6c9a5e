// The built site, in one browser. Each test goes on from where the last one ended.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FAKE_CAMERA } from '../harness/index.js';
import { hostBuiltSite } from './built-site.js';
import { openKiosk } from './kiosk.js';

function preparePage() {
  // There is no camera until the test plugs it in, which lasts through a reload.
  if (navigator.mediaDevices && !localStorage.camera)
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('None', 'NotFoundError'));
  // Without a GPU, frames would leave no time for anything else.
  const soon = requestAnimationFrame;
  window.requestAnimationFrame = (frame) => setTimeout(() => soon(frame), 300);
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        if (data.type !== 'loading') window.trackerSaid ??= data;
      });
    }
  };
}

let site, kiosk, page, mend;
const until = (holds) => page.waitForFunction(holds, undefined, { polling: 200 });
const fetchText = (path) => page.evaluate(async (address) => (await fetch(address)).text(), path);
const versions = async () => ({
  page: await page.title(),
  stored: (await fetchText('./')).match(/<title>(.*)</)[1],
  tracker: (await fetchText('tracker/NOTICE.txt')).endsWith('New'),
});
const OLD = { page: 'AniMesh', stored: 'AniMesh', tracker: false };

/** Has the kiosk look for an update, as when the network comes back. Resolves to what became of the download. */
const download = () =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    if (registration.waiting) return registration.waiting.state;
    dispatchEvent(new Event('online'));
    if (!registration.installing) await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });

beforeAll(async () => {
  site = await hostBuiltSite();
  kiosk = await openKiosk({
    origin: site.origin,
    path: `${site.path}?kiosk`,
    viewport: { width: 480, height: 270 },
    flags: FAKE_CAMERA,
    init: preparePage,
  });
  page = kiosk.page;
  await until(() => navigator.serviceWorker.controller?.state === 'activated');
});
afterAll(async () => {
  await kiosk?.close();
  site?.remove();
});

test('with the server stopped, a visitor gets from attract to the parade by touch alone', async () => {
  site.stop();
  const screen = await kiosk.context.newCDPSession(page);
  await screen.send('Network.clearBrowserCache');
  await page.reload();
  await kiosk.tap('make', 'draw');
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 150, y: 100 });
  for (const x of [200, 250, 300]) await touch('touchMove', { x, y: 100 + (x % 100) });
  await touch('touchEnd');
  await kiosk.tap('yes', 'perform');
  await page.waitForSelector('[data-button=again]');
  await kiosk.tap('record', 'record');
  await page.getByText("You're in the parade!").waitFor();
  expect(kiosk.faults).toEqual([]);
});

test("the operator's panel, the tracker and the studio work without it too", async () => {
  site.stop();
  await page.keyboard.press('Control+Alt+o');
  await page.getByText('Choose a PIN').waitFor();

  await page.evaluate(() => localStorage.setItem('camera', 'on'));
  await page.reload();
  await until(() => window.trackerSaid);
  expect(await page.evaluate(() => window.trackerSaid)).toEqual({ type: 'ready' });
  await page.evaluate(() => localStorage.clear());

  await page.goto(site.origin + site.path);
  await until(() => window.animesh?.stage && document.querySelector('canvas'));
  expect(kiosk.faults).toEqual([]);
  await page.goto(`${site.origin}${site.path}index.html?kiosk`);
  await kiosk.reaches('attract');
});

test('a version that arrives in part is not taken, and the old one stays whole', async () => {
  site.edit('index.html', (text) => text.replace('<title>AniMesh', '<title>New'));
  site.edit('tracker/NOTICE.txt', (text) => `${text}New`);
  await site.release();
  await site.start();
  for (const [path, spoil] of [
    ['index.html', () => '<title>Sign in to our network</title>'],
    ['tracker/NOTICE.txt', (text) => text.slice(0, 20)],
  ]) {
    // The site is never whole in between, since the browser also looks for an update when it pleases.
    const mendLast = mend;
    mend = site.edit(path, spoil);
    mendLast?.();
    expect(await download()).toBe('redundant');
  }
  expect(await versions()).toEqual(OLD);
});

test('a whole version waits for the visit to end, and is then taken even with no server', async () => {
  await kiosk.tap('make', 'draw');
  site.requests.length = 0;
  mend();
  await expect.poll(download, { timeout: 60_000 }).toBe('installed');
  // The browser may have asked for the worker a moment earlier, by itself.
  expect(new Set(site.requests.filter((path) => path !== 'service-worker.js'))).toEqual(
    new Set(['tracker/NOTICE.txt']),
  );
  site.stop();

  // Longer than an idle kiosk would wait, by the same timers as its own.
  await page.evaluate(async () => {
    for (let second = 0; second < 7; second++) await new Promise((resolve) => setTimeout(resolve, 1000));
  });
  expect(await versions()).toEqual(OLD);
  expect(await kiosk.scene()).not.toBe('attract');

  // Nobody touches it any more, so the visit ends.
  await until(() => document.title === 'New' && document.body?.dataset.scene === 'attract');
  expect(await versions()).toEqual({ page: 'New', stored: 'New', tracker: true });
});
