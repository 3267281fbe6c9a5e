// A whole frame of 200 puppets in Chromium: its JS time, its draw calls and its garbage.
import { range } from '../../../systems/kinematics/scalar.ts';
import { BLANK, openPage } from '../../browser/harness/index.js';
import { figure } from '../timing.js';

const CROWDS = {
  '200 different': {},
  '200 copies': { copies: true },
  '200 different, 15 on screen': { zoom: 4 },
  '200 players': { copies: true, players: true },
  '200 players, PixiJS 7': { copies: true, players: true, version: 7 },
};
/** V8 optimises what runs once a frame only after some thousand frames. Until then each fraction is garbage. */
const FRAMES = { warming: 4000, warmingInSeven: 300, timed: 20, sampled: 200 };

/** The thread's own time, since the software renderer takes the cores from it. Returns the three parts of each frame. */
export async function timeFrames(page, devtools, count) {
  const stamps = [];
  const collect = ({ value }) => stamps.push(...value.filter(({ args }) => args?.data?.message === 'frame'));
  devtools.on('Tracing.dataCollected', collect);
  await devtools.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  // The first two frames after a trace starts are slower.
  await page.evaluate(`crowd.stampedFrames(${count + 2})`);
  await Promise.all([
    new Promise((done) => devtools.once('Tracing.tracingComplete', done)),
    devtools.send('Tracing.end'),
  ]);
  devtools.off('Tracing.dataCollected', collect);
  const times = stamps.map(({ tts }) => tts / 1000).sort((a, b) => a - b);
  if (times.length !== 4 * (count + 2) || times.some(Number.isNaN)) throw new Error('The trace lacks thread times');
  return range(count).map((frame) => range(3).map((k) => times[4 * frame + k + 9] - times[4 * frame + k + 8]));
}

const OWNERS = { ours: /\/(src|systems|components)\/|gl-matrix|bitecs/, pixi: /node_modules/, bench: /\/test\// };

/** Bytes a frame, by whose function made them. A built-in's count for its caller. */
async function sampleGarbage(page, devtools) {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 128,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate(`crowd.dryFrames(${FRAMES.sampled})`);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const bytes = { ours: 0, pixi: 0, bench: 0 };
  const add = ({ callFrame: { url }, selfSize, children }, caller) => {
    const maker = Object.keys(OWNERS).find((name) => OWNERS[name].test(url)) ?? caller;
    bytes[maker] += selfSize / FRAMES.sampled;
    for (const child of children) add(child, maker);
  };
  add(profile.head, 'bench');
  return bytes;
}

export async function measure() {
  const { page, context, faults, close } = await openPage({ path: BLANK });
  try {
    const devtools = await context.newCDPSession(page);
    const figures = [];
    for (const [name, options] of Object.entries(CROWDS)) {
      await page.reload();
      await page.evaluate(`import('/test/bench/frame-page.js').then(async ({ openCrowd }) => {
        window.crowd = await openCrowd(${JSON.stringify(options)});
      })`);
      const calls = await page.evaluate(`crowd.dryFrames(${options.version ? FRAMES.warmingInSeven : FRAMES.warming})`);
      const { ours, pixi } = await sampleGarbage(page, devtools);
      const frames = await timeFrames(page, devtools, FRAMES.timed);
      const part = (k) => frames.map((parts) => parts[k]);
      figures.push(
        figure(
          name,
          frames.map(([tick, views, render]) => tick + views + render),
        ),
        ...['tick', 'views', 'render call'].map((what, k) => figure(`  ${what}`, part(k))),
        figure('  draw calls', [calls], ''),
        figure('  our garbage', [ours], 'B'),
        figure("  PixiJS's garbage", [pixi], 'B'),
      );
    }
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return figures;
  } finally {
    await close();
  }
}
