// A component is an object of columns, indexed by entity. Each world makes its own, since ids repeat across worlds.

type Column = Float32Array | Float64Array | Int32Array | Uint8Array;

/** Typed columns start this long, and double as the world grows. */
export const FIRST_CAPACITY = 256;

export const floats = (stride: number): Float32Array => new Float32Array(FIRST_CAPACITY * stride);
export const doubles = (): Float64Array => new Float64Array(FIRST_CAPACITY);
export const entities = (): Int32Array => new Int32Array(FIRST_CAPACITY);
export const flags = (): Uint8Array => new Uint8Array(FIRST_CAPACITY);
/** A column of references to values. */
export const values = <T>(): T[] => [];

/** Replaces each typed column by one twice as long. So systems must not keep a column from one tick to the next. */
export function doubleColumns(component: Record<string, Column | unknown[]>): void {
  for (const [name, column] of Object.entries(component)) {
    if (Array.isArray(column)) continue;
    const longer = new (column.constructor as new (length: number) => Column)(2 * column.length);
    longer.set(column);
    component[name] = longer;
  }
}

/** Lets go of the values that an entity pointed at. */
export function forgetEntity(component: Record<string, Column | unknown[]>, entity: number): void {
  for (const column of Object.values(component))
    if (Array.isArray(column) && entity < column.length) column[entity] = undefined;
}
