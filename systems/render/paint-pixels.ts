// A part's paint as pixels. It needs no DOM and no PixiJS, so exports look the same as the stage.
import type { InkStroke, Paint } from '../../components/values/model.ts';

export const INK_COLOUR = 0x2b2533;

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Row by row from the top. */
  readonly data: Uint8Array;
}

/** Texels on each side of the ink's edge over which the field runs from 0 to 255. */
export const FIELD_SPREAD = 4;

/**
 * The ink as a distance field over the paint's box, one byte a texel, with the ink's edge at the middle value.
 * Cut at that value, it stays sharp however far it is magnified.
 */
export function inkField({ box, ink }: Paint, longSide: number): Pixels {
  const [across, down] = [box.right - box.left || 1, box.bottom - box.top || 1];
  const texels = (extent: number) =>
    ink.length ? Math.max(4, 4 * Math.ceil((longSide * extent) / Math.max(across, down) / 4)) : 4;
  const field = { width: texels(across), height: texels(down), data: new Uint8Array(texels(across) * texels(down)) };
  const [scaleX, scaleY] = [field.width / across, field.height / down];
  for (const { points, radii } of ink) {
    const inTexels = points.map(([x, y]) => [(x - box.left) * scaleX - 0.5, (y - box.top) * scaleY - 0.5] as const);
    drawStroke(field, { points: inTexels, radii: radii.map((radius) => radius * Math.min(scaleX, scaleY)) });
  }
  return field;
}

function drawStroke({ width, height, data }: Pixels, { points, radii }: InkStroke): void {
  for (let i = 0; i < Math.max(1, points.length - 1); i++) {
    const next = Math.min(i + 1, points.length - 1);
    const [[ax, ay], [bx, by]] = [points[i], points[next]];
    const [dx, dy] = [bx - ax, by - ay];
    const reach = Math.max(radii[i], radii[next]) + FIELD_SPREAD;
    const bottom = Math.min(height - 1, Math.max(ay, by) + reach);
    for (let y = Math.max(0, Math.ceil(Math.min(ay, by) - reach)); y <= bottom; y++) {
      // Only the stretch of the segment that is within reach of this row, so that a long slant is not a large box.
      const [p, q] = [-reach, reach].map(
        (off) => ax + dx * (dy ? Math.max(0, Math.min(1, (y + off - ay) / dy)) : Number(off > 0)),
      );
      const right = Math.min(width - 1, Math.max(p, q) + reach);
      for (let x = Math.max(0, Math.ceil(Math.min(p, q) - reach)); x <= right; x++) {
        const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
        const gap = Math.sqrt((x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2);
        const inside = radii[i] + along * (radii[next] - radii[i]) - gap;
        const value = Math.min(255, Math.round(127.5 * (1 + inside / FIELD_SPREAD)));
        if (value > data[y * width + x]) data[y * width + x] = value;
      }
    }
  }
}

export const channelsOf = (colour: number): [number, number, number] => [
  colour >> 16,
  (colour >> 8) & 255,
  colour & 255,
];

/** The crayon colour with the ink on it, as opaque sRGB with four bytes a pixel. The part's uvs span it. */
export function paintPixels(paint: Paint, longSide = 1024): Pixels {
  const { width, height, data: field } = inkField(paint, longSide);
  const [fill, ink] = [channelsOf(paint.fill), channelsOf(INK_COLOUR)];
  const data = new Uint8Array(4 * field.length).fill(255);
  for (let i = 0; i < field.length; i++) {
    const cover = Math.max(0, Math.min(1, (field[i] / 127.5 - 1) * FIELD_SPREAD + 0.5));
    for (let channel = 0; channel < 3; channel++)
      data[4 * i + channel] = Math.round(fill[channel] + cover * (ink[channel] - fill[channel]));
  }
  return { width, height, data };
}
