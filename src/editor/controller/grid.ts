// Puts the states of one group on a grid: linked ones side by side, and none in the way of an arrow.
import type { Vec2 } from '../../../components/values/space.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { crosses, gap, turn } from '../../sketch/plane/polyline.ts';

/** The paper between two columns and between two rows: room for an arrow with its words. */
export const GAP: Vec2 = [104, 62];
/** In steps of the grid, which an arrow's length is counted in. */
const COST = { crossing: 3, throughState: 3, firstAwayFromCorner: 0.4 };
/** Swapping takes the fourth power of their number. More states than this stay in their order. */
const MOST_SWAPPED = { states: 16, links: 40 };

export type Link = readonly [number, number];

function tangleOf(cells: readonly Vec2[], count: number, links: readonly Link[]): number {
  let cost = COST.firstAwayFromCorner * (cells[0][0] + cells[0][1]);
  for (const [i, [from, to]] of links.entries()) {
    const [a, b] = [cells[from], cells[to]];
    cost += gap(a, b);
    for (let other = 0; other < count; other++) {
      const c = cells[other];
      if (turn(a, b, c) === 0 && Math.max(gap(a, c), gap(b, c)) < gap(a, b)) cost += COST.throughState;
    }
    for (let j = 0; j < i; j++) {
      const [c, d] = [cells[links[j][0]], cells[links[j][1]]];
      if (crosses(a, b, c, d)) cost += COST.crossing;
    }
  }
  return cost;
}

/** Swaps two cells, full or empty, for as long as that helps. */
function cellsFor(count: number, columns: number, links: readonly Link[]): Vec2[] {
  const cells = range(columns * Math.ceil(count / columns)).map((i): Vec2 => [i % columns, Math.floor(i / columns)]);
  let better = count <= MOST_SWAPPED.states && links.length <= MOST_SWAPPED.links;
  let least = better ? tangleOf(cells, count, links) : 0;
  while (better) {
    better = false;
    for (let a = 0; a < count; a++)
      for (let b = a + 1; b < cells.length; b++) {
        [cells[a], cells[b]] = [cells[b], cells[a]];
        const cost = tangleOf(cells, count, links);
        if (cost < least - 1e-9) [least, better] = [cost, true];
        else [cells[a], cells[b]] = [cells[b], cells[a]];
      }
  }
  return cells.slice(0, count);
}

/** The middle of each box. There are as many columns as let the whole be drawn largest in a room of this `aspect`. */
export function onGrid(sizes: readonly Vec2[], links: readonly Link[], aspect: number): Vec2[] {
  function spread(cells: readonly Vec2[]) {
    const [across, down] = [0, 1].map((axis) => {
      const spans: number[] = [];
      for (const [i, cell] of cells.entries()) spans[cell[axis]] = Math.max(spans[cell[axis]] ?? 0, sizes[i][axis]);
      let end = 0;
      const middles = spans.map((span) => {
        end += span + GAP[axis];
        return end - GAP[axis] - span / 2;
      });
      return { middles, length: end - GAP[axis] };
    });
    const middles = cells.map(([column, row]): Vec2 => [across.middles[column], down.middles[row]]);
    return { middles, width: Math.max(across.length, down.length * aspect) };
  }
  const widest = Math.min(sizes.length, Math.ceil(Math.sqrt(sizes.length * aspect)));
  const tries = range(widest).map((i) => spread(cellsFor(sizes.length, i + 1, links)));
  return tries.reduce((best, each) => (each.width < best.width ? each : best)).middles;
}
