// V8 puts a fraction on the heap when it goes into or out of a call that is not inlined, and whether one is depends on
// all its neighbours. So these, for code that runs in every tick, take their numbers from an array and leave them there.
// Constants may be passed: they are on the heap already.

type Floats = Float32Array;

/** Makes the vector at `o` unit, unless it has no length, and writes the length that it had after it, at `o + 3`. */
export function splitLength(out: Floats, o: number): void {
  const length = Math.sqrt(out[o] * out[o] + out[o + 1] * out[o + 1] + out[o + 2] * out[o + 2]);
  if (length > 0) for (let k = 0; k < 3; k++) out[o + k] *= 1 / length;
  out[o + 3] = length;
}

/** A unit axis and an angle → their quaternion. */
export function axisAngleToTurn(out: Floats, o: number): void {
  const sine = Math.sin(out[o + 3] / 2);
  for (let k = 0; k < 3; k++) out[o + k] *= sine;
  out[o + 3] = Math.cos(out[o + 3] / 2);
}

/** The angle at `o + 3` → the quaternion of so much about x, y or z. */
export function angleToTurn(out: Floats, o: number, axis: 0 | 1 | 2): void {
  out[o] = out[o + 1] = out[o + 2] = 0;
  out[o + axis] = 1;
  axisAngleToTurn(out, o);
}

export function normalizeTurn(out: Floats, o: number): void {
  let squares = 0;
  for (let k = 0; k < 4; k++) squares += out[o + k] * out[o + k];
  for (let k = 0; k < 4; k++) out[o + k] *= 1 / Math.sqrt(squares);
}

export function dotInto(out: Floats, o: number, a: Floats, i: number, b: Floats, j: number): void {
  out[o] = a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];
}

/** As `smoothstep`. */
export function smoothstepAt(out: Floats, o: number, low: number, high: number): void {
  const share = Math.max(0, Math.min(1, (out[o] - low) / (high - low)));
  out[o] = share * share * (3 - 2 * share);
}

/** As `wrapAngle`. */
export function wrapAngleAt(out: Floats, o: number): void {
  out[o] -= 2 * Math.PI * Math.round(out[o] / (2 * Math.PI));
}
