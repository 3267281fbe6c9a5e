// Rows of numbers in a ring, each with its time first. It doubles until it holds the seconds that are kept, and from
// then on the newest row takes the place of the oldest.
import type { Samples } from './recording.ts';

export interface Tape {
  readonly width: number;
  readonly keptSeconds: number;
  values: Float64Array;
  /** Rows are numbered from the first that was ever written, and `end` is the next. */
  first: number;
  end: number;
}

export const createTape = (width: number, keptSeconds: number): Tape => ({
  width,
  keptSeconds,
  values: new Float64Array(4 * width),
  first: 0,
  end: 0,
});

export const placeOf = ({ width, values }: Tape, row: number): number => (row * width) % values.length;
export const timeOf = (tape: Tape, row: number): number => tape.values[placeOf(tape, row)];

/** Returns the new row's place in `values`, which may be another array than before. */
export function addRow(tape: Tape, time: number): number {
  const { values, width } = tape;
  while (tape.first + 1 < tape.end && timeOf(tape, tape.first + 1) < time - tape.keptSeconds) tape.first++;
  if ((tape.end - tape.first) * width === values.length) {
    // Each row's new place is its old one in one half or the other.
    tape.values = new Float64Array(2 * values.length);
    for (const half of [0, values.length]) tape.values.set(values, half);
  }
  const at = placeOf(tape, tape.end++);
  tape.values[at] = time;
  return at;
}

/** The last row that is no later than this time, or else the first. */
export function rowAt(tape: Tape, time: number): number {
  let row = tape.first;
  while (row + 1 < tape.end && timeOf(tape, row + 1) <= time) row++;
  return row;
}

/** Fills `out` with `count` numbers of each row from `row` on. */
export function readRows<Out extends Float32Array | Float64Array>(
  tape: Tape,
  row: number,
  column: number,
  count: number,
  out: Out,
): Out {
  for (let i = 0; i < out.length; i++)
    out[i] = tape.values[placeOf(tape, row + Math.floor(i / count)) + column + (i % count)];
  return out;
}

/** What a tape holds from a time on, which becomes time 0. */
export function samplesOf<Name extends string>(tape: Tape, names: readonly Name[], since: number): Samples<Name> {
  const row = rowAt(tape, since);
  const column = (at: number) => readRows(tape, row, at, 1, new Float64Array(tape.end - row));
  const columns = Object.fromEntries(names.map((name, i) => [name, column(i + 1)]));
  return { ...columns, time: column(0).map((time) => time - since) } as Samples<Name>;
}
