import type { Vec2 } from '../../../components/values/space.ts';
import { type Outline, simplifyRing } from '../plane/outline.ts';
import { type Grid, OUTSIDE, regionsOf } from './grid.ts';

/** In cells: how far a traced outline may stray, and how near it may come to itself. */
const TOLERANCE = 0.2;
const CLEARANCE = 0.01;
/** Depths nearer to zero would put two corners in one place. */
const LEAST_DEPTH = 0.05;
/** The sides of a cell, clockwise from its left. */
const ACROSS = [-1, 0, 1, 0];
const DOWN = [0, -1, 0, 1];

/**
 * The outlines of a shape, with its holes filled, by marching squares. `depths` tells for each cell how many cells
 * deep it lies in the shape, and is negative outside and all round the grid. For a plain mask, 1 and -1 will do.
 */
export function traceOutlines(grid: Grid, depths: Float32Array): Outline[] {
  const solid = solidCells(depths);
  const regions = regionsOf(grid, solid);
  const traced = new Set<number>();
  const outlines: Outline[] = [];
  for (let cell = solid.indexOf(1); cell >= 0; cell = solid.indexOf(1, solid.indexOf(0, cell))) {
    if (regions[cell - 1] !== OUTSIDE || traced.has(cell)) continue;
    const ring = simplifyRing(walkAround(grid, depths, regions, cell, traced), TOLERANCE, CLEARANCE);
    if (ring) outlines.push(ring.map((point) => [grid.left + point[0] * grid.cell, grid.top + point[1] * grid.cell]));
  }
  return outlines;
}

function solidCells(depths: Float32Array): Uint8Array {
  const solid = new Uint8Array(depths.length);
  for (let cell = 0; cell < depths.length; cell++) if (depths[cell] > 0) solid[cell] = 1;
  return solid;
}

/** Goes clockwise round an island from a cell's left side, and adds to `traced` each cell whose left side it passes. */
function walkAround({ columns }: Grid, depths: Float32Array, regions: Int32Array, start: number, traced: Set<number>) {
  const steps = ACROSS.map((across, side) => across + DOWN[side] * columns);
  const ring: Vec2[] = [];
  let cell = start;
  let side = 0;
  do {
    if (side === 0) traced.add(cell);
    const within = Math.max(LEAST_DEPTH, depths[cell]);
    const share = within / (within + Math.max(LEAST_DEPTH, -depths[cell + steps[side]]));
    ring.push([(cell % columns) + 0.5 + share * ACROSS[side], Math.floor(cell / columns) + 0.5 + share * DOWN[side]]);
    const ahead = cell + steps[(side + 1) % 4];
    if (regions[ahead + steps[side]] !== OUTSIDE) {
      cell = ahead + steps[side];
      side = (side + 3) % 4;
    } else if (regions[ahead] !== OUTSIDE) cell = ahead;
    else side = (side + 1) % 4;
  } while (cell !== start || side !== 0);
  return ring;
}
