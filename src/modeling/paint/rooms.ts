// Splits a drawing into the areas that a person sees, although their lines don't quite meet: a watershed of the
// distance from the walls. Two basins are one room, unless the door between them is small, and clearly narrower than
// both. So a gap is closed, while a tail that only tapers stays with its body.
import { distancesFrom, type Grid } from '../../sketch/silhouette/grid.ts';

/** A door is at most this share of the narrower room's width. */
const DOOR_SHARE = 0.6;
/** Distances are sorted into this many levels a cell. */
const LEVELS = 4;

export interface Rooms {
  /** For each cell, a number above zero that its room shares. Walls have 0. */
  readonly labels: Int32Array;
  /** By that number: the radius of the largest disc in the room, in cells. */
  readonly radii: Float32Array;
}

/** `walls` must be 1 all round the grid. `door` is half the widest gap that is closed, in cells. */
export function roomsOf(grid: Grid, walls: Uint8Array, door: number): Rooms {
  const radii = distancesFrom(grid, walls);
  const levels: number[][] = [];
  for (let cell = 0; cell < walls.length; cell++) {
    if (walls[cell]) continue;
    const level = Math.floor(LEVELS * radii[cell]);
    levels[level] ??= [];
    levels[level].push(cell);
  }
  // A room is known by its deepest cell.
  const labels = new Int32Array(walls.length);
  const roomOf = (cell: number): number => {
    let room = labels[cell];
    while (labels[room] !== room) room = labels[room];
    labels[cell] = room;
    return room;
  };
  const steps = [-1, 1, -grid.columns, grid.columns];
  for (const cells of levels.toReversed()) {
    for (const cell of cells ?? []) {
      // It belongs with its deepest neighbour, so that the border between two rooms runs straight across the door.
      let uphill = 0;
      for (const step of steps) if (labels[cell + step] && radii[cell + step] > radii[uphill]) uphill = cell + step;
      labels[cell] = uphill ? roomOf(uphill) : cell;
      for (const step of steps) {
        const [ours, theirs] = [roomOf(cell), roomOf(cell + step)];
        if (!theirs || theirs === ours) continue;
        if (radii[cell] < door && radii[cell] < DOOR_SHARE * Math.min(radii[ours], radii[theirs])) continue;
        if (radii[ours] > radii[theirs]) labels[theirs] = ours;
        else labels[ours] = theirs;
      }
    }
  }
  for (let cell = 0; cell < labels.length; cell++) roomOf(cell);
  return { labels, radii };
}

/** Gives each cell with no label that of the nearest room, so that two rooms meet under the middle of their wall. */
export function spreadRooms({ columns }: Grid, labels: Int32Array): void {
  const queue = new Int32Array(labels.length);
  let end = 0;
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell]) queue[end++] = cell;
  const steps = [-1, 1, -columns, columns];
  for (let next = 0; next < end; next++) {
    for (const step of steps) {
      const cell = queue[next] + step;
      if (cell < 0 || cell >= labels.length || labels[cell]) continue;
      labels[cell] = labels[queue[next]];
      queue[end++] = cell;
    }
  }
}
