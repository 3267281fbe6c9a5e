// Diffusion over a sheet by linear finite elements: the cotangent Laplacian with lumped areas.
// It is solved directly, by a skyline Cholesky factorisation in reverse Cuthill-McKee order, which is short and
// makes each further right-hand side cheap.
import { turn } from '../plane/polyline.ts';
import { nextCorner } from '../plane/triangulate.ts';
import type { Sheet } from './sheet.ts';

export interface Laplacian {
  /** For each point: the area that it stands for, its neighbours, and how well each edge to them conducts. */
  readonly areas: Float64Array;
  readonly neighbours: readonly (readonly number[])[];
  readonly conductances: readonly (readonly number[])[];
}

/** Obtuse triangles would conduct backwards, and heights and weights could then go negative. */
const LEAST_CONDUCTANCE = 1e-3;

export function laplacianOf({ points, triangles }: Sheet): Laplacian {
  const areas = new Float64Array(points.length);
  const neighbours = points.map((): number[] => []);
  const conductances = points.map((): number[] => []);
  const link = (from: number, to: number, conductance: number) => {
    const known = neighbours[from].indexOf(to);
    if (known >= 0) conductances[from][known] += conductance;
    else conductances[from][neighbours[from].push(to) - 1] = conductance;
  };
  for (let corner = 0; corner < triangles.length; corner++) {
    const i = triangles[nextCorner(corner)];
    const k = triangles[nextCorner(nextCorner(corner))];
    const apex = points[triangles[corner]];
    const a = points[i];
    const b = points[k];
    const twiceArea = Math.abs(turn(apex, a, b));
    const cotangent = ((a[0] - apex[0]) * (b[0] - apex[0]) + (a[1] - apex[1]) * (b[1] - apex[1])) / twiceArea;
    areas[triangles[corner]] += twiceArea / 6;
    link(i, k, cotangent / 2);
    link(k, i, cotangent / 2);
  }
  return {
    areas,
    neighbours,
    conductances: conductances.map((row) => row.map((value) => Math.max(LEAST_CONDUCTANCE, value))),
  };
}

/**
 * A solver for the steady heat u where each point gains `sources` and loses `leaks` × u, besides what flows to its
 * neighbours. At least one point must leak.
 */
export function diffusionSolver(laplacian: Laplacian, leaks: Float64Array): (sources: Float64Array) => Float64Array {
  const { neighbours, conductances } = laplacian;
  const order = breadthFirst(neighbours, breadthFirst(neighbours, 0)[neighbours.length - 1]).reverse();
  const count = order.length;
  const rowOf = new Int32Array(count);
  for (let row = 0; row < count; row++) rowOf[order[row]] = row;

  // Row r holds the columns from first[r] to r, and column c of it lies at offset[r] + c.
  const first = new Int32Array(count);
  const offset = new Int32Array(count);
  let stored = 0;
  for (let row = 0; row < count; row++) {
    first[row] = neighbours[order[row]].reduce((least, other) => Math.min(least, rowOf[other]), row);
    offset[row] = stored - first[row];
    stored += row - first[row] + 1;
  }
  const factor = new Float64Array(stored);
  order.forEach((point, row) => {
    factor[offset[row] + row] = leaks[point];
    neighbours[point].forEach((other, k) => {
      factor[offset[row] + row] += conductances[point][k];
      if (rowOf[other] < row) factor[offset[row] + rowOf[other]] = -conductances[point][k];
    });
  });
  factorise(factor, first, offset);

  return (sources) => {
    const values = new Float64Array(count);
    for (let row = 0; row < count; row++) values[row] = sources[order[row]];
    substitute(factor, first, offset, values);
    const heat = new Float64Array(count);
    for (let row = 0; row < count; row++) heat[order[row]] = values[row];
    return heat;
  };
}

function breadthFirst(neighbours: Laplacian['neighbours'], start: number): number[] {
  const order = [start];
  const seen = new Uint8Array(neighbours.length).fill(1, start, start + 1);
  for (const point of order) {
    for (const other of neighbours[point]) {
      if (!seen[other]) order.push(other);
      seen[other] = 1;
    }
  }
  return order;
}

function factorise(factor: Float64Array, first: Int32Array, offset: Int32Array): void {
  for (let row = 0; row < first.length; row++) {
    const here = offset[row];
    for (let column = first[row]; column <= row; column++) {
      const there = offset[column];
      let rest = factor[here + column];
      for (let k = Math.max(first[row], first[column]); k < column; k++) rest -= factor[here + k] * factor[there + k];
      factor[here + column] = column < row ? rest / factor[there + column] : Math.sqrt(rest);
    }
  }
}

function substitute(factor: Float64Array, first: Int32Array, offset: Int32Array, values: Float64Array): void {
  for (let row = 0; row < first.length; row++) {
    const here = offset[row];
    let rest = values[row];
    for (let k = first[row]; k < row; k++) rest -= factor[here + k] * values[k];
    values[row] = rest / factor[here + row];
  }
  for (let row = first.length - 1; row >= 0; row--) {
    const here = offset[row];
    const value = values[row] / factor[here + row];
    values[row] = value;
    for (let k = first[row]; k < row; k++) values[k] -= factor[here + k] * value;
  }
}
