import { crc32, inflateSync } from 'node:zlib';
import { WebIO } from '@gltf-transform/core';
import validator from 'gltf-validator';
import { AnimationMixer, Box3, LoopOnce, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { writeGlb } from '../../../../src/formats/index.ts';
import { createStage, modelFromStrokes } from '../../../../src/index.ts';
import { paintPixels } from '../../../../systems/render/paint-pixels.ts';
import { bvh, figure, read, WAVE } from '../bvh/samples.js';
import { GINGERBREAD } from '../samples.js';

const documentOf = (bytes) => new WebIO().readBinary(bytes);

async function expectValid(bytes) {
  const { issues } = await validator.validateBytes(bytes);
  expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
}

/** Plays the file in three.js, without its textures, which Node can't decode. */
async function playInThree(bytes) {
  const document = await documentOf(bytes);
  for (const texture of document.getRoot().listTextures()) texture.dispose();
  const { scene, animations } = await new GLTFLoader().parseAsync(
    (await new WebIO().writeBinary(document)).slice().buffer,
    '',
  );
  const mesh = scene.getObjectByProperty('isSkinnedMesh', true);
  const mixer = new AnimationMixer(scene);
  const action = animations[0] && mixer.clipAction(animations[0]).setLoop(LoopOnce, 1);
  const verticesAt = (seconds) => {
    if (seconds !== undefined) action?.reset().play();
    mixer.setTime(seconds ?? 0);
    scene.updateMatrixWorld(true);
    return Array.from({ length: mesh.geometry.attributes.position.count }, (_, i) =>
      mesh.getVertexPosition(i, new Vector3()),
    );
  };
  return { animations, verticesAt };
}

/** The stage's vertices, y-up and at 4 mm a unit. */
function stagedVertices(puppet) {
  const { positions: p } = puppet.mesh();
  return Array.from({ length: p.length / 3 }, (_, i) =>
    new Vector3(p[3 * i], -p[3 * i + 1], -p[3 * i + 2]).multiplyScalar(0.004),
  );
}

/** The largest distance between two sequences of vertices, once their first vertices are laid on each other. */
function gap(actual, expected) {
  const shift = actual[0].clone().sub(expected[0]);
  return actual.reduce((most, vertex, i) => Math.max(most, vertex.clone().sub(shift).distanceTo(expected[i])), 0);
}

test('a still puppet stands on the origin as it was modelled, and has no animation', async () => {
  const puppet = createStage().add(modelFromStrokes(GINGERBREAD));
  puppet.bend(puppet.joints().at(-1).name, 0.7);
  const bytes = await writeGlb(puppet);
  await expectValid(bytes);
  const { animations, verticesAt } = await playInThree(bytes);
  expect(animations).toEqual([]);
  expect(gap(verticesAt(), stagedVertices(puppet))).toBeLessThan(1e-4);
  const box = new Box3().setFromPoints(verticesAt());
  for (const value of [box.min.y, box.min.x + box.max.x, box.min.z + box.max.z]) expect(value).toBeCloseTo(0, 4);

  const names = (await documentOf(bytes))
    .getRoot()
    .listSkins()[0]
    .listJoints()
    .map((node) => node.getName());
  expect(names).toEqual(expect.arrayContaining(puppet.joints().map(({ name }) => name)));
});

test.each([
  ['an edited doodle', () => modelFromStrokes(GINGERBREAD)],
  ["a BVH's own skeleton", (asset) => asset.model],
])('three.js plays %s as the stage does', async (_, modelOf) => {
  const asset = await read(WAVE.replace('0.04', '0.5'));
  const stage = createStage();
  const puppet = stage.add(modelOf(asset));
  puppet.play(asset.clips[0], { loop: false });
  puppet.bend(puppet.insertJoint(puppet.joints().at(-1).name, 0.5), 0.5);
  stage.seek(0.4);
  const before = puppet.joints();
  const bytes = await writeGlb(puppet);
  expect(puppet.joints()).toEqual(before);
  await expectValid(bytes);

  const { animations, verticesAt } = await playInThree(bytes);
  expect(animations.map(({ duration }) => duration)).toEqual([1]);
  const times = [0, 0.31, 0.63, 0.97];
  const staged = times.map((seconds) => {
    stage.seek(seconds);
    return stagedVertices(puppet);
  });
  expect(gap(staged[3], staged[0])).toBeGreaterThan(0.1);
  expect(gap(times.flatMap(verticesAt), staged.flat())).toBeLessThan(1e-3);
});

test('a skeleton that lies down at rest plays on the floor', async () => {
  const standing = [0, 50, 0, 0, -90, 0, ...Array(21).fill(0)];
  const { model, clips } = await read(
    bvh(
      figure(([x, y, z]) => [x, -z, y]),
      [standing, standing],
    ),
  );
  const puppet = createStage().add(model);
  puppet.play(clips[0]);
  const { verticesAt } = await playInThree(await writeGlb(puppet));
  expect(new Box3().setFromPoints(verticesAt(0)).min.y).toBeCloseTo(0, 3);
});

test('the paint is an embedded PNG', async () => {
  const model = modelFromStrokes(GINGERBREAD);
  const [material] = (await documentOf(await writeGlb(createStage().add(model)))).getRoot().listMaterials();
  const png = Buffer.from(material.getBaseColorTexture().getImage());
  const { width, height, data } = paintPixels(model.parts[0].paint);
  expect(material.getBaseColorTexture().getSize()).toEqual([width, height]);

  const start = png.indexOf('IDAT');
  const end = start + 4 + png.readUInt32BE(start - 4);
  expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(start, end)));
  const withoutFilterBytes = inflateSync(png.subarray(start + 4, end)).filter((_, i) => i % (4 * width + 1));
  expect(Buffer.compare(withoutFilterBytes, data)).toBe(0);
});

