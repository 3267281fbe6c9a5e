// The real tracker on Chromium's test pattern, in which nobody is to be seen. Tracking a person is in test/outside.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildTracker, TRACKER_FOLDER } from '../../assets/tracker/build-tracker.ts';
import { BLANK, FAKE_CAMERA, listen, openPage } from './harness/index.js';

/** Runs in the page. */
function rememberTracks() {
  const { getUserMedia } = MediaDevices.prototype;
  window.tracks = [];
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const stream = await getUserMedia.call(this, wanted);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

/** Returns the page, and the error if the webcam did not open. */
async function open({ flags = FAKE_CAMERA, prepare, assets = '/tracker' } = {}) {
  const opened = await openPage({ path: BLANK, flags, init: rememberTracks });
  onTestFinished(opened.close);
  if (prepare) await opened.page.evaluate(prepare);
  const error = await opened.page.evaluate(async (assets) => {
    const { openWebcam } = await window.load('/src/sources/webcam/index.ts');
    try {
      window.webcam = await openWebcam({ assets });
      window.fault = new Promise((resolve) => window.webcam.onFault(({ code, message }) => resolve({ code, message })));
      return null;
    } catch ({ name, code, message }) {
      return { name, code, message };
    }
  }, assets);
  return { ...opened, error };
}

async function expectNothingRunning(page) {
  expect(await page.evaluate(() => window.tracks.filter((track) => track.readyState === 'live').length)).toBe(0);
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
}

describe('opening fails with a plain message', () => {
  const busy = () => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('In use', 'NotReadableError'));
  };
  const insecure = () => void Object.defineProperty(window, 'isSecureContext', { value: false });

  test.each([
    [
      'the camera is refused',
      { flags: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream=deny'] },
      'Allow it',
    ],
    [
      'the camera is missing',
      { flags: ['--use-fake-device-for-media-stream=device-count=0', FAKE_CAMERA[0]] },
      'Plug one in',
    ],
    ['the camera is busy', { prepare: busy }, 'Close other programs'],
    ['the page is insecure', { prepare: insecure }, 'https'],
    ['the tracker is not served', { assets: '/tracker/nowhere/' }, "tracker couldn't be loaded"],
    ['there is no WebGL', { flags: [...FAKE_CAMERA, '--disable-gpu', '--disable-software-rasterizer'] }, 'needs WebGL'],
  ])('when %s', async (_, options, advice) => {
    const { page, error } = await open(options);
    expect(error).toEqual({ name: 'AniMeshError', code: 'camera', message: expect.stringContaining(advice) });
    await expectNothingRunning(page);
  });
});

describe('an open webcam', () => {
  test('plays on outside the page, sees nobody, and leaves nothing running when closed', async () => {
    const { page, faults, error } = await open();
    expect(error).toBeNull();
    await page.evaluate(() => document.body.appendChild(window.webcam.video).remove());
    await page.waitForFunction(() => window.webcam.video.currentTime > 1 && !window.webcam.video.paused);
    expect(await page.evaluate(() => window.webcam.body.latest())).toBeNull();
    await page.evaluate(() => [window.webcam.close(), window.webcam.close()]);
    await expectNothingRunning(page);
    expect(faults).toEqual([]);
  });

  const crash = () =>
    void setTimeout(() => {
      throw new Error('crash');
    });
  const loseContext = () => {
    WebGL2RenderingContext.prototype.bindTexture = function () {
      this.getExtension('WEBGL_lose_context')?.loseContext();
    };
  };

  test.each([
    ['it is unplugged', (page) => page.evaluate(() => window.tracks[0].dispatchEvent(new Event('ended'))), 'unplugged'],
    ['its worker crashes', (page) => page.workers()[0].evaluate(crash), 'tracker stopped'],
    ['its WebGL context is lost', (page) => page.workers()[0].evaluate(loseContext), 'tracker stopped'],
  ])('reports a fault when %s', async (_, cause, words) => {
    const { page } = await open();
    await cause(page);
    expect(await page.evaluate(() => window.fault)).toEqual({
      code: 'camera',
      message: expect.stringContaining(words),
    });
    expect(await page.evaluate(() => window.webcam.body.latest())).toBeNull();
    await expectNothingRunning(page);
  });

  test('loads its tracker from another origin, and reaches nothing else there', async () => {
    await buildTracker();
    const asked = [];
    const host = await listen(({ url }, response) => {
      asked.push(url);
      const type = url.endsWith('.js') ? 'text/javascript' : 'application/octet-stream';
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': type });
      response.end(url.startsWith('/files/') ? readFileSync(join(TRACKER_FOLDER, basename(url))) : '');
    });
    onTestFinished(host.close);
    const { page, error } = await open({ assets: `${host.origin}/files/` });
    expect(error).toBeNull();
    await expect(page.workers()[0].evaluate((url) => fetch(url), `${host.origin}/log`)).rejects.toThrow(
      'may not fetch',
    );
    expect(asked.sort()).toEqual(['/files/pose.task', '/files/vision.wasm', '/files/worker.js']);
  });
});
