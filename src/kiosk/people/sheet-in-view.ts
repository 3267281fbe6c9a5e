// Whether a camera's picture shows a sheet that is held up. It runs every second on pictures of people, so it is
// quick, and strict: what is not plainly a sheet of paper is none.
import type { Pixels } from '../../../systems/render/pixels.ts';
import {
  BORDER,
  cellsWhere,
  eachInner,
  type Island,
  islandsIn,
  type Mask,
  maskWhere,
  withoutHoles,
} from '../../sketch/picture/cells.ts';
import { channelOf, greatest, shrunkTo } from '../../sketch/picture/filters.ts';
import { isOblong } from '../../sketch/picture/sheet.ts';
import type { Grid } from '../../sketch/silhouette/grid.ts';

/** Along the picture's longer side. */
const CELLS = 160;
/** In cells: half the broadest line that must not split the sheet. */
const STROKE = 1;
/** Paper has this much light in its darkest channel, of 255, and a lamp tints it by less than this ratio. */
const PALE = { light: 55, tint: 1.7 };
/**
 * No channel changes by this share within a few cells of paper, and one does at its edge. The first suits a dim or
 * creased sheet, and the last one before a wall of nearly its colour.
 */
const EVEN = [0.09, 0.055, 0.035, 0.022];
/** Shares of the picture: of its area, which a sheet fills at least, and of its edge, which a wall runs along. */
const [SMALLEST, MOST_ON_EDGE] = [0.06, 0.25];
/** A sheet with thumbs on it fills this share of the rectangle around it. A face fills 0.79. */
const OBLONG = 0.85;

export interface Sheet {
  /** In the picture's pixels. */
  readonly grid: Grid;
  readonly mask: Mask;
  /** In cells. */
  readonly box: Island['box'];
}

/** For each pixel, by what share the colour changes around it. It is 1 where the colour is not paper's. */
function unevenness(small: Pixels): Float32Array {
  const { width } = small;
  const lights = [0, 1, 2].map((channel) =>
    greatest(greatest(channelOf(small, channel), width, STROKE), width, STROKE, -1),
  );
  const [red, green, blue] = lights;
  const changes = red.map((_, i) => {
    const dimmest = Math.min(red[i], green[i], blue[i]);
    return Number(dimmest < PALE.light || Math.max(red[i], green[i], blue[i]) > PALE.tint * dimmest);
  });
  for (const light of lights) {
    const [most, least] = [greatest(light, width, 1), greatest(light, width, 1, -1)];
    for (let i = 0; i < changes.length; i++) changes[i] = Math.max(changes[i], 1 - least[i] / (most[i] || 1));
  }
  return changes;
}

function shareOnEdge(grid: Grid, mask: Mask, { width, height }: Pixels): number {
  let count = 0;
  eachInner(grid, (cell, pixel) => {
    if (pixel < width || pixel >= width * (height - 1) || (pixel + 1) % width < 2) count += mask[cell];
  });
  return count / (2 * (width + height));
}

function oblongIn(grid: Grid, small: Pixels, even: Mask): Sheet | undefined {
  const { labels, islands } = islandsIn(grid, even);
  const { columns, rows } = grid;
  const areaOf = ({ box }: Island) => (box.right - box.left) * (box.bottom - box.top);
  const inMiddle = ({ box }: Island) =>
    box.left < columns / 2 && box.right > columns / 2 && box.top < rows / 2 && box.bottom > rows / 2;
  // The outermost goes first, since the bare belly of a drawing may be an oblong too.
  const candidates = islands
    .filter((island) => inMiddle(island) && areaOf(island) > SMALLEST * small.width * small.height)
    .sort((a, b) => areaOf(b) - areaOf(a));
  for (const { label, box } of candidates) {
    const mask = withoutHoles(
      grid,
      cellsWhere(grid, (at) => labels[at] === label),
    );
    if (shareOnEdge(grid, mask, small) < MOST_ON_EDGE && isOblong(grid, mask, OBLONG)) return { grid, mask, box };
  }
  return undefined;
}

/** A pale oblong over the middle of the picture. The hands that hold it are bays in its edge, and no part of it. */
export function sheetInView(picture: Pixels): Sheet | undefined {
  const small = shrunkTo(picture, CELLS);
  const cell = picture.width / small.width;
  const [columns, rows] = [small.width + 2 * BORDER, small.height + 2 * BORDER];
  const grid = { left: -BORDER * cell, top: -BORDER * cell, cell, columns, rows };
  const changes = unevenness(small);
  for (const most of EVEN) {
    const sheet = oblongIn(
      grid,
      small,
      maskWhere(grid, (pixel) => changes[pixel] < most),
    );
    if (sheet) return sheet;
  }
  return undefined;
}
