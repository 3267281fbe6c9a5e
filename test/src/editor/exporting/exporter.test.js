import { WebIO } from '@gltf-transform/core';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { biped, snake } from '../../../../assets/doodles.ts';
import { createContext } from '../../../../src/editor/context.ts';
import { createExporter } from '../../../../src/editor/exporting/exporter.ts';
import { KINDS } from '../../../../src/editor/exporting/kinds.ts';
import { openStage, readAsset } from '../../../../src/formats/index.ts';
import { createStage, modelFromStrokes } from '../../../../src/index.ts';
import { starterMotion } from '../../../../src/motion/index.ts';
import { expectNear } from '../../../support/measure.js';

const models = [snake(), biped()].map((strokes) => modelFromStrokes(strokes));

function open() {
  const stage = createStage();
  const [, puppet] = models.map((model) => stage.add(model));
  puppet.play(starterMotion('wave', puppet), { start: 40 });
  const context = createContext(stage);
  context.projectName.value = 'Zoo: day 1/2';
  const exporter = createExporter(context, puppet);
  const make = async (chosen) => {
    exporter.choose(chosen);
    const file = await exporter.make();
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  };
  return { stage, puppet, exporter, make };
}

test('a project holds everyone, and a BVH the selected creature, whoever was chosen', async () => {
  const { make } = open();
  const project = await make({ kind: 'project', holds: 'creature' });
  expect(project.name).toBe('Zoo-day-1-2.animesh');
  expect((await openStage(project.bytes)).puppets).toHaveLength(2);
  const bvh = await make({ kind: 'bvh', holds: 'scene' });
  expect((await readAsset(bvh.bytes, bvh.name)).clips[0].frameCount).toBeGreaterThan(30);
});

test('a GLB holds everyone, or the selected creature', async () => {
  const { make } = open();
  const skins = async (holds) =>
    (await new WebIO().readBinary((await make({ kind: 'glb', holds })).bytes)).getRoot().listSkins();
  expect(await skins('scene')).toHaveLength(2);
  expect(await skins('creature')).toHaveLength(1);
});

test("a sheet's zip has its two files under the name that the JSON refers to", async () => {
  const writeSpriteSheet = async (_, { name }) => ({ png: Uint8Array.of(1, 2), json: `"${name}.png"` });
  const files = unzipSync(await KINDS.sheet.write({ writeSpriteSheet }, { options: { name: 'ねこ' } }));
  expect([...files[JSON.parse(strFromU8(files['ねこ.json']))]]).toEqual([1, 2]);
});

test('choices carry over to another format, as far as it can take them', () => {
  const { exporter } = open();
  exporter.choose({ kind: 'webm', background: 'none', fps: 60, size: 300 });
  exporter.choose({ kind: 'mp4' });
  expect(exporter.settings.value).toMatchObject({ background: 'paper', fps: 60, size: 300 });
  exporter.choose({ kind: 'gif' });
  expect(exporter.settings.value).toMatchObject({ background: 'none', shadow: false, fps: 50, size: 300 });
});

test('times count from the start of the round, and never cross', () => {
  const { exporter } = open();
  exporter.chooseTime('end', 1);
  expect(exporter.settings.value).toMatchObject({ from: 40, to: 41 });
  exporter.chooseTime('start', 5);
  expect(exporter.settings.value).toMatchObject({ from: 45, to: 46 });
  exporter.chooseTime('end', 3);
  expect(exporter.settings.value).toMatchObject({ from: 42, to: 43 });
});

test('a video repeats a short loop in whole rounds, but not what happens once, and a GIF holds one round', () => {
  const { stage, puppet } = open();
  const [track] = puppet.tracks;
  track.retime({ speed: (track.speed * track.seconds) / 0.8 });
  const secondsAs = (kind) => {
    const fresh = createExporter(createContext(stage), puppet);
    fresh.choose({ kind });
    return fresh.settings.value.to - fresh.settings.value.from;
  };
  expectNear(['gif', 'mp4', 'webm'].map(secondsAs), [0.8, 3.2, 3.2]);
  track.trim({ from: track.start, to: track.start + 1 });
  expectNear(secondsAs('mp4'), 1);
});

test('a cancelled export gives no file and no complaint', async () => {
  const { exporter } = open();
  exporter.choose({ kind: 'glb' });
  const making = exporter.make();
  expect(exporter.progress.value).toBe(0);
  exporter.cancel();
  expect([await making, exporter.progress.value, exporter.problem.value]).toEqual([undefined, undefined, undefined]);
});

test('a refusal is explained until the next choice', async () => {
  const { exporter } = open();
  exporter.chooseTime('end', 3000);
  expect(await exporter.make()).toBeUndefined();
  expect([exporter.problem.value, exporter.progress.value]).toEqual([expect.stringContaining('18,000'), undefined]);
  exporter.chooseTime('end', 3);
  expect(exporter.problem.value).toBeUndefined();
});

test('with no video codec at all, a GIF is offered', async () => {
  const { exporter } = open();
  exporter.choose({ kind: 'mp4' });
  await exporter.checkCodecs();
  expect(exporter.instead.value).toBe('gif');
  exporter.choose({ kind: 'gif' });
  expect(exporter.instead.value).toBeUndefined();
});

test('a scene with only a ground has a sky of paper, also in a format that is see-through by default', () => {
  const { stage, exporter } = open();
  stage.scene.setGround({ y: 200 });
  exporter.choose({ kind: 'webm' });
  expect(exporter.settings.value).toMatchObject({ backdrop: true, background: 'paper' });
  exporter.choose({ background: 'none' });
  expect(exporter.settings.value).toMatchObject({ backdrop: false, background: 'none' });
});
