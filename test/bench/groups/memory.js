// What a further puppet keeps, and what a steady tick throws away.
import { Session } from 'node:inspector/promises';
import { setTimeout } from 'node:timers/promises';
import { createSource, createStage } from '../../../src/index.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { range, sum } from '../../../systems/kinematics/scalar.ts';
import { doodleModel } from '../../support/doodles.js';
import { noisyDancer } from '../../support/long-take.js';
import { ourCrowd, PUPPETS, platformer, springs, twoTracks, withoutWebAssembly } from '../crowds.js';
import { figure } from '../timing.js';

async function bytesKept(session) {
  // Buffers are freed some time after the collection that finds them dead.
  for (const _ of range(3)) await session.post('HeapProfiler.collectGarbage').then(() => setTimeout(50));
  const { heapUsed, external } = process.memoryUsage();
  return [heapUsed, external];
}

/** At several sizes of the crowd, since the columns grow in steps. */
async function perPuppet(session) {
  const stage = ourCrowd();
  stage.advance(1);
  const first = await bytesKept(session);
  const kilobytes = [];
  for (const round of range(5)) {
    ourCrowd({ stage }).advance(2 / 60);
    const now = await bytesKept(session);
    kilobytes.push(now.map((bytes, kind) => (bytes - first[kind]) / (1000 * PUPPETS * (round + 1))));
  }
  return [
    figure('a further puppet of 32 bones, aim 20', kilobytes.map(sum), 'kB'),
    figure(
      'of which in typed arrays',
      kilobytes.map(([, arrays]) => arrays),
      'kB',
    ),
  ];
}

const WALK = starterMotion('walk', createStage().add(doodleModel('biped')));
const GARBAGE = { count: 20, warmUp: 6000, ticks: 200, runs: 5 };
const isOurs = ({ url }) => /\/(src|systems|components)\//.test(url) && !url.includes('node_modules');
/** What a built-in function allocates counts for our code that called it. */
const ourBytes = ({ callFrame, selfSize, children }, within = false) => {
  const ours = within || isOurs(callFrame);
  return (ours ? selfSize : 0) + sum(children.map((child) => ourBytes(child, ours)));
};

async function garbage(session, name, stage) {
  const run = (ticks) => {
    for (let i = 0; i < ticks; i++) stage.advance(1 / 60);
  };
  run(GARBAGE.warmUp);
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  // In several runs, since the compiler may still finish a function in one of them.
  const bytes = [];
  for (const _ of range(GARBAGE.runs)) {
    await session.post('HeapProfiler.startSampling', { samplingInterval: 64, ...collected });
    run(GARBAGE.ticks);
    const { profile } = await session.post('HeapProfiler.stopSampling');
    bytes.push(ourBytes(profile.head) / GARBAGE.ticks);
  }
  return figure(`garbage a tick: ${name}`, bytes, 'B');
}

/** A stranger's walk, which is mapped automatically and has a seam, under keys of a bone, of the place and of the colour. */
function keyed(puppet) {
  puppet.play(WALK);
  for (const [time, angle] of [
    [0, 0],
    [500, 2],
  ]) {
    puppet.curve('joint', 'limb2_1').set(angle, { time });
    puppet.curve('position').set([100 * angle, 0], { time });
    puppet.curve('colour').set(angle ? 0xff8080 : 0xffffff, { time });
  }
}

/** Two puppets that follow a noisy body, with a take under way. A tracker's frames are made beforehand: they are no tick's. */
function performed() {
  const { description, frameAt } = noisyDancer();
  const source = createSource(description);
  const frames = range(300).map((i) => {
    source.push({ ...frameAt(i), seconds: i / 30 });
    return source.latest();
  });
  const stage = createStage();
  let ticks = 0;
  stage.addSystem(() => ticks++, 'end');
  const replayed = { ...source, latest: () => frames[(ticks >> 1) % frames.length] };
  for (const name of ['biped', 'snake']) stage.add(doodleModel(name)).perform(replayed).record();
  return stage;
}

export async function measure() {
  const session = new Session();
  session.connect();
  const { count } = GARBAGE;
  const figures = await perPuppet(session);
  const scenes = { 'two tracks': [twoTracks], 'state machines and springs': [platformer, springs], keys: [keyed] };
  for (const [name, does] of Object.entries(scenes))
    figures.push(await garbage(session, name, ourCrowd({ count, does })));
  const plain = withoutWebAssembly(() => ourCrowd({ count, does: Object.values(scenes).flat() }));
  figures.push(await garbage(session, 'all, no WebAssembly', plain));
  figures.push(await garbage(session, 'two live tracks', performed()));
  session.disconnect();
  return figures;
}
