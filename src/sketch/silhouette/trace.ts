import { contours } from 'd3-contour';
import type { Vec2 } from '../../../components/values/space.ts';
import { clockwiseRing, type Outline, simplifyRing } from '../plane/outline.ts';
import { type Grid, regionsOf } from './grid.ts';

/** In cells: how far a traced outline may stray, and how near it may come to itself. */
const TOLERANCE = 0.2;
const CLEARANCE = 0.01;
/** Depths nearer to zero would put two corners in one place. */
const LEAST_DEPTH = 0.05;

/**
 * The outlines of a shape, with its holes filled, by marching squares. `depths` tells for each cell how many cells
 * deep it lies in the shape, and is negative outside and all round the grid. For a plain mask, 1 and -1 will do.
 */
export function traceOutlines(grid: Grid, depths: Float32Array): Outline[] {
  const solid = new Uint8Array(depths.length);
  for (let cell = 0; cell < depths.length; cell++) solid[cell] = depths[cell] > 0 ? 1 : 0;
  const regions = regionsOf(grid, solid);
  const filled: number[] = new Array(depths.length);
  for (let cell = 0; cell < depths.length; cell++)
    filled[cell] = (regions[cell] === 1 ? -1 : 1) * Math.max(LEAST_DEPTH, Math.abs(depths[cell]));

  const { coordinates } = contours().size([grid.columns, grid.rows]).contour(filled, 0);
  return coordinates.flatMap(([closed]) => {
    const ring = simplifyRing(
      closed.slice(1).map(([x, y]): Vec2 => [x, y]),
      TOLERANCE,
      CLEARANCE,
    );
    return ring
      ? [clockwiseRing(ring.map(([x, y]): Vec2 => [grid.left + x * grid.cell, grid.top + y * grid.cell]))]
      : [];
  });
}
