import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { WebIO } from '@gltf-transform/core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { runCli } from '../../../src/cli/run-cli.ts';
import { bvh, figure, row, WAVE } from '../formats/bvh/samples.js';
import { GINGERBREAD } from '../formats/samples.js';

const FILES = {
  'man.json': JSON.stringify(GINGERBREAD),
  'blank.json': '[]',
  'wave.bvh': WAVE,
  'hop.bvh': bvh(
    figure(),
    [50, 60, 80, 60, 50].map((height, i) => row([10 * i, height, 20 * i])),
  ),
  'miscounted.bvh': WAVE.replace('Frames: 3', 'Frames: 2'),
  'cut.bvh': WAVE.slice(0, -9),
  'old.glb': 'earlier work',
};

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'animesh-cli-'));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  mkdirSync(join(folder, 'folder.glb'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const argumentsOf = (line) =>
  line
    .split(' ')
    .filter(Boolean)
    .map((word) => (word.includes('.') ? join(folder, word) : word));

async function run(line) {
  const [printed, complaints] = [[], []];
  const terminal = {
    print: (text) => printed.push(text),
    complain: (text) => complaints.push(text.replaceAll(folder + sep, '')),
  };
  return { status: await runCli(argumentsOf(line), terminal), printed, complaints };
}

const animationsIn = async (name) =>
  (await new WebIO().readBinary(readFileSync(join(folder, name)))).getRoot().listAnimations();

test('animate replaces the output with an animated GLB, silently', async () => {
  expect(await run('animate man.json wave.bvh -o old.glb')).toEqual({ status: 0, printed: [], complaints: [] });
  expect((await animationsIn('old.glb')).map((animation) => animation.getName())).toEqual(['wave']);
});

test('--in-place leaves out the travel', async () => {
  const travel = async (flag) => {
    await run(`animate man.json hop.bvh --output out.GLB ${flag}`);
    const [animation] = await animationsIn('out.GLB');
    const roots = animation.listChannels().filter((channel) => !channel.getTargetNode().getParentNode());
    const path = roots
      .find((channel) => channel.getTargetPath() === 'translation')
      ?.getSampler()
      .getOutput();
    return path ? path.getMax([])[0] - path.getMin([])[0] : 0;
  };
  expect(await travel('')).toBeGreaterThan(0.05);
  expect(await travel('--in-place')).toBeLessThan(0.001);
});

test('warnings are shown, once', async () => {
  const complaints = [expect.stringContaining('animesh: warning: miscounted.bvh: it states 2 frames')];
  expect(await run('animate miscounted.bvh miscounted.bvh -o out.glb')).toEqual({ status: 0, printed: [], complaints });
});

test.each([
  ['--help', 'animate'],
  ['animate -h', '--in-place'],
])('%s helps', async (line, word) => {
  expect(await run(line)).toEqual({ status: 0, printed: [expect.stringContaining(word)], complaints: [] });
});

test.each([
  ['animate gone.json wave.bvh -o old.glb', 1, "gone.json: can't be read: no such file"],
  ['animate two\nlines.json wave.bvh -o old.glb', 1, 'two lines.json'],
  ['animate folder.glb wave.bvh -o old.glb', 1, "folder.glb: can't be read: it is a folder"],
  ['animate blank.json wave.bvh -o old.glb', 1, 'blank.json: '],
  ['animate man.json cut.bvh -o old.glb', 1, 'cut.bvh, line '],
  ['animate miscounted.bvh man.json -o old.glb', 1, 'man.json: it holds no motion'],
  ['animate man.json wave.bvh -o nowhere/out.glb', 1, "out.glb: can't be written: no such file or directory"],
  ['animate man.json wave.bvh -o folder.glb', 1, "folder.glb: can't be written"],
  ['animate man.json wave.bvh -o out.fbx', 2, 'out.fbx: can\'t write ".fbx" files, only .glb'],
  ['animate man.json wave.bvh', 2, 'needs -o OUT'],
  ['animate man.json wave.bvh -o', 2, '--output'],
  ['animate man.json -o old.glb', 2, 'takes two files'],
  ['animate man.json wave.bvh -o old.glb --fast', 2, '--fast'],
  ['dance', 2, '"dance" is not a command'],
  ['', 2, 'animesh --help'],
])('%j fails with one line, and changes no file', async (line, status, words) => {
  const before = readdirSync(folder);
  const result = await run(line);
  expect(result).toEqual({ status, printed: [], complaints: [expect.stringContaining(words)] });
  expect(result.complaints[0]).not.toContain('\n');
  expect([readdirSync(folder), readFileSync(join(folder, 'old.glb'), 'utf8')]).toEqual([before, FILES['old.glb']]);
});

test('the program exits with that status', () => {
  const args = ['--import', 'tsx', 'src/cli/main.ts', ...argumentsOf('animate man.json cut.bvh -o out.glb')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^animesh: .*\n$/),
  });
});
