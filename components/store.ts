// A component is an object of columns, indexed by entity. Each world makes its own, since ids repeat across worlds.

type Column = Float32Array | Float64Array | Int32Array | Uint8Array;
export type Store = Record<string, Column | unknown[]>;

/** Typed columns start this long, and grow with the world. */
export const FIRST_CAPACITY = 128;

export function floats(stride: number, ofEntityZero: readonly number[] = []): Float32Array {
  const column = new Float32Array(FIRST_CAPACITY * stride);
  column.set(ofEntityZero);
  return column;
}

export const doubles = (): Float64Array => new Float64Array(FIRST_CAPACITY);
export const integers = (): Int32Array => new Int32Array(FIRST_CAPACITY);
/** @alias */
export const entities = integers;
export const flags = (): Uint8Array => new Uint8Array(FIRST_CAPACITY);
/** A column of references to values. */
export const values = <T>(): T[] => [];

/** Stands for every empty list in a column, so that a tick finds its length in the cache. */
export const NONE: readonly never[] = [];

/** Systems must not keep a column from one tick to the next, since this replaces each typed one. */
export function growColumns(component: Store, from: number, to: number): void {
  for (const [name, column] of Object.entries(component)) {
    if (Array.isArray(column)) continue;
    const longer = new (column.constructor as new (length: number) => Column)((column.length / from) * to);
    longer.set(column);
    component[name] = longer;
  }
}

/** Lets go of the values that an entity pointed at. */
export function forgetEntity(component: Store, entity: number): void {
  for (const column of Object.values(component))
    if (Array.isArray(column) && entity < column.length) column[entity] = undefined;
}
