import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../../../src/cli/run-cli.ts';
import { readAsset, writeBvh } from '../../../src/formats/index.ts';
import * as motion from '../../../src/motion/index.ts';
import { positionIn, sizeOf, worldFrames } from '../../../src/motion/kit/world.ts';
import { boneNamed } from '../../../systems/kinematics/bones.ts';
import { subtract } from '../../../systems/kinematics/vector.ts';
import { expectNear } from '../../support/measure.js';
import { jumpingJacks, personClip, walk, wave } from '../../support/person.js';

const MOTIONS = {
  walk: personClip((seconds) => walk(1.5 * seconds)),
  slow: personClip((seconds) => walk(1.1 * seconds)),
  wave: personClip(wave(1)),
  jacks: personClip((seconds) => jumpingJacks(2 * seconds), { unit: 2 }),
};

let folder;
const clipIn = async (name) => (await readAsset(readFileSync(join(folder, name)), name)).clips[0];
beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'animesh-motion-'));
  for (const [name, clip] of Object.entries(MOTIONS)) writeFileSync(join(folder, `${name}.bvh`), writeBvh(clip));
});
afterAll(() => rmSync(folder, { recursive: true }));

async function run(line) {
  const [printed, complaints] = [[], []];
  const words = line.split(' ').map((word) => (/\.(bvh|glb)$|\/$/.test(word) ? join(folder, word) : word));
  const status = await runCli(['motion', ...words], {
    print: (text) => printed.push(text),
    complain: (text) => complaints.push(text.replaceAll(folder + sep, '')),
  });
  return { status, printed: printed.join('\n'), complaints };
}

test.each([
  ['clean walk.bvh --fps 15 --gains 0,2', (a) => motion.cleanUp(a, { fps: 15, gains: [0, 2] })],
  ['loop walk.bvh --in-place --shortest 1', (a) => motion.loop(a, { travel: false, shortest: 1 })],
  ['time-warp walk.bvh --key 0.5,1', (a) => motion.timeWarp(a, [{ from: 0.5, to: 1 }])],
  ['plant walk.bvh --strength 0.5', (a) => motion.plantFeet(a, { strength: 0.5 })],
  ['exaggerate walk.bvh --amount=-0.5', (a) => motion.exaggerate(a, { amount: -0.5 })],
  ['retarget walk.bvh jacks.bvh', (a, b) => motion.retarget(a, b).clip],
  ['align walk.bvh slow.bvh', motion.alignInTime],
  ['blend walk.bvh slow.bvh --share 0.3', (a, b) => motion.blend(a, b, 0.3)],
  [
    'blend-space walk.bvh slow.bvh --place 1 --place 3 --at 1.5',
    (a, b) =>
      motion
        .blendSpace([
          { clip: a, at: 1 },
          { clip: b, at: 3 },
        ])
        .clipAt(1.5),
  ],
  ['style walk.bvh slow.bvh', motion.blendStyles],
  ['style walk.bvh slow.bvh wave.bvh --share 2', (from, to, c) => motion.addStyle(c, { from, to }, 2)],
  ['join walk.bvh wave.bvh --seconds 0.5', (a, b) => motion.join(a, b, { seconds: 0.5 })],
])('%s writes what the library makes', async (line, operate) => {
  expect((await run(`${line} -o out.bvh`)).status).toBe(0);
  const clips = await Promise.all(line.match(/\w+\.bvh/g).map(clipIn));
  expect(readFileSync(join(folder, 'out.bvh'), 'utf8')).toBe(writeBvh(operate(...clips)));
});

test('constrain holds a joint where it is asked to, and warns of one out of reach', async () => {
  const handOf = (clip) => {
    const world = worldFrames(clip);
    return subtract(positionIn(world, 30, boneNamed(clip.skeleton, 'leftHand')), positionIn(world, 0, 0));
  };
  expect((await run('constrain wave.bvh --hold leftHand@1..1.2=0,0.1,0 -o out.bvh')).complaints).toEqual([]);
  const [before, after] = await Promise.all(['wave.bvh', 'out.bvh'].map(clipIn));
  expectNear(subtract(handOf(after), handOf(before)), [0, -0.1 * sizeOf(before.skeleton), 0], 1);
  const { status, complaints } = await run('constrain wave.bvh --hold leftHand@1=5,0,0 -o out.bvh');
  expect([status, complaints]).toEqual([0, [expect.stringMatching(/"leftHand" is out of reach at 1.00 s, by \d+/)]]);
});

test('warp turns a joint by the degrees that it is given', async () => {
  await run('warp wave.bvh --pose leftElbow@1=0,0,60 -o out.bvh');
  const clip = await clipIn('out.bvh');
  const { rotation } = clip.channels[boneNamed(clip.skeleton, 'leftElbow')];
  expectNear(
    [0, 30].map((frame) => Math.abs(rotation[4 * frame + 3])),
    [1, Math.cos(Math.PI / 6)],
    1e-3,
  );
});

test('graph says what it kept, and motifs needs no output', async () => {
  expect((await run('graph walk.bvh --seconds 5 -o out.bvh')).printed).toMatch(
    /^transitions: [1-9]\d* kept, \d+ pruned/,
  );
  expect((await clipIn('out.bvh')).frameCount).toBe(151);
  expect((await run('graph walk.bvh --through 0,4 -o out.bvh')).printed).toMatch(/off the path by at most 0\./);
  expect((await run('motifs jacks.bvh')).printed).toMatch(/^move 1: "jacks" [\d.]+ to [\d.]+ s, "jacks"/);
});

test('several files go to a folder, as GLB', async () => {
  expect((await run('loop walk.bvh slow.bvh -o loops/')).status).toBe(0);
  const [quick, slow] = await Promise.all(['loops/walk.glb', 'loops/slow.glb'].map(clipIn));
  expectNear(
    [quick, slow].map(({ frameCount, fps }) => (frameCount - 1) / fps),
    [1 / 1.5, 1 / 1.1],
    0.04,
  );
});

test.each([
  ['twirl walk.bvh', 2, '"twirl" is not a verb of motion (see "animesh motion --help")'],
  ['blend walk.bvh', 2, 'blend needs A B (see "animesh motion blend --help")'],
  ['blend walk.bvh slow.bvh --share half', 2, '--share needs a number, but has "half"'],
  ['time-warp walk.bvh', 2, '--key is needed'],
  ['constrain walk.bvh --hold leftHand', 2, '--hold needs JOINT@SECONDS'],
  ['constrain walk.bvh --hold wing@1', 1, 'walk.bvh: it has no joint "wing"'],
  ['exaggerate walk.bvh --amount 99', 1, 'walk.bvh: --amount must'],
  ['clean walk.bvh --smooth=-1', 1, 'walk.bvh: --smooth must'],
  ['plant walk.bvh --foot wing', 1, 'walk.bvh: --foot names no joint'],
  ['loop missing.bvh', 1, 'missing.bvh'],
])('%s fails in one line, and writes nothing', async (line, code, message) => {
  const { status, complaints } = await run(`${line} -o never.bvh`);
  expect([status, complaints.length, existsSync(join(folder, 'never.bvh'))]).toEqual([code, 1, false]);
  expect(complaints[0]).toMatch(message);
});

test('each verb has its help', async () => {
  const verbs = [...(await run('--help')).printed.matchAll(/^ {2}([a-z-]+) {2,}[A-Z]/gm)].map(([, verb]) => verb);
  expect(verbs).toHaveLength(15);
  for (const verb of verbs) expect((await run(`${verb} -h`)).printed).toContain(`Usage: animesh motion ${verb} `);
});
