import { Document } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression, KHRTextureTransform } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, test } from 'vitest';
import { readAsset, turnToProfile, writeGlb } from '../../../../src/formats/index.ts';
import { createStage } from '../../../../src/index.ts';
import { boxOfVertices } from '../../../../systems/kinematics/box.ts';
import {
  accessor,
  animate,
  expectValid,
  figureDocument,
  filmGap,
  filmInThree,
  filmOnStage,
  importedFigure,
  io,
  nodeNamed,
  readDocument,
  turn,
} from '../../../support/gltf.js';
import { expectNear } from '../../../support/measure.js';
import { expectSound } from '../../../support/sound.js';

const TIMES = [0, 0.31, 0.77, 1.43];
const skinOf = (document) => nodeNamed(document, 'body').getMesh().listPrimitives()[0];

function staged({ model, clips }, index = 0) {
  const stage = createStage();
  const puppet = stage.add(model);
  if (clips[index]) puppet.play(clips[index], { loop: false });
  return { stage, puppet, film: filmOnStage(stage, TIMES) };
}

const VARIANTS = {
  'as it is': () => {},
  'with a transform on its skinned node': (d) => nodeNamed(d, 'body').setTranslation([3, 2, 1]).setScale([2, 2, 2]),
  'with weights that do not sum to one': (d) => {
    const weights = skinOf(d).getAttribute('WEIGHTS_0');
    weights.setArray(weights.getArray().map((weight) => 0.6 * weight));
  },
  'in a mirror': (d) => nodeNamed(d, 'armature').setScale([-100, 100, 100]),
  'with uneven scales above turning joints': (d) => {
    nodeNamed(d, 'armature').setScale([100, 70, 130]);
    nodeNamed(d, 'arm.L').setScale([1.4, -0.7, 1]);
  },
  'with a morph that is on at rest': (d) => nodeNamed(d, 'face').setWeights([0.5]),
  'with a second skin on the same joints': (d) => {
    const body = nodeNamed(d, 'body');
    const skin = body.getSkin().clone();
    const binds = skin.getInverseBindMatrices().clone();
    binds.setArray(binds.getArray().map((value, i) => (i % 16 < 12 ? 0.5 * value : value)));
    d.getRoot()
      .listScenes()[0]
      .addChild(d.createNode('twin').setMesh(body.getMesh()).setSkin(skin.setInverseBindMatrices(binds)));
  },
  'with a moving node that is no joint': (d) => {
    const [wave] = d.getRoot().listAnimations();
    wave
      .listChannels()
      .find((channel) => channel.getTargetPath() === 'translation')
      .setTargetNode(nodeNamed(d, 'armature'));
  },
};

test.each(Object.keys(VARIANTS))('a figure %s moves as in three.js, on the stage and exported', async (name) => {
  const document = figureDocument();
  VARIANTS[name](document);
  const wanted = await filmInThree(await io.writeBinary(document), TIMES);
  const { puppet, film } = staged(await readDocument(document));
  expectSound(puppet);
  expect(filmGap([wanted[0], wanted[1]], [wanted[0], wanted[0]])).toBeGreaterThan(0.05);
  expect(filmGap(film, wanted)).toBeLessThan(2e-4);
  const written = await writeGlb(puppet);
  await expectValid(written);
  expect(filmGap(await filmInThree(written, TIMES), wanted)).toBeLessThan(5e-4);
  expect(filmGap(staged(await readAsset(written, 'again.glb')).film, wanted)).toBeLessThan(5e-4);
});

test('a model is the size of a doodle, stands on the floor, and has names, radii, roles and paint', async () => {
  const { model, clips, warnings } = await importedFigure();
  const { top, bottom } = boxOfVertices(createStage().add(model).mesh().positions);
  expectNear([top, bottom], [-400, 0]);
  const joint = (name) => model.skeleton.find((one) => one.name === name);
  expect(model.skeleton[0].name).toBe('hips');
  expect(['spine', 'head_end', 'hand.L', 'foot.R'].map((name) => joint(name).role)).toEqual([
    'body',
    'head',
    'arm',
    'leg',
  ]);
  expect(joint('spine').radius).toBeGreaterThan(2 * joint('shin.L').radius);
  expect([...model.parts[1].paint.picture.data]).toEqual([200, 40, 40, 255, 40, 40, 200, 255]);
  expect(model.parts.map(({ paint }) => paint.fill)).toEqual([0xff8000, 0xc82828]);
  expect(model.parts[0].morphs.map(({ name }) => name)).toEqual(['puff']);
  expect([clips.map(({ name }) => name), warnings]).toEqual([['wave'], []]);
});

