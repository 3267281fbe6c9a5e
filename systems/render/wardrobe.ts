// All of a part's paints. Their textures are made when the part is shown, so a switch only picks among them.
import { type Geometry, Texture, type TextureSource } from 'pixi.js';
import type { Part } from '../../components/values/model.ts';
import { boxOfVertices, diagonalOfBox } from '../kinematics/box.ts';
import { lookOf, type Setting } from './look.ts';
import type { PictureTextures } from './picture-textures.ts';
import { borrow, giveBack, type Loan } from './shared.ts';
import { PaintTextures } from './textures.ts';

/** A part in one of its paints: all that a draw call needs. */
export interface Piece {
  readonly geometry: Geometry;
  readonly ink: TextureSource;
  readonly crayon: TextureSource;
  readonly picture: TextureSource;
  readonly look: Float32Array;
  /** Whether it has one even when it is seen from the front. */
  readonly hasContour: boolean;
  readonly loan: Loan<PaintTextures>;
}

/** By the name of the paint. The plain one's is empty. */
export type Wardrobe = Map<string, Piece>;

/** It uses up the `old` one. */
export function wardrobeOf(
  part: Part,
  geometry: Geometry,
  setting: Setting,
  pictures: PictureTextures,
  old: Wardrobe = new Map(),
): Wardrobe {
  const wardrobe: Wardrobe = new Map();
  const share = diagonalOfBox(boxOfVertices(part.positions)) / setting.size;
  for (const { name, paint } of [{ name: '', paint: part.paint }, ...(part.paints ?? [])]) {
    const loan = borrow(paint, old.get(name)?.loan, (textures, isFree) =>
      textures && isFree ? textures : new PaintTextures(textures),
    );
    loan.item.show(paint, share);
    const { ink, crayon } = loan.item;
    const picture = paint.picture ? pictures.textureOf(paint.picture) : Texture.EMPTY.source;
    const look = lookOf(part, paint, setting);
    wardrobe.set(name, { geometry, ink, crayon, picture, look, hasContour: part.paint.contour > 0, loan });
    old.delete(name);
  }
  emptyWardrobe(old);
  return wardrobe;
}

export function emptyWardrobe(wardrobe: Wardrobe): void {
  for (const { loan } of wardrobe.values()) giveBack(loan);
}
