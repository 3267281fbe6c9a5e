// From a camera's picture to the creature that is drawn on a sheet in it. Only what lies well within the sheet is
// searched, so nothing of the room or of the visitor can get into the creature.
import type { Model } from '../../../components/values/model.ts';
import type { Box } from '../../../components/values/space.ts';
import { diagonalOfBox } from '../../../systems/kinematics/box.ts';
import type { Pixels } from '../../../systems/render/pixels.ts';
import { modelFromCutOut } from '../../sketch/model-from-cut-out.ts';
import {
  cellsWhere,
  depthsIn,
  eachInner,
  gridOn,
  innerSize,
  islandsIn,
  maskWhere,
} from '../../sketch/picture/cells.ts';
import type { CutOut } from '../../sketch/picture/cut-out.ts';
import { evenlyLit, PAPER } from '../../sketch/picture/even-light.ts';
import { filledIn, mainFigure } from '../../sketch/picture/figure.ts';
import { resized } from '../../sketch/picture/filters.ts';
import { runsOff } from '../../sketch/picture/held-sheet.ts';
import { marksOn } from '../../sketch/picture/marks.ts';
import { paperColour, SHEET_EDGE, unlikePaper } from '../../sketch/picture/sheet.ts';
import { type Sheet, sheetInView } from './sheet-in-view.ts';

export interface HeldDrawing {
  readonly model: Model;
  /** The figure alone, on a clear ground. */
  readonly preview: Pixels;
}

/** Of the sheet's diagonal. Less is a smudge or a signature. */
const SMALLEST = 0.15;

function cutOutOf(whole: Pixels, { grid: coarse, mask: onSheet, box }: Sheet): CutOut {
  const [[left, right], [top, bottom]] = [
    [box.left, box.right].map((column) => coarse.left + column * coarse.cell),
    [box.top, box.bottom].map((row) => coarse.top + row * coarse.cell),
  ];
  const [width, height] = innerSize(gridOn({ ...whole, width: right - left, height: bottom - top }));
  const picture = resized(whole, width, height, { left, top, right, bottom });
  const grid = gridOn(picture);
  const found = maskWhere(grid, (pixel) => {
    const column = box.left + Math.floor(((pixel % width) * (box.right - box.left)) / width);
    const row = box.top + Math.floor((Math.floor(pixel / width) * (box.bottom - box.top)) / height);
    return onSheet[row * coarse.columns + column] > 0;
  });
  const depths = depthsIn(grid, found);
  const sheet = cellsWhere(grid, (cell) => depths[cell] > SHEET_EDGE);
  const marks = marksOn(grid, picture, sheet, unlikePaper(grid, picture, paperColour(picture)));
  const figure = mainFigure(grid, filledIn(grid, marks));
  const cut = runsOff(grid, sheet, figure);
  const mask = cellsWhere(grid, (cell) => !cut && (figure[cell] & sheet[cell]) > 0);
  const bare = cellsWhere(grid, (cell) => sheet[cell] > (mask[cell] | marks[cell]));
  return { picture: evenlyLit(picture, grid, picture, bare), grid, mask, backdrop: PAPER };
}

/** The picture has a pixel for each cell. */
function previewOf({ picture, grid, mask }: CutOut, boxes: readonly Box[]): Pixels {
  const data = picture.data.slice();
  eachInner(grid, (cell, pixel) => {
    if (!mask[cell]) data.fill(0, 4 * pixel, 4 * pixel + 4);
  });
  const left = grid.left + Math.min(...boxes.map((box) => box.left));
  const top = grid.top + Math.min(...boxes.map((box) => box.top));
  const right = grid.left + Math.max(...boxes.map((box) => box.right));
  const bottom = grid.top + Math.max(...boxes.map((box) => box.bottom));
  return resized({ ...picture, data }, right - left, bottom - top, { left, top, right, bottom });
}

export function heldDrawing(picture: Pixels): HeldDrawing | undefined {
  const sheet = sheetInView(picture);
  if (!sheet) return undefined;
  const cut = cutOutOf(picture, sheet);
  const boxes = islandsIn(cut.grid, cut.mask).islands.map(({ box }) => box);
  if (!boxes[0] || diagonalOfBox(boxes[0]) < SMALLEST * Math.hypot(...innerSize(cut.grid))) return undefined;
  return { model: modelFromCutOut(cut), preview: previewOf(cut, boxes) };
}