/** A triangle on a node of its own for each name. */
function triangles(...names) {
  const document = new Document();
  const corners = accessor(document, 'VEC3', [0, 0, 0, 1, 0, 0, 0, 1, 0.3]);
  const mesh = document.createMesh().addPrimitive(document.createPrimitive().setAttribute('POSITION', corners));
  const scene = document.createScene();
  for (const [i, name] of names.entries())
    scene.addChild(
      document
        .createNode(name)
        .setMesh(mesh)
        .setTranslation([2 * i, 0, 0]),
    );
  return document;
}

describe.each(['STEP', 'LINEAR', 'CUBICSPLINE'])('%s keys', (interpolation) => {
  test.each([
    [
      'translation',
      [
        [0, 0, 0],
        [0, 2, 1],
        [1, -1, 0],
      ],
    ],
    ['rotation', [0, 2, 3].map((angle) => turn([0, 0.6, 0.8], angle))],
    [
      'scale',
      [
        [1, 1, 1],
        [2, 0.5, 1],
        [0, 0, 0],
      ],
    ],
  ])('of %s play as in three.js', async (path, keys) => {
    const document = triangles('a', 'b');
    const tangents = (key) => [key.map((_, k) => 0.5 * k), key, key.map((_, k) => 1 - k)];
    animate(document, 'first', [['b', 'scale', [0, 1], [1, 1, 1, 2, 2, 2]]]);
    animate(document, '', [
      ['a', path, [0.1, 0.73, 1.5], interpolation === 'CUBICSPLINE' ? keys.flatMap(tangents) : keys, interpolation],
    ]);
    const asset = await readDocument(document);
    expect(asset.clips.map(({ name }) => name)).toEqual(['first', 'made 2']);
    expect(filmGap(staged(asset, 1).film, await filmInThree(await io.writeBinary(document), TIMES, 1))).toBeLessThan(
      2e-3,
    );
  });
});

test.each([
  ['Draco', KHRDracoMeshCompression, async () => ({ 'draco3d.encoder': await draco.createEncoderModule() })],
  ['meshopt', EXTMeshoptCompression, () => MeshoptEncoder.ready.then(() => ({ 'meshopt.encoder': MeshoptEncoder }))],
])('%s is decoded', async (_, Extension, encoder) => {
  const document = figureDocument();
  document.createExtension(Extension).setRequired(true);
  const packing = new io.constructor().registerExtensions([Extension]).registerDependencies(await encoder());
  const bytes = await packing.writeBinary(document);
  expect(new TextDecoder().decode(bytes)).toContain(Extension.EXTENSION_NAME);
  expect(filmGap(staged(await readAsset(bytes, 'packed.glb')).film, staged(await importedFigure()).film)).toBeLessThan(
    2e-3,
  );
});

test('a skin with more joints than bind matrices opens, and leaves as a valid file', async () => {
  const document = figureDocument();
  const binds = nodeNamed(document, 'body').getSkin().getInverseBindMatrices();
  binds.setArray(binds.getArray().slice(0, -16));
  const { puppet, film } = staged(await readDocument(document));
  expect(filmGap(film, staged(await importedFigure()).film)).toBeLessThan(1e-4);
  await expectValid(await writeGlb(puppet));
});

test('a file of motion alone gives a mannequin and its clip', async () => {
  const document = figureDocument();
  for (const name of ['body', 'face']) nodeNamed(document, name).setMesh(null);
  const { puppet, film } = staged(await readDocument(document));
  expectSound(puppet);
  expect(filmGap([film[0], film[1]], [film[0], film[0]])).toBeGreaterThan(0.05);
});

