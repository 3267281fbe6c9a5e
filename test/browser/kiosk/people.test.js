// The real camera and tracker on Chromium's test pattern, in which nobody is to be seen. A visitor is in test/outside.
import { expect, onTestFinished, test } from 'vitest';
import { BLANK, FAKE_CAMERA, openPage } from '../harness/index.js';
import { FAULTS, liveTracks, stageFaults } from '../webcam-page.js';
import { openKiosk } from './kiosk.js';

/** Runs in the page, as do the next two. */
async function plugIn() {
  const { openWebcam } = await window.load('/src/sources/webcam/index.ts');
  window.openWebcam = (options) => openWebcam({ ...options, assets: '/tracker' });
  window.firstShow = window.kiosk.parts.show;
  window.kiosk.keeper.office.change({ camera: 'one that is gone', trackingRate: 5 });
}

/** Steps the kiosk until its status has a problem with these words, or with none until it tracks. */
async function until(words) {
  const { people } = window.kiosk.parts;
  const enough = window.answers + 4;
  const holds = ({ problem }) => (words ? problem?.includes(words) : !problem && window.answers >= enough);
  do {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await window.pass(0.1, { step: 0.1, draws: false });
  } while (!holds(people.status.value));
  const { show, visits } = window.kiosk.parts;
  return {
    scene: visits.scene.value,
    parades: show.parade.puppets.length > 0,
    sees: people.video.value !== undefined,
    present: people.present.length,
    rebuilt: show !== window.firstShow,
  };
}

async function holdUp() {
  const { findPaper } = await window.load('/src/kiosk/people/paper.ts');
  const { heldUp } = await window.load('/test/support/held-up.js');
  const found = [];
  for (const drawn of [true, false]) {
    const { data, width, height } = heldUp({ drawn });
    const paper = await findPaper(new ImageData(new Uint8ClampedArray(data), width, height));
    found.push(paper && [paper.preview instanceof ImageData, paper.model.parts[0].positions instanceof Float32Array]);
  }
  return [...found, await findPaper(document.createElement('video'))];
}

test('the kiosk takes any camera for one that is gone, and gets over an unplugged one and a dead worker', async () => {
  const viewport = { width: 480, height: 270 };
  const { page, faults, close } = await openKiosk({ driven: true, flags: FAKE_CAMERA, init: stageFaults, viewport });
  onTestFinished(close);
  const well = { scene: 'attract', parades: true, sees: true, present: 0, rebuilt: false };
  await page.evaluate(plugIn);
  expect(await page.evaluate(until)).toEqual(well);

  const trackers = () => page.workers().filter((worker) => worker.url().includes('/tracker/'));
  for (const name of ['the camera is unplugged', 'the worker dies in silence']) {
    const { cause, mend, words } = FAULTS[name];
    await cause({ evaluate: page.evaluate.bind(page), workers: trackers });
    expect(await page.evaluate(until, words)).toEqual({ ...well, sees: false });
    await mend?.(page);
    expect(await page.evaluate(until)).toEqual(well);
    const logged = await page.evaluate(() => window.kiosk.keeper.office.faults.value[0]);
    expect(logged).toMatchObject({ message: expect.stringContaining(words), times: 1 });
  }
  expect([await liveTracks(page), trackers().length, faults]).toEqual([1, 1, []]);
});

test('a drawing is found in a worker, which ends with the search', async () => {
  const { page, faults, close } = await openPage({ path: BLANK });
  onTestFinished(close);
  expect(await page.evaluate(holdUp)).toEqual([[true, true], undefined, undefined]);
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  expect(faults).toEqual([]);
});
