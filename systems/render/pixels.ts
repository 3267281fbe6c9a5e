import type { Box, Vec2 } from '../../components/values/space.ts';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Row by row from the top. */
  readonly data: Uint8Array;
}

/** Texels that span a box of a paint's plane. */
export interface Raster {
  readonly box: Box;
  readonly width: number;
  readonly height: number;
}

/** Each side is a multiple of four, as WebGL wants of rows of single bytes. */
export function rasterOver(box: Box, longSide: number): Raster {
  const [across, down] = [box.right - box.left || 1, box.bottom - box.top || 1];
  const texels = (extent: number) => Math.max(4, 4 * Math.ceil((longSide * extent) / Math.max(across, down) / 4));
  return { box, width: texels(across), height: texels(down) };
}

/** Texels to a unit, across and down. */
export const densityOf = ({ box, width, height }: Raster): Vec2 => [
  width / (box.right - box.left || 1),
  height / (box.bottom - box.top || 1),
];

/** From the paint's plane to texels, whose centres lie at whole numbers. */
export function toTexels(raster: Raster): (point: Vec2) => Vec2 {
  const [scaleX, scaleY] = densityOf(raster);
  const { left, top } = raster.box;
  return (point) => [(point[0] - left) * scaleX - 0.5, (point[1] - top) * scaleY - 0.5];
}

/** The first and last texel of each side. */
export const wholeOf = ({ width, height }: Raster): Box => ({ left: 0, top: 0, right: width - 1, bottom: height - 1 });

/** Visits the texels of `clip` around a segment, with their distance from it and how far along it they lie. */
export function nearSegment(
  from: Vec2,
  to: Vec2,
  reach: number,
  clip: Box,
  visit: (x: number, y: number, gap: number, along: number) => void,
): void {
  const ax = from[0];
  const ay = from[1];
  const dx = to[0] - ax;
  const dy = to[1] - ay;
  const inverse = 1 / (dx * dx + dy * dy || 1);
  const bottom = Math.min(clip.bottom, Math.max(ay, ay + dy) + reach);
  for (let y = Math.max(clip.top, Math.ceil(Math.min(ay, ay + dy) - reach)); y <= bottom; y++) {
    // Only the stretch of the segment that is within reach of this row, so that a long slant is not a large box.
    const p = ax + dx * (dy ? Math.max(0, Math.min(1, (y - reach - ay) / dy)) : 0);
    const q = ax + dx * (dy ? Math.max(0, Math.min(1, (y + reach - ay) / dy)) : 1);
    const right = Math.min(clip.right, Math.max(p, q) + reach);
    for (let x = Math.max(clip.left, Math.ceil(Math.min(p, q) - reach)); x <= right; x++) {
      const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) * inverse));
      const offX = x - ax - along * dx;
      const offY = y - ay - along * dy;
      visit(x, y, Math.sqrt(offX * offX + offY * offY), along);
    }
  }
}

/** Visits each run of texels that lie inside an odd number of rings, as indices with the end left out. */
export function insideRings(
  raster: Raster,
  rings: readonly (readonly Vec2[])[],
  visit: (from: number, to: number) => void,
): void {
  const { width, height } = raster;
  const place = toTexels(raster);
  const crossings: number[][] = [];
  for (const ring of rings) {
    ring.map(place).forEach(([ax, ay], i, corners) => {
      const [bx, by] = corners[(i + 1) % corners.length];
      const end = Math.min(height, Math.max(ay, by));
      for (let y = Math.max(0, Math.ceil(Math.min(ay, by))); y < end; y++) {
        crossings[y] ??= [];
        crossings[y].push(Math.max(0, Math.min(width, Math.ceil(ax + ((bx - ax) * (y - ay)) / (by - ay)))));
      }
    });
  }
  crossings.forEach((row, y) => {
    row.sort((a, b) => a - b);
    for (let i = 1; i < row.length; i += 2) visit(y * width + row[i - 1], y * width + row[i]);
  });
}

export const channelsOf = (colour: number): [number, number, number] => [
  colour >> 16,
  (colour >> 8) & 255,
  colour & 255,
];
