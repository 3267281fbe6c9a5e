// A channel whose numbers lie on a grid, as a take's do, is stored as whole numbers.
// docs/reference/project-format.md has the layout.
import { turnsFromGrid, turnsToGrid } from '../../../systems/capture/grid.ts';

/** `turns`, or the power of two of which all its numbers are multiples. */
export type Grid = 'turns' | number;

export const POWERS = { least: -60, most: 30 };

/** The change from the frame before. The planes take that once more, which leaves little of a smooth motion. */
type Changes = Uint32Array;

function powerOf(values: Float32Array): number {
  let power = POWERS.most;
  for (const value of values) while (power > POWERS.least && !Number.isInteger(value / 2 ** power)) power--;
  return power;
}

const fromSteps = (steps: Int32Array, grid: Grid): Float32Array =>
  grid === 'turns' ? turnsFromGrid(steps) : Float32Array.from(steps, (count) => count * 2 ** grid);

/** Undefined unless the very same numbers would come back. `stride` is 4 for rotations. */
export function toGrid(
  values: Float32Array,
  stride: number,
): { grid: Grid; stride: number; changes: Changes } | undefined {
  if (values.length % stride !== 0) return undefined;
  const grid = stride === 4 ? 'turns' : powerOf(values);
  const steps = grid === 'turns' ? turnsToGrid(values) : Int32Array.from(values, (value) => value / 2 ** grid);
  if (!fromSteps(steps, grid).every((value, i) => Object.is(value, values[i]))) return undefined;
  const each = Math.min(stride, 3);
  return {
    grid,
    stride: each,
    changes: Uint32Array.from(steps, (count, i) => count - (i < each ? 0 : steps[i - each])),
  };
}

/** Undefined if they are not whole rotations. */
export function fromGrid(changes: Changes, grid: Grid, stride: number): Float32Array | undefined {
  if (grid === 'turns' && changes.length % 3 !== 0) return undefined;
  const steps = new Int32Array(changes);
  for (let i = stride; i < steps.length; i++) steps[i] += steps[i - stride];
  return fromSteps(steps, grid);
}