describe('the file is valid', () => {
  const scaled = (factor) => GINGERBREAD.map((stroke) => stroke.map(([x, y]) => [x * factor, y * factor]));

  test.each([
    [
      'a hair-thin spike',
      [
        [
          [0, 0],
          [100, 0],
          [100, 50],
          [600, 50.0001],
          [100, 50.0002],
          [100, 100],
          [0, 100],
          [0, 0],
        ],
      ],
    ],
    [
      'a straight line',
      [
        [
          [0, 0],
          [300, 0],
        ],
      ],
    ],
    ['a huge drawing', scaled(1000)],
    ['a small drawing', scaled(0.1)],
  ])('and of a sensible size for %s', async (_, strokes) => {
    const bytes = await writeGlb(createStage().add(modelFromStrokes(strokes)));
    await expectValid(bytes);
    const size = new Box3().setFromPoints((await playInThree(bytes)).verticesAt()).getSize(new Vector3());
    expect(Math.max(...size)).toBeGreaterThan(0.249);
    expect(Math.max(...size)).toBeLessThan(4.001);
  });

  test('even if the model has no normals, and repeated or missing weights', async () => {
    const model = modelFromStrokes(GINGERBREAD);
    const [part] = model.parts;
    const weights = part.weights.map((_, i) => (i < 4 ? 0 : 0.3));
    const parts = [{ ...part, normals: part.normals.map(() => 0), joints: part.joints.map(() => 1), weights }];
    await expectValid(await writeGlb(createStage().add({ ...model, parts })));
  });

  test('for a clip in which nothing moves', async () => {
    const { model, clips } = await read(WAVE);
    const puppet = createStage().add(model);
    puppet.play({ ...clips[0], frameCount: 1, channels: clips[0].channels.map(() => ({})) });
    await expectValid(await writeGlb(puppet));
  });
});

test('what is no puppet is refused', async () => {
  await expect(writeGlb({})).rejects.toMatchObject({ code: 'bad-argument' });
});
