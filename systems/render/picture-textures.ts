import { BufferImageSource, type TextureSource } from 'pixi.js';
import type { Picture } from '../../components/values/model.ts';

const CLEAR: Picture = { width: 1, height: 1, data: new Uint8Array(4) };

/** A model's pictures on the GPU. Parts that have the same pixels share a texture. */
export interface PictureTextures {
  textureOf(picture?: Picture): TextureSource;
  /** Frees those that were not asked for since the last call. */
  dropUnused(): void;
  destroy(): void;
}

export function createPictureTextures(): PictureTextures {
  const textures = new Map<Uint8Array, TextureSource>();
  const used = new Set<Uint8Array>();
  return {
    textureOf(picture = CLEAR) {
      const texture = textures.get(picture.data) ?? createTexture(picture);
      textures.set(picture.data, texture);
      used.add(picture.data);
      return texture;
    },
    dropUnused() {
      for (const [data, texture] of textures) {
        if (used.has(data)) continue;
        texture.destroy();
        textures.delete(data);
      }
      used.clear();
    },
    destroy() {
      for (const texture of textures.values()) texture.destroy();
      textures.clear();
    },
  };
}

/** It holds on to the bytes, so PixiJS uploads them again after a lost context. */
const createTexture = ({ width, height, data, box }: Picture): TextureSource =>
  new BufferImageSource({
    resource: data,
    width,
    height,
    format: 'rgba8unorm',
    alphaMode: 'premultiply-alpha-on-upload',
    scaleMode: 'linear',
    autoGenerateMipmaps: true,
    addressMode: box ? 'clamp-to-edge' : 'repeat',
  });
