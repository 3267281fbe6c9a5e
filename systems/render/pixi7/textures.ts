import { ALPHA_MODES, BaseTexture, MIPMAP_MODES, SCALE_MODES, Texture } from '@pixi/core';
import type { Model } from '../../../components/values/model.ts';
import { type Atlas, atlasOf } from '../flat/atlas.ts';
import type { Pixels } from '../pixels.ts';
import { borrow, type Loan } from '../shared.ts';

/** The pixels are premultiplied. It holds on to them, so PixiJS uploads them again after a lost context. */
export const textureOf = ({ width, height, data }: Pixels): Texture =>
  new Texture(
    BaseTexture.fromBuffer(data, width, height, {
      alphaMode: ALPHA_MODES.PMA,
      mipmap: MIPMAP_MODES.ON,
      scaleMode: SCALE_MODES.LINEAR,
    }),
  );

export interface PaintedAtlas {
  readonly atlas: Atlas;
  readonly texture: Texture;
  destroy(): void;
}

/** A crowd of one model has a view for each member, and must paint and upload it once. */
export const borrowAtlas = (model: Model): Loan<PaintedAtlas> =>
  borrow(model.parts, undefined, () => {
    const atlas = atlasOf(model);
    const texture = textureOf(atlas);
    return { atlas, texture, destroy: () => texture.destroy(true) };
  });
