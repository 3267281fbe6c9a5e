// A wide gap is closed only if it is a bottleneck, with a room behind it that is wider than the gap. That tells a
// belly left open from the space between two stick legs.
import type { Vec2 } from '../../../components/values/space.ts';
import { boxOf, gap } from '../plane/polyline.ts';
import { distancesFrom, type Grid, gridOver, OUTSIDE, regionsOf, walk } from './grid.ts';

export type Bridge = readonly [Vec2, Vec2];

/** The size of a cell, as a share of the drawing's diagonal. */
const CELL = 0.009;
/** The room holds a disc this many times as wide as the gap. */
const ROOM = 1.15;
/** It takes more once the drawing has a closed body, since then its loose lines are likely limbs. */
const SIDE_ROOM = 1.9;
/** A closed room with this share of the open one's width counts as such a body. */
const BODY = 0.7;

/** Puts all the bridges up, then takes down from the outside in those that shelter no room among the lines. */
export function bottlenecks(bridges: readonly Bridge[], lines: readonly (readonly Vec2[])[], size: number): Bridge[] {
  if (bridges.length === 0) return [];
  const grid = gridOver(boxOf(lines), 0, CELL * size);
  const ink = new Uint8Array(grid.columns * grid.rows);
  for (const line of lines) for (const cell of cellsAlong(grid, line)) ink[cell] = 1;
  const distances = distancesFrom(grid, ink);
  const body = roomsOf(regionsOf(grid, ink), distances).reduce((a, b) => Math.max(a, b));
  const beside = [-1, 1, -grid.columns, grid.columns];

  let standing = bridges.map((bridge) => ({ bridge, cells: cellsAlong(grid, bridge) }));
  for (;;) {
    const walls = ink.slice();
    for (const { cells } of standing) for (const cell of cells) walls[cell] = 1;
    const regions = regionsOf(grid, walls);
    const rooms = roomsOf(regions, distances);

    const holding = standing.filter(({ bridge, cells }) => {
      const clear = cells.filter((cell) => distances[cell] > 1);
      const sides = clear.flatMap((cell) => beside.map((step) => regions[cell + step]));
      if (!sides.includes(OUTSIDE)) return sides.length > 0;
      const room = Math.max(...sides.map((region) => rooms[region]));
      return 2 * room * grid.cell > (body > BODY * room ? SIDE_ROOM : ROOM) * gap(...bridge);
    });
    if (holding.length === standing.length) return holding.map(({ bridge }) => bridge);
    standing = holding;
  }
}

function cellsAlong(grid: Grid, line: readonly Vec2[]): number[] {
  const cells: number[] = [];
  const visit = (x: number, y: number) => cells.push(Math.floor(y) * grid.columns + Math.floor(x));
  for (let i = 1; i < line.length; i++) walk(grid, line[i - 1], line[i], 0.7, visit);
  return cells;
}

/** For each enclosed region, the radius of the widest disc that is free of ink, in cells. */
function roomsOf(regions: Int32Array, distances: Float32Array): number[] {
  const rooms = [0, 0];
  for (let cell = 0; cell < regions.length; cell++)
    if (regions[cell] > OUTSIDE && distances[cell] > (rooms[regions[cell]] ?? 0))
      rooms[regions[cell]] = distances[cell];
  return rooms;
}
