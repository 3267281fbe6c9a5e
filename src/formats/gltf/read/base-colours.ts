import type { GLTF } from '@gltf-transform/core';

/** Each gives a texture in a format that not every platform decodes, and may leave a plain one as a fallback. */
const OF_PICTURES = ['EXT_texture_webp', 'EXT_texture_avif', 'KHR_texture_basisu'];

interface Diffuse {
  diffuseFactor?: number[];
  diffuseTexture?: GLTF.ITextureInfo;
}

/** Moves base colours that only an extension holds to where core glTF has them. */
export function liftBaseColours({ materials = [], textures = [] }: GLTF.IGLTF): void {
  for (const material of materials) {
    const older = material.extensions?.KHR_materials_pbrSpecularGlossiness as Diffuse | undefined;
    if (older)
      material.pbrMetallicRoughness = { baseColorFactor: older.diffuseFactor, baseColorTexture: older.diffuseTexture };
  }
  for (const texture of textures)
    for (const name of OF_PICTURES)
      texture.source ??= (texture.extensions?.[name] as GLTF.ITexture | undefined)?.source;
}
