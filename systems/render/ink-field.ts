// Ink as a distance field, one byte a texel, with the ink's edge at the middle value. Cut at that value, it stays
// sharp however far it is magnified.
import type { InkStroke } from '../../components/values/model.ts';
import type { Box, Vec2 } from '../../components/values/space.ts';
import { densityOf, nearSegment, type Pixels, type Raster, toTexels, wholeOf } from './pixels.ts';

/** Texels on each side of the ink's edge over which the field runs from 0 to 255. */
const FIELD_SPREAD = 4;

/** A radius in texels. A finer line would fall between them, and break into beads. */
const THINNEST = 0.6;

export type InkField = Raster & Pixels;

/** How many texels deep in the ink a value of the field lies. */
export const depthInInk = (value: number): number => (value / 127.5 - 1) * FIELD_SPREAD;

export function inkField(raster: Raster, ink: readonly InkStroke[]): InkField {
  const field = { ...raster, data: new Uint8Array(raster.width * raster.height) };
  drawInk(field, ink, wholeOf(field));
  return field;
}

/** Turns the field of one ink into that of another. Only the box in which they differ is drawn again. */
export function redrawInk(field: InkField, before: readonly InkStroke[], after: readonly InkStroke[]): void {
  const [old, fresh] = [without(before, after), without(after, before)];
  const place = toTexels(field);
  const density = Math.min(...densityOf(field));
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (point: Vec2, radius: number) => {
    const [x, y] = place(point);
    const reach = Math.max(THINNEST, radius * density) + FIELD_SPREAD;
    left = Math.min(left, Math.max(0, Math.floor(x - reach)));
    top = Math.min(top, Math.max(0, Math.floor(y - reach)));
    right = Math.max(right, Math.min(field.width - 1, Math.ceil(x + reach)));
    bottom = Math.max(bottom, Math.min(field.height - 1, Math.ceil(y + reach)));
  };
  visitNewSegments(old, fresh, include);
  visitNewSegments(fresh, old, include);
  if (left > right || top > bottom) return;
  for (let y = top; y <= bottom; y++) field.data.fill(0, y * field.width + left, y * field.width + right + 1);
  drawInk(field, after, { left, top, right, bottom });
}

function without(ink: readonly InkStroke[], others: readonly InkStroke[]): InkStroke[] {
  const shared = new Set(others);
  return ink.filter((stroke) => !shared.has(stroke));
}

/** A dot is one segment of no length. */
function eachSegment(ink: readonly InkStroke[], visit: (stroke: InkStroke, from: number, to: number) => void): void {
  for (const stroke of ink) {
    const last = stroke.points.length - 1;
    for (let i = 0; i < last || i === 0; i++) if (last >= 0) visit(stroke, i, Math.min(i + 1, last));
  }
}

/** A stroke that is lengthened or split keeps its other points, so segments can be known by them. */
function visitNewSegments(
  known: readonly InkStroke[],
  ink: readonly InkStroke[],
  visitEnd: (point: Vec2, radius: number) => void,
): void {
  const starts = new Map<Vec2, readonly [Vec2, number, number]>();
  eachSegment(known, ({ points, radii }, i, k) => starts.set(points[i], [points[k], radii[i], radii[k]]));
  eachSegment(ink, ({ points, radii }, i, k) => {
    const twin = starts.get(points[i]);
    if (twin?.[0] === points[k] && twin[1] === radii[i] && twin[2] === radii[k]) return;
    for (const end of [i, k]) visitEnd(points[end], Math.max(radii[i], radii[k]));
  });
}

function drawInk(field: InkField, ink: readonly InkStroke[], clip: Box): void {
  const { width, data } = field;
  const place = toTexels(field);
  const density = Math.min(...densityOf(field));
  eachSegment(ink, ({ points, radii }, i, k) => {
    const first = Math.max(THINNEST, radii[i] * density);
    const last = Math.max(THINNEST, radii[k] * density);
    nearSegment(place(points[i]), place(points[k]), Math.max(first, last) + FIELD_SPREAD, clip, (x, y, gap, along) => {
      const value = Math.min(255, 128 + (127.5 / FIELD_SPREAD) * (first + along * (last - first) - gap));
      if (value > data[y * width + x]) data[y * width + x] = value;
    });
  });
}
