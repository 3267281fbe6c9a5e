// Affine matrices inside flat arrays, as three rows of four.

export const AFFINE = 12;

/** a · b. The output must not be `b`. */
export function multiplyAffine(
  out: Float32Array,
  o: number,
  a: Float32Array,
  i: number,
  b: Float32Array,
  j: number,
): void {
  for (let row = 0; row < AFFINE; row += 4) {
    const x = a[i + row];
    const y = a[i + row + 1];
    const z = a[i + row + 2];
    out[o + row] = x * b[j] + y * b[j + 4] + z * b[j + 8];
    out[o + row + 1] = x * b[j + 1] + y * b[j + 5] + z * b[j + 9];
    out[o + row + 2] = x * b[j + 2] + y * b[j + 6] + z * b[j + 10];
    out[o + row + 3] = x * b[j + 3] + y * b[j + 7] + z * b[j + 11] + a[i + row + 3];
  }
}

/** Copies a column-major 4 × 4 matrix. */
export function affineFromColumns(out: Float32Array, o: number, matrices: ArrayLike<number>, at: number): void {
  for (let k = 0; k < AFFINE; k++) out[o + k] = matrices[at + 4 * (k % 4) + Math.floor(k / 4)];
}
