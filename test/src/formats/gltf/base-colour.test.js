import { expect, test } from 'vitest';
import { encodePng } from '../../../../src/formats/encode-png.ts';
import { readAsset } from '../../../../src/formats/index.ts';

const dataUri = (array) =>
  `data:application/octet-stream;base64,${Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString('base64')}`;
const RED = dataUri(encodePng({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) }));
const TEXTURED = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];

async function triangleWith(extension, more) {
  const json = {
    asset: { version: '2.0' },
    extensionsUsed: [extension],
    extensionsRequired: [extension],
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    buffers: [{ byteLength: 60, uri: dataUri(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1)) }],
    bufferViews: [{ buffer: 0, byteLength: 60 }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' },
      { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
    ],
    images: [{ uri: RED }],
    textures: [{ source: 0 }],
    materials: TEXTURED,
    ...more,
  };
  const { model, warnings } = await readAsset(Buffer.from(JSON.stringify(json)), 'triangle.gltf');
  return [model.parts[0].paint.fill, warnings];
}

test('the diffuse colour of a specular and glossy material is its paint', async () => {
  const name = 'KHR_materials_pbrSpecularGlossiness';
  const read = (diffuse) => triangleWith(name, { materials: [{ extensions: { [name]: diffuse } }] });
  expect(await read({ diffuseTexture: { index: 0 } })).toEqual([0xff0000, []]);
  expect(await read({ diffuseFactor: [0, 0, 1, 1] })).toEqual([0x0000ff, []]);
});

test.each(['EXT_texture_webp', 'KHR_texture_basisu'])(
  'a picture that only %s names is read, or warned of',
  async (name) => {
    const textures = [{ extensions: { [name]: { source: 0 } } }];
    expect(await triangleWith(name, { textures })).toEqual([0xff0000, []]);
    const images = [{ uri: dataUri(Uint8Array.of(0xab, 0x4b, 0x54, 0x58)) }];
    expect((await triangleWith(name, { textures, images }))[1]).toEqual([expect.stringContaining('plain colour')]);
  },
);
