import type { InkStroke } from '../../../components/values/model.ts';
import { mix } from '../../../systems/kinematics/scalar.ts';
import type { Outline } from '../plane/outline.ts';
import { boxOf } from '../plane/polyline.ts';
import { gridOver, walk } from './grid.ts';
import { traceOutlines } from './trace.ts';

/** The thinnest limb is five cells wide, which is enough to trace it smoothly. */
const CELLS_IN_THICKENING = 2.4;

export const largest = (radii: readonly number[]): number => radii.reduce((a, b) => Math.max(a, b), 0);

/** The outlines of the ink and all that it encloses: `besideInk` beyond its edge, and at least `least` from its middle. */
export function outlinesAround(ink: readonly InkStroke[], least: number, besideInk: number): Outline[] {
  const thickness = (radius: number) => Math.max(least, radius + besideInk);
  const most = thickness(largest(ink.map(({ radii }) => largest(radii))));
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