test('a foot that hangs from the root is hung from its leg, and moves as before', async () => {
  const document = triangles('leg', 'foot');
  const [leg, foot] = ['leg', 'foot'].map((name) => nodeNamed(document, name));
  const end = document.createNode('end').setTranslation([2, 0, 0]);
  const root = document.createNode('floor').addChild(leg.addChild(end)).addChild(foot);
  document.getRoot().listScenes()[0].addChild(root);
  document.createSkin().addJoint(root).addJoint(leg).addJoint(foot);
  animate(document, 'step', [
    ['leg', 'rotation', [0, 2], [turn([0, 0, 1], 0), turn([0, 0, 1], 1)]],
    ['foot', 'translation', [0, 2], [2, 0, 0, 1, 1.7, 0]],
  ]);
  const { puppet, film } = staged(await readDocument(document));
  expect(puppet.joints().map(({ parent }) => parent)).toEqual([null, 'leg', 'foot']);
  expect(filmGap(film, await filmInThree(await io.writeBinary(document), TIMES))).toBeLessThan(2e-4);
});

test('vertex colours and texture transforms become paint', async () => {
  const coloured = triangles('a');
  const [primitive] = coloured.getRoot().listMeshes()[0].listPrimitives();
  primitive.setAttribute('COLOR_0', accessor(coloured, 'VEC3', [1, 0, 0, 0, 1, 0, 0, 0, 1]));
  const [{ uvs, paint }] = (await readDocument(coloured)).model.parts;
  const { width, data } = paint.picture;
  const texel = (corner) => 4 * (Math.floor(uvs[2 * corner + 1] * width) * width + Math.floor(uvs[2 * corner] * width));
  expect([0, 1, 2].flatMap((corner) => [...data.subarray(texel(corner), texel(corner) + 3)])).toEqual([
    255, 0, 0, 0, 255, 0, 0, 0, 255,
  ]);

  const document = figureDocument();
  const transform = document
    .createExtension(KHRTextureTransform)
    .createTransform()
    .setOffset([0.25, 0])
    .setScale([2, 1]);
  skinOf(document).getMaterial().getBaseColorTextureInfo().setExtension('KHR_texture_transform', transform);
  const bytes = await new io.constructor().registerExtensions([KHRTextureTransform]).writeBinary(document);
  const [plain, moved] = [await importedFigure(), await readAsset(bytes, 'a.glb')].map(
    ({ model }) => model.parts[1].uvs,
  );
  expectNear(
    moved,
    plain.map((value, i) => (i % 2 ? value : 0.25 + 2 * value)),
    1e-6,
  );
});

test('a long body is turned to its profile with its clips, and an upright one is left', async () => {
  const upright = await importedFigure();
  expect(turnToProfile(upright.model, upright.clips).model).toBe(upright.model);

  const document = figureDocument();
  const lying = document
    .createNode('lying')
    .setRotation(turn([1, 0, 0], 1.5))
    .addChild(nodeNamed(document, 'armature'));
  document.getRoot().listScenes()[0].addChild(lying);
  const asset = await readDocument(document);
  const quarterTurned = staged(asset).film.map((frame) => frame.map((point) => point.set(point.z, point.y, -point.x)));
  expect(filmGap(staged(turnToProfile(asset.model, asset.clips)).film, quarterTurned)).toBeLessThan(1e-4);
});

test('a stage is written as one scene, in which every puppet keeps its place, its motion and its own names', async () => {
  const { stage, puppet } = staged(await importedFigure());
  puppet.copy({ mirror: true }).move([500, -40]);
  stage.add(puppet.model).move([-450, 0]);
  const bytes = await writeGlb(stage);
  await expectValid(bytes);
  expect(filmGap(await filmInThree(bytes, TIMES), filmOnStage(stage, TIMES))).toBeLessThan(2e-4);
  const root = (await io.readBinary(bytes)).getRoot();
  const names = root.listNodes().map((node) => node.getName());
  expect([new Set(names).size, root.listSkins().length, root.listTextures().length]).toEqual([names.length, 3, 1]);
});
