import type { Box, Vec2 } from '../../../components/values/space.ts';

/** Square cells over the page, in rows. Values belong to the cells' centres. */
export interface Grid {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
}

/** A grid over a box and `margin` around it, with two more cells on each side that stay clear. */
export function gridOver({ left, top, right, bottom }: Box, margin: number, cell: number): Grid {
  const rim = margin + 2 * cell;
  const count = (length: number) => Math.ceil((length + 2 * rim) / cell);
  return { left: left - rim, top: top - rim, cell, columns: count(right - left), rows: count(bottom - top) };
}

/** Visits places along a segment, ends included, at most `step` cells apart. They are in cells from the top left. */
export function walk(
  grid: Grid,
  from: Vec2,
  to: Vec2,
  step: number,
  visit: (x: number, y: number, share: number) => void,
) {
  const x = (from[0] - grid.left) / grid.cell;
  const y = (from[1] - grid.top) / grid.cell;
  const across = (to[0] - from[0]) / grid.cell;
  const down = (to[1] - from[1]) / grid.cell;
  const steps = Math.ceil(Math.sqrt(across * across + down * down) / step) || 1;
  for (let i = 0; i <= steps; i++) visit(x + (across * i) / steps, y + (down * i) / steps, i / steps);
}

export const OUTSIDE = 1;

/** Numbers the regions between the walls, from `OUTSIDE` up. Walls are 1 in `walls`, and get 0. */
export function regionsOf({ columns }: Grid, walls: Uint8Array): Int32Array {
  // Runs of open cells are united with the runs that they touch in the row above. A run may go on from the end of
  // one row into the next, which does no harm, as both are outside.
  const runs: { from: number; to: number; leader: number }[] = [];
  const leaderOf = (run: number): number => {
    let leader = run;
    while (runs[leader].leader !== leader) leader = runs[leader].leader;
    runs[run].leader = leader;
    return leader;
  };
  for (let from = 0, above = 0; from >= 0; from = walls.indexOf(0, runs[runs.length - 1].to)) {
    const wall = walls.indexOf(1, from);
    const to = wall < 0 ? walls.length : wall;
    const run = runs.push({ from, to, leader: runs.length }) - 1;
    while (runs[above].to <= from - columns) above++;
    for (let other = above; other < run && runs[other].from < to - columns; other++) {
      const [a, b] = [leaderOf(run), leaderOf(other)];
      runs[Math.max(a, b)].leader = Math.min(a, b);
    }
  }
  const regions = new Int32Array(walls.length);
  let count = 0;
  runs.forEach(({ from, to }, run) => {
    const leader = leaderOf(run);
    regions.fill(leader === run ? ++count : regions[runs[leader].from], from, to);
  });
  return regions;
}

/** How many cells each cell is from the nearest wall, to within 8%: a chamfer transform. */
export function distancesFrom({ columns }: Grid, walls: Uint8Array): Float32Array {
  const distances = new Float32Array(walls.length);
  for (let cell = 0; cell < walls.length; cell++) distances[cell] = walls[cell] ? 0 : walls.length;
  for (const step of [1, -1]) {
    const first = step > 0 ? columns + 1 : walls.length - columns - 2;
    for (let cell = first; cell >= 0 && cell < walls.length; cell += step) {
      const above = cell - step * columns;
      const straight = Math.min(distances[cell - step], distances[above]) + 1;
      const slanted = Math.min(distances[above - 1], distances[above + 1]) + Math.SQRT2;
      distances[cell] = Math.min(distances[cell], straight, slanted);
    }
  }
  return distances;
}
