import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { NodeIO, WebIO } from '@gltf-transform/core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { copyTracker } from '../../../src/cli/assets.ts';
import { siblingsOf } from '../../../src/cli/files.ts';
import { runCli } from '../../../src/cli/run-cli.ts';
import { openStage, readAsset, saveStage, writeBvh } from '../../../src/formats/index.ts';
import { createStage, modelFromStrokes } from '../../../src/index.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { io } from '../../support/gltf.js';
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
    .map((word) => (/[./]/.test(word) ? join(folder, word) : word));

async function run(line, progress) {
  const [printed, complaints] = [[], []];
  const terminal = {
    progress,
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

test("animate takes a starter motion's name", async () => {
  expect(await run('animate man.json walk -o out.glb')).toEqual({ status: 0, printed: [], complaints: [] });
  const [animation] = await animationsIn('out.glb');
  expect(animation.getName()).toBe('walk');
  const root = animation
    .listChannels()
    .find((channel) => !channel.getTargetNode().getParentNode() && channel.getTargetPath() === 'translation');
  const path = root.getSampler().getOutput().getArray();
  expect(path.at(-3)).toBeGreaterThan(path[0]);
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

const bytesOf = (name) => readFileSync(join(folder, name));
const listing = (name) => readdirSync(join(folder, name)).sort();
const QUIET = { status: 0, printed: [], complaints: [] };

/** Two puppets. The first is bent and waves, and the second jumps. */
async function saveProject() {
  const stage = createStage();
  const [first, second] = ['wave', 'jump'].map((name) => {
    const puppet = stage.add(modelFromStrokes(GINGERBREAD));
    puppet.play(starterMotion(name, puppet));
    return puppet;
  });
  first.bend(first.joints()[2].name, 0.5);
  writeFileSync(join(folder, 'show.animesh'), await saveStage(stage));
  return [first, second];
}

const tracksIn = async (name) =>
  (await openStage(bytesOf(name))).puppets.map(({ tracks }) => tracks.map(({ clip }) => clip.name));

test("the output's extension picks its format", async () => {
  for (const name of ['out.bvh', 'out.animesh'])
    expect(await run(`animate man.json wave.bvh -o ${name}`)).toEqual(QUIET);
  expect((await readAsset(bytesOf('out.bvh'), 'out')).clips[0].frameCount).toBeGreaterThan(2);
  expect(await tracksIn('out.animesh')).toEqual([['wave']]);
});

test('rig writes no motion, and convert writes the one that came', async () => {
  expect(await run('rig wave.bvh -o still.glb')).toEqual(QUIET);
  expect(await run('convert wave.bvh -o moving.glb')).toEqual(QUIET);
  expect([(await animationsIn('still.glb')).length, (await animationsIn('moving.glb')).length]).toEqual([0, 1]);
  await run('convert wave.bvh -o again.bvh');
  expect(String(bytesOf('again.bvh')).replaceAll('\t', '')).toBe(WAVE);
});

test('a project keeps its edits and tracks', async () => {
  const [first, second] = await saveProject();
  expect((await run('convert show.animesh -o first.bvh')).complaints).toEqual([expect.stringContaining('2 puppets')]);
  expect(await run('convert show.animesh -o both.glb')).toEqual(QUIET);
  expect((await io.readBinary(new Uint8Array(bytesOf('both.glb')))).getRoot().listSkins()).toHaveLength(2);
  expect(await run('convert show.animesh --puppet 2 -o second.bvh')).toEqual(QUIET);
  expect([String(bytesOf('first.bvh')), String(bytesOf('second.bvh'))]).toEqual([writeBvh(first), writeBvh(second)]);
  await run('convert show.animesh -o same.animesh');
  expect(await tracksIn('same.animesh')).toEqual([['wave'], ['jump']]);
  await run('animate show.animesh hop.bvh --puppet 2 -o more.animesh');
  expect(await tracksIn('more.animesh')).toEqual([['wave'], ['jump', 'hop']]);
  await run('rig show.animesh --puppet 2 -o bare.animesh');
  expect(await tracksIn('bare.animesh')).toEqual([[]]);
});

test('a clip is chosen by its name or its number', async () => {
  await saveProject();
  const chosen = async (option) => {
    const { complaints } = await run(`animate man.json show.animesh ${option} -o out.animesh`);
    return [...(await tracksIn('out.animesh'))[0], ...complaints];
  };
  expect(await chosen('--clip jump')).toEqual(['jump']);
  expect(await chosen('--clip 2')).toEqual(['jump']);
  expect(await chosen('')).toEqual(['wave', expect.stringContaining('--clip picks one of 1 "wave", 2 "jump"')]);
});

test('several inputs fill a folder, and one failure stops no other', async () => {
  const shown = [];
  const result = await run('convert wave.bvh cut.bvh hop.bvh -f animesh -o new/deep/', (text) =>
    shown.push(text.slice(0, 5)),
  );
  expect(result).toEqual({ status: 1, printed: [], complaints: [expect.stringContaining('cut.bvh, line ')] });
  expect(listing('new/deep')).toEqual(['hop.animesh', 'wave.animesh']);
  expect(shown).toEqual(['[1/3]', '', '[2/3]', '', '[3/3]', '']);
});

test('several motions are named after both', async () => {
  expect(await run('animate man.json -m idle -m hop.bvh -f bvh -o game/')).toEqual(QUIET);
  expect(listing('game')).toEqual(['man-hop.bvh', 'man-idle.bvh']);
});

test('info tells of each file that can be read', async () => {
  writeFileSync(join(folder, 'e\x1b[2J.bvh'), WAVE);
  const { printed } = await run('info e\x1b[2J.bvh');
  expect(printed[0]).toMatch(/puppet 1: 12 joints, 1 part.*\n {2}clip 1 "e \[2J": 0.08 s, 3 frames at 25 a second/);
  expect(printed[0]).not.toContain('\x1b');

  await saveProject();
  const result = await run('info --json wave.bvh cut.bvh show.animesh');
  expect(result.status).toBe(1);
  const [motion, project] = JSON.parse(result.printed[0]);
  expect(motion.clips).toEqual([{ name: 'wave', frameCount: 3, fps: 25, seconds: 0.08, jointCount: 12 }]);
  expect(motion.puppets[0].joints[1]).toMatchObject({ name: 'Chest', parent: 'Hips' });
  expect(project.puppets.map(({ tracks }) => tracks[0].name)).toEqual(['wave', 'jump']);
});

test("a .gltf's files are read from its own folder only", async () => {
  mkdirSync(join(folder, 'model'));
  await run('convert wave.bvh -o wave.glb');
  await new NodeIO().write(join(folder, 'model/wave.gltf'), await new WebIO().readBinary(bytesOf('wave.glb')));
  expect((await run('info model/wave.gltf')).status).toBe(0);

  symlinkSync(join(folder, 'model'), join(folder, 'alias'));
  symlinkSync(join(folder, 'model/wave.bin'), join(folder, 'model/near.bin'));
  symlinkSync(folder, join(folder, 'model/up'));
  const sibling = siblingsOf(join(folder, 'alias/wave.gltf'));
  expect(await sibling('near.bin')).toEqual(bytesOf('model/wave.bin'));
  for (const name of ['../old.glb', 'up/old.glb', join(folder, 'old.glb')])
    await expect(sibling(name)).rejects.toThrow('outside the folder');

  writeFileSync(join(folder, 'wave.bin'), bytesOf('model/wave.bin'));
  rmSync(join(folder, 'model/wave.bin'));
  symlinkSync(join(folder, 'wave.bin'), join(folder, 'model/wave.bin'));
  expect(await run('info model/wave.gltf')).toMatchObject({
    status: 1,
    complaints: [expect.stringContaining('wave.bin')],
  });
});

test("assets copies the tracker's files, and leaves others be", async () => {
  const [from, to] = ['built', 'site/tracker'].map((name) => join(folder, name));
  await expect(copyTracker(from, to)).rejects.toThrow('npm run build');
  mkdirSync(from);
  for (const name of ['worker.js', '.stamp']) writeFileSync(join(from, name), name);
  await copyTracker(from, to);
  writeFileSync(join(to, 'mine.txt'), '');
  await copyTracker(from, to);
  expect([listing('site/tracker'), String(bytesOf('site/tracker/worker.js'))]).toEqual([
    ['mine.txt', 'worker.js'],
    'worker.js',
  ]);
});

test('warnings are shown, once', async () => {
  const complaints = [expect.stringContaining('animesh: warning: miscounted.bvh: it states 2 frames')];
  expect(await run('animate miscounted.bvh miscounted.bvh -o out.glb')).toEqual({ status: 0, printed: [], complaints });
});

test.each([
  ['--help', 'animate'],
  ['animate -h', '--in-place'],
  ['rig -h', 'animesh rig'],
  ['help convert', '--clip'],
  ['info --help', '--json'],
  ['assets -h', 'tracker'],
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
  ['animate man.json wlak -o old.glb', 2, 'wlak: it is neither a file nor one of idle, walk'],
  ['animate man.json wave.bvh', 2, 'needs -o OUT'],
  ['animate man.json wave.bvh -o', 2, '--output'],
  ['animate man.json -o old.glb', 2, 'needs a MODEL and a MOTION'],
  ['animate man.json wave.bvh --clip 2 -o old.glb', 1, 'wave.bvh: it has no clip "2", only 1 "wave"'],
  ['animate man.json hop.bvh cut.bvh -o out/', 1, 'cut.bvh, line '],
  ['convert wave.bvh -o wave.bvh', 2, 'it is an input'],
  ['rig man.json --puppet x -o old.glb', 1, 'man.json: it has no puppet "x"'],
  ['rig man.json wave.bvh -o old.glb', 2, "old.glb: one file can't hold 2 results"],
  ['rig man.json other/MAN.png -o out/', 2, 'man.json and other/MAN.png would both be written to out/MAN.glb'],
  ['rig man.json -o out', 2, "out: can't write a file without an extension"],
  ['rig man.json -f fbx -o out/', 2, 'can\'t write "fbx" files'],
  ['rig man.json -f bvh -o old.glb', 2, 'disagrees with --format'],
  ['rig man.json -o old.glb/', 1, "old.glb: can't be made a folder"],
  ['convert wave.bvh -f bvh -o ./', 2, 'wave.bvh: it is an input'],
  ['convert -o old.glb', 2, 'needs a FILE'],
  ['info cut.bvh', 1, 'cut.bvh, line '],
  ['assets', 2, 'takes one folder'],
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
