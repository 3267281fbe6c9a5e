// A blank page with an open webcam, and the faults that can befall it.
import { expect } from 'vitest';
import { BLANK, FAKE_CAMERA, openPage } from './harness/index.js';

/** Runs in a page before its scripts. Chromium can't unplug its fake camera or hide its page, so these act that out. */
export function stageFaults() {
  const { getUserMedia } = MediaDevices.prototype;
  let refusal;
  Object.assign(window, { tracks: [], refusals: 0, answers: 0 });
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    if (refusal && ++window.refusals) throw new DOMException('No camera', refusal);
    const stream = await getUserMedia.call(this, wanted);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
  window.unplug = (errorName = 'NotFoundError') => {
    refusal = errorName;
    window.tracks.at(-1).stop();
    window.tracks.at(-1).dispatchEvent(new Event('ended'));
  };
  window.plugIn = () => {
    refusal = undefined;
    navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
  };

  // A hidden page gets no video frames, and its clocks run on.
  const { requestVideoFrameCallback } = HTMLVideoElement.prototype;
  const now = performance.now.bind(performance);
  const heldBack = [];
  let skipped = 0;
  performance.now = () => now() + skipped;
  HTMLVideoElement.prototype.requestVideoFrameCallback = function (callback) {
    return requestVideoFrameCallback.call(this, (milliseconds, details) => {
      if (document.hidden) heldBack.push(() => this.requestVideoFrameCallback(callback));
      else callback(milliseconds + skipped, details);
    });
  };
  window.setHidden = (hidden, milliseconds = 0) => {
    skipped += milliseconds;
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    if (!hidden) for (const ask of heldBack.splice(0)) ask();
  };

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        window.answers += Number(data.type === 'sighting');
      });
    }
  };
}

const crash = () =>
  void setTimeout(() => {
    throw new Error('crash');
  });
/** The tracker's context is private, so it is caught at its next use. */
const loseContext = () => {
  WebGL2RenderingContext.prototype.bindTexture = function () {
    this.getExtension('WEBGL_lose_context')?.loseContext();
  };
};
const hiddenFor = (milliseconds) => ({
  cause: (page) => page.evaluate(() => window.setHidden(true)),
  mend: (page) => page.evaluate((milliseconds) => window.setHidden(false, milliseconds), milliseconds),
  words: 'hidden',
});

/** For a page that ran `stageFaults`. One without `mend` passes by itself. `words` are in its message. */
export const FAULTS = {
  'the camera is unplugged': {
    cause: (page) => page.evaluate(() => window.unplug()),
    async mend(page) {
      await page.waitForFunction(() => window.refusals > 1);
      await page.evaluate(() => window.plugIn());
    },
    words: 'unplugged',
  },
  'the WebGL context is lost': { cause: (page) => page.workers()[0].evaluate(loseContext), words: 'tracker stopped' },
  'the worker throws': { cause: (page) => page.workers()[0].evaluate(crash), words: 'tracker stopped' },
  'the worker dies in silence': {
    cause: (page) => page.workers()[0].evaluate(() => void setTimeout(() => self.close())),
    words: 'tracker stopped',
  },
  'the page is hidden for an hour': hiddenFor(3_600_000),
  'the page is hidden for 2³¹ ms': hiddenFor(2 ** 31),
};

/** Runs in the page. */
async function defineStart() {
  const { openWebcam } = await window.load('/src/sources/webcam/index.ts');
  window.interruptions = [];
  window.start = async (options) => {
    const webcam = await openWebcam(options);
    Object.assign(window, { webcam, firstVideo: webcam.video });
    window.fault = new Promise((resolve) => webcam.onError(({ code, message }) => resolve({ code, message })));
    webcam.onInterrupt((error) => {
      const poses = [webcam.body, webcam.partner, webcam.hands].map((source) => source.latest());
      window.interruptions.push({
        code: error.code,
        message: error.message,
        current: webcam.interruption === error,
        poses,
      });
    });
  };
}

/** Returns what `openPage` does, and the error if `window.webcam` did not open. */
export async function openWebcamPage({ camera, flags = FAKE_CAMERA, prepare, assets = '/tracker', subject } = {}) {
  const opened = await openPage({ path: BLANK, camera, flags, init: stageFaults });
  await opened.page.evaluate(defineStart);
  if (prepare) await opened.page.evaluate(prepare);
  const error = await opened.page.evaluate(
    (options) =>
      window.start(options).then(
        () => null,
        ({ name, code, message }) => ({ name, code, message }),
      ),
    { assets, subject },
  );
  return { ...opened, error };
}

/** Until the worker has answered a few more pictures, and nothing is wrong. */
export async function untilTracking(page) {
  const enough = await page.evaluate(() => window.answers + 4);
  await page.waitForFunction((enough) => window.answers >= enough && !window.webcam.interruption, enough);
}

export const liveTracks = (page) =>
  page.evaluate(() => window.tracks.filter((track) => track.readyState === 'live').length);

export const expectWorkers = (page, count) => expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(count);
