// Real videos as the camera, through the real MediaPipe.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { quantile } from '../../systems/kinematics/scalar.ts';
import { BLANK, cameraFile, openPage, ROOT } from '../browser/harness/index.js';
import { dataPath } from './data.js';

const LIMBS = ['left', 'right'].flatMap((side) =>
  ['Shoulder', 'Elbow', 'Wrist', 'Hip'].map((part) => [side + part, `${side}_${part.toLowerCase()}`]),
);
const expectedFrames = JSON.parse(readFileSync(dataPath('video/pose_1.json'), 'utf8'));

/** Runs in the page. Watches for at least this long and this many frames, and names their joints. */
async function watch({ entry, options, seconds }) {
  const { openWebcam } = await window.load(entry);
  const { body, video, close } = await openWebcam(options);
  const seen = new Set();
  const span = () => [...seen].at(-1).seconds - [...seen][0].seconds;
  while (seen.size < 30 || span() < seconds) {
    if (body.latest()) seen.add(body.latest());
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const [width, rate] = [video.videoWidth, (seen.size - 1) / span()];
  close();
  const frames = [...seen].map(({ positions, presence }) =>
    Object.fromEntries(body.joints.map(({ name }, i) => [name, { at: positions[i], presence: presence[i] }])),
  );
  return { frames, width, rate, afterClose: body.latest() };
}

async function track(
  video,
  { filter, path = BLANK, origin, entry = '/src/sources/webcam/index.ts', options, seconds = 0 },
) {
  const camera = cameraFile(dataPath(`video/${video}`), filter);
  onTestFinished(camera.remove);
  const { page, faults, close } = await openPage({ path, origin, camera: camera.path });
  onTestFinished(close);
  const result = await page.evaluate(watch, { entry, options, seconds });
  expect(faults).toEqual([]);
  return result;
}

/** The camera loops and frames are dropped, so each is compared with the expected frame that is most like it. */
function medianError(frames, screenX) {
  const error = (frame, expected) =>
    LIMBS.reduce((sum, [ours, theirs]) => {
      const [x, y] = frame[ours].at;
      return sum + Math.hypot(x - screenX(expected[theirs].x), y - expected[theirs].y) / LIMBS.length;
    }, 0);
  return quantile(
    frames.map((frame) => Math.min(...expectedFrames.map((expected) => error(frame, expected)))),
    0.5,
  );
}

// The video is square. Cut to the camera's shape, it keeps its pixels, and shows that the aspect is restored.
const filter = 'crop=576:480:0:0,pad=640:480';

test('a person is tracked as in a mirror, with arms down and overhead', async () => {
  const { frames, width, rate, afterClose } = await track('pose_1.mp4', {
    filter,
    options: { assets: '/tracker/' },
    seconds: 8,
  });
  const error = medianError(frames, (x) => width - x);
  console.log(`median error ${error.toFixed(1)} px, at ${rate.toFixed(1)} frames a second`);
  expect(error).toBeLessThan(8);
  for (const wrist of ['leftWrist', 'rightWrist']) {
    expect(frames.some((frame) => frame[wrist].at[1] < frame.head.at[1] - 30)).toBe(true);
    expect(frames.some((frame) => frame[wrist].at[1] > frame.neck.at[1] + 50)).toBe(true);
  }
  expect(frames.every(({ leftShoulder, rightShoulder }) => leftShoulder.at[0] < rightShoulder.at[0])).toBe(true);
  expect(afterClose).toBeNull();
});

test('a seated person has a trunk and no legs', async () => {
  const { frames } = await track('upper_want.mkv', { options: { assets: '/tracker/' } });
  const typical = (name) =>
    quantile(
      frames.map((frame) => frame[name].presence),
      0.5,
    );
  expect(['hips', 'neck', 'head', 'leftKnee', 'rightAnkle'].map(typical)).toEqual([1, 1, 1, 0, 0]);
  expect(frames.every(({ hips, neck }) => Math.abs(hips.at[0] - neck.at[0]) < 0.2 * (hips.at[1] - neck.at[1]))).toBe(
    true,
  );
});

test('a built site carries a tracker that works, also without the mirror and below the root', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'animesh-site-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const input = { page: join(ROOT, BLANK), webcam: join(ROOT, 'src/sources/webcam/index.ts') };
  const rolldownOptions = { input, preserveEntrySignatures: 'strict', output: { entryFileNames: '[name].js' } };
  await build({ root: ROOT, logLevel: 'error', build: { outDir, rolldownOptions } });
  const server = await preview({
    configFile: false,
    base: '/site/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());

  const origin = `http://127.0.0.1:${server.httpServer.address().port}`;
  const options = { assets: '/site/tracker/', mirror: false };
  const { frames } = await track('pose_1.mp4', {
    filter,
    origin,
    path: `/site${BLANK}`,
    entry: '/site/webcam.js',
    options,
  });
  expect(medianError(frames, (x) => x)).toBeLessThan(8);
});
