import { createStage, modelFromStrokes } from '../../src/index.ts';
import { paintPixels } from '../../systems/render/paint-pixels.ts';

export const RED = 0xff0000;
export const BLUE = 0x0000ff;
export const PLAIN = 0xcccccc;

export const ring = ([x, y], radius, share = 1, count = 48) =>
  Array.from({ length: count + 1 }, (_, i) => [
    x + radius * Math.cos((2 * Math.PI * share * i) / count),
    y + radius * Math.sin((2 * Math.PI * share * i) / count),
  ]);

/** From x, y, x, y, ... */
export const path = (...coordinates) => coordinates.flatMap((x, i) => (i % 2 ? [] : [[x, coordinates[i + 1]]]));

/** A body 400 across and 120 down, about the origin. */
export const slab = () => modelFromStrokes([path(-200, -60, 200, -60, 200, 60, -200, 60, -200, -60)], { fill: PLAIN });

export function staged(model = slab()) {
  const stage = createStage();
  return { stage, puppet: stage.add(model) };
}

export const paintOf = (puppet, part = 0) => puppet.model.parts[part].paint;

/** Reads the exported picture of a paint at points of its plane, as 0xRRGGBB. */
export function colours(paint) {
  const { width, height, data } = paintPixels(paint, 512);
  const { left, top, right, bottom } = paint.box;
  return (x, y) => {
    const column = Math.floor((width * (x - left)) / (right - left));
    const at = 4 * (width * Math.floor((height * (y - top)) / (bottom - top)) + column);
    return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  };
}
