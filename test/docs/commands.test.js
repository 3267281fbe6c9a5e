// Each `animesh` command in the manual runs, on made-up files of the names that it uses.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { biped, quadruped } from '../../assets/doodles.ts';
import { runCli } from '../../src/cli/run-cli.ts';
import { encodePng } from '../../src/formats/encode-png.ts';
import { saveStage, writeBvh } from '../../src/formats/index.ts';
import { createStage, modelFromStrokes } from '../../src/index.ts';
import { markersOn, trc } from '../src/formats/trc/samples.js';
import { gait } from '../support/gaits.js';
import { figureDocument, io } from '../support/gltf.js';
import { personClip, walk, wave } from '../support/person.js';
import { photo } from '../support/photos.js';
import { routine } from '../support/routine.js';
import { PAGES } from './pages.js';

/** Whole lines of a block, and commands in a sentence that name their output. */
const COMMANDS = PAGES.flatMap(({ blocks, prose }) => [
  ...blocks.flatMap(({ language, code }) => (language === 'sh' ? (code.match(/^animesh .*/gm) ?? []) : [])),
  ...(prose.match(/(?<=`(?:npx )?)animesh [^`]* -o [^`A-Z]+(?=`)/g) ?? []),
]);

let folder;
beforeAll(async () => {
  const stage = createStage();
  for (const doodle of [biped, quadruped]) stage.add(modelFromStrokes(doodle()));
  const fox = figureDocument();
  fox.getRoot().listAnimations()[0].setName('Run');
  const [picture, markers] = [encodePng(photo()), trc(markersOn(personClip(walk)).frames)];
  const moves = ['left', 'kick', 'left', 'kick', 'left'].map((move) => [move, 1]);
  const files = {
    'strokes.json': JSON.stringify(biped()),
    'cat.png': picture,
    'drawings/one.png': picture,
    'drawings/two.png': picture,
    'fox.glb': await io.writeBinary(fox),
    'markers.trc': markers,
    'mocap/one.trc': markers,
    'mocap/two.trc': markers,
    'show.animesh': await saveStage(stage),
    'walk.bvh': writeBvh(gait(3)),
    'take.bvh': writeBvh(gait(4)),
    'run.bvh': writeBvh(gait(3, { strides: (time) => 1.5 * time, swing: 40 })),
    'wave.bvh': writeBvh(personClip(wave(-1), { rename: (name) => name[0].toUpperCase() + name.slice(1) })),
    'dance.bvh': writeBvh(routine(moves).clip),
  };
  folder = mkdtempSync(join(tmpdir(), 'animesh-manual-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

/** As a shell in the folder would hand a word on. */
function expanded(word) {
  if (!/(\.[a-z]+|\/)$/.test(word)) return word;
  if (!word.includes('*')) return join(folder, word);
  const names = readdirSync(join(folder, dirname(word))).filter((name) => name.endsWith(extname(word)));
  return names.map((name) => join(folder, dirname(word), name));
}

test('the manual has commands', () => expect(COMMANDS.length).toBeGreaterThan(10));

test.each(COMMANDS)('%s', async (line) => {
  const said = [];
  const terminal = { print: (text) => said.push(text), complain: (text) => said.push(text) };
  const status = await runCli(line.split(/ +/).slice(1).flatMap(expanded), terminal);
  expect(status, said.join('\n')).toBe(0);
});
