// The border of sketching: checks what a caller passes in, and copies it.
import type { InkStroke } from '../../components/values/model.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { checkList, checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { boxOf, sizeOf } from './plane/polyline.ts';

export const MOST_POINTS = 200_000;
export const MOST_STROKES = 10_000;
/** The pen's radius when none is given, as a share of the drawing's diagonal. */
const PEN = 0.0055;
/** Meshes are held in single precision: these bound a drawing's size, and its distance from the origin in sizes. */
const SMALLEST = 1e-6;
const FURTHEST = 1e9;
const FURTHEST_IN_SIZES = 5000;

/** The strokes that have any points, with a radius at each. Throws if no puppet can be made of them. */
export function inkOf(strokes: readonly (readonly Vec2[])[], radii?: readonly (readonly number[])[]): InkStroke[] {
  checkList('strokes', strokes);
  checkLimit(strokes.length, MOST_STROKES, 'strokes');
  for (const [s, stroke] of strokes.entries()) checkList(`strokes[${s}]`, stroke);
  checkLimit(
    strokes.reduce((count, { length }) => count + length, 0),
    MOST_POINTS,
    'points',
  );
  const lines = strokes.map((stroke, s) => Array.from(stroke, (point, i) => copyPoint(point, s, i)));
  if (radii !== undefined) checkRadii(radii, lines);

  if (lines.every(({ length }) => length === 0)) throw hint('There is nothing here yet. Draw a creature.');
  const size = sizeOf(lines);
  const ink = lines
    .map((points, s) => ({ points, radii: radii ? [...radii[s]] : points.map(() => PEN * size) }))
    .filter(({ points }) => points.length > 0);
  if (size < SMALLEST || ink.some((stroke) => stroke.radii.some((radius) => radius > size / 2)))
    throw hint('That is only a dot. Draw something bigger first, and then add dots to it.');
  const furthest = Math.max(...Object.values(boxOf(lines)).map(Math.abs));
  if (furthest > Math.min(FURTHEST, FURTHEST_IN_SIZES * size))
    throw hint('That lies too far out to make a puppet of. Draw nearer to the middle of the page.');
  return ink;
}

const hint = (message: string) => new AniMeshError('empty-drawing', message, { argument: 'strokes' });

function checkLimit(count: number, limit: number, things: string): void {
  const message = `strokes has ${count} ${things}, and the limit is ${limit}`;
  if (count > limit) throw new AniMeshError('too-large', message, { argument: 'strokes' });
}

function copyPoint(point: Vec2, stroke: number, i: number): Vec2 {
  // Names are built only for a point at fault, since there may be very many.
  if (!Array.isArray(point) || !Number.isFinite(point[0]) || !Number.isFinite(point[1])) {
    checkList(`strokes[${stroke}][${i}]`, point, 2);
    for (const axis of [0, 1]) checkNumber(`strokes[${stroke}][${i}][${axis}]`, point[axis]);
  }
  return [point[0], point[1]];
}

function checkRadii(radii: readonly (readonly number[])[], lines: readonly Vec2[][]): void {
  checkList('options.radii', radii);
  if (radii.length !== lines.length) throw badArgument('options.radii', 'must have one list for each stroke');
  for (const [s, list] of radii.entries()) {
    checkList(`options.radii[${s}]`, list);
    if (list.length !== lines[s].length)
      throw badArgument(`options.radii[${s}]`, 'must have one radius for each point');
    for (const [i, radius] of list.entries()) checkNumber(`options.radii[${s}][${i}]`, radius, 0);
  }
}
