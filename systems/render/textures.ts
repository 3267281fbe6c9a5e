import { BufferImageSource, type TextureSource } from 'pixi.js';
import type { Paint } from '../../components/values/model.ts';
import { bareColour, crayonField } from './crayon-field.ts';
import { type InkField, inkField, redrawInk } from './ink-field.ts';
import { type Pixels, rasterOver } from './pixels.ts';

/** Texels along a whole creature's longer side. Fields are sharp at any zoom; this only limits how fine a corner is. */
const TEXELS = { ink: 768, crayon: 512, least: 64 };
/** A paint is drawn anew when it is wanted for a part this many times as large. */
const OUTGROWN = 1.5;

/** Its fourth channel is no opacity, so it must not be premultiplied. */
export const createDataTexture = (
  resource: Uint8Array | Float32Array,
  format: 'r8unorm' | 'rgba8unorm' | 'rgba32float',
  scaleMode: 'linear' | 'nearest',
): TextureSource =>
  new BufferImageSource({ resource, width: 1, height: 1, format, scaleMode, alphaMode: 'no-premultiply-alpha' });

export function refill(texture: TextureSource, width: number, height: number, data: Uint8Array | Float32Array): void {
  texture.resource = data;
  if (!texture.resize(width, height)) texture.update();
}

/** Both fields of a paint. They outlive edits: a stroke brings a new paint in every frame. */
export class PaintTextures {
  readonly ink = createDataTexture(new Uint8Array(4), 'r8unorm', 'linear');
  readonly crayon = createDataTexture(new Uint8Array(4), 'rgba8unorm', 'nearest');
  #shown: Paint | undefined;
  #field: InkField | undefined;
  #share = 0;

  /** It starts as a copy of `like`. */
  constructor(like?: PaintTextures) {
    if (!like) return;
    const field = like.#field as InkField;
    this.#shown = like.#shown;
    this.#share = like.#share;
    this.#field = { ...field, data: field.data.slice() };
    upload(this.ink, this.#field);
    refill(this.crayon, like.crayon.width, like.crayon.height, like.crayon.resource);
  }

  /** Redoes only what differs from the last paint. `share` is the part's size as a share of its puppet's. */
  show(paint: Paint, share: number): void {
    const before = this.#shown?.box === paint.box && share < OUTGROWN * this.#share ? this.#shown : undefined;
    if (!before) this.#share = share;
    const raster = (texels: number, { length }: readonly unknown[]) =>
      rasterOver(paint.box, length > 0 ? Math.max(TEXELS.least, share * texels) : 0);
    if (paint.ink !== before?.ink) {
      if (this.#field && before?.ink.length) redrawInk(this.#field, before.ink, paint.ink);
      else this.#field = inkField(raster(TEXELS.ink, paint.ink), paint.ink);
      upload(this.ink, this.#field);
    }
    if (paint.patches !== before?.patches || paint.fill !== before.fill)
      upload(this.crayon, crayonField(raster(TEXELS.crayon, paint.patches), { ...paint, fill: bareColour(paint) }));
    this.#shown = paint;
  }

  destroy(): void {
    this.ink.destroy();
    this.crayon.destroy();
  }
}

const upload = (texture: TextureSource, { width, height, data }: Pixels) => refill(texture, width, height, data);
