// Step 1: from strokes to outlines. Shares are of the drawing's diagonal.
import type { InkStroke } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy, mix } from '../../../systems/kinematics/scalar.ts';
import { clockwiseRing, type Outline, simplifyRing } from '../plane/outline.ts';
import { areaOf, boxOf, encloses, gap, perimeterOf, sizeOf, thinned } from '../plane/polyline.ts';
import { bridgesOf } from './bridges.ts';
import { gridOver, walk } from './grid.ts';
import { traceOutlines } from './trace.ts';

export interface Silhouette {
  /** One for each island, the largest first. */
  readonly outlines: readonly Outline[];
  /** The stroke whose middle the one outline follows. Without one, the outlines lie around all the ink. */
  readonly drawn?: InkStroke;
}

/** A line becomes a limb at least this thick on each side, and shows this much colour beside its ink. */
const THICKEN = 0.01;
const BESIDE_INK = 0.0045;
/** The thinnest limb is five cells wide, which is enough to trace it smoothly. */
const CELLS_IN_THICKENING = 2.4;
/** More islands than this are dust, and are thickened until they clump. */
const MOST_ISLANDS = 32;

/** A stroke is closed if its ends are this near. */
const CLOSED = 0.04;
/** How far a drawn outline may be smoothed, and how near to itself it may come before that is a crossing. */
const TOLERANCE = 0.0007;
const CLEARANCE = 0.0002;
const MOST_CORNERS = 800;

export function silhouetteOf(ink: readonly InkStroke[]): Silhouette {
  const lines = ink.map(({ points }) => points);
  const size = sizeOf(lines);
  const widest = leastBy(ink, ({ points }) => -sizeOf([points])) ?? ink[0];
  const outline = outlineAsDrawn(widest.points, size);
  // Details inside leave the outline alone, so that drawing an eye does not rig the creature anew.
  const isDetail = ({ points }: InkStroke) =>
    outline && thinned(points, THICKEN * size).every((point) => encloses(outline, point));
  if (outline && ink.every((stroke) => stroke === widest || isDetail(stroke)))
    return { outlines: [outline], drawn: widest };

  const bridged = [...ink, ...bridgesOf(lines, size).map((points) => ({ points, radii: [0, 0] }))];
  for (let least = THICKEN * size; ; least *= 1.5) {
    const outlines = outlinesAround(bridged, least, BESIDE_INK * size);
    if (outlines.length <= MOST_ISLANDS) return { outlines: outlines.sort((a, b) => areaOf(b) - areaOf(a)) };
  }
}

function outlineAsDrawn(points: readonly Vec2[], size: number): Outline | undefined {
  if (gap(points[0], points[points.length - 1]) > CLOSED * size) return undefined;
  const ring = thinned(points, TOLERANCE * size);
  while (ring.length > 1 && gap(ring[0], ring[ring.length - 1]) < TOLERANCE * size) ring.pop();
  if (ring.length > 2 && gap(ring[ring.length - 2], ring[ring.length - 1]) < TOLERANCE * size) ring.pop();
  const outline = simplifyRing(ring, TOLERANCE * size, CLEARANCE * size, MOST_CORNERS);
  // A loop that is thinner than a thickened line is a line drawn there and back.
  const roomy = outline && Math.abs(areaOf(outline)) > 0.5 * THICKEN * size * perimeterOf(outline);
  return roomy ? clockwiseRing(outline) : undefined;
}

function outlinesAround(ink: readonly InkStroke[], least: number, besideInk: number): Outline[] {
  const thickness = (radius: number) => Math.max(least, radius + besideInk);
  const most = thickness(ink.reduce((all, { radii }) => radii.reduce((a, b) => Math.max(a, b), all), 0));
  // A very broad pen gets larger cells, or each of its dabs would cost thousands.
  const grid = gridOver(boxOf(ink.map(({ points }) => points)), most, Math.max(least / CELLS_IN_THICKENING, most / 16));
  const { columns, rows, cell } = grid;
  const depths = new Float32Array(columns * rows).fill(-1.5);
  // The largest dab so far in each quarter of a cell. It bounds the work however often a scribble passes.
  const dabbed = new Float32Array(4 * depths.length);
  const dab = (x: number, y: number, radius: number) => {
    const quarter = Math.floor(2 * y) * 2 * columns + Math.floor(2 * x);
    if (dabbed[quarter] > 0.98 * radius) return;
    dabbed[quarter] = radius;
    for (let row = Math.floor(y - radius - 0.5); row < y + radius + 0.5; row++) {
      for (let column = Math.floor(x - radius - 0.5); column < x + radius + 0.5; column++) {
        const depth = radius - Math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
        if (depth > depths[row * columns + column]) depths[row * columns + column] = depth;
      }
    }
  };
  for (const { points, radii } of ink) {
    points.forEach((point, i) => {
      const before = Math.max(0, i - 1);
      const [from, to] = [radii[before], radii[i]].map((radius) => Math.max(1, thickness(radius) / cell));
      walk(grid, points[before], point, 0.9, (x, y, share) => dab(x, y, mix(from, to, share)));
    });
  }
  return traceOutlines(grid, depths);
}
