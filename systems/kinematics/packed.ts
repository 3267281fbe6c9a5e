// Quaternions and vectors inside flat arrays, each given as an array and an offset. The output may be an input.

type Floats = Float32Array;

export function setNoTurn(out: Floats, o: number): void {
  out[o] = out[o + 1] = out[o + 2] = 0;
  out[o + 3] = 1;
}

export function copyFloats(out: Floats, o: number, a: Floats, i: number, count: number): void {
  for (let k = 0; k < count; k++) out[o + k] = a[i + k];
}

export function setAboutAxis(out: Floats, o: number, x: number, y: number, z: number, radians: number): void {
  const sine = Math.sin(radians / 2);
  out[o] = x * sine;
  out[o + 1] = y * sine;
  out[o + 2] = z * sine;
  out[o + 3] = Math.cos(radians / 2);
}

/** `signA` and `signB` are 1, or -1 for that factor's inverse. */
function product(
  out: Floats,
  o: number,
  a: Floats,
  i: number,
  signA: number,
  b: Floats,
  j: number,
  signB: number,
): void {
  const ax = a[i] * signA;
  const ay = a[i + 1] * signA;
  const az = a[i + 2] * signA;
  const aw = a[i + 3];
  const bx = b[j] * signB;
  const by = b[j + 1] * signB;
  const bz = b[j + 2] * signB;
  const bw = b[j + 3];
  out[o] = aw * bx + ax * bw + ay * bz - az * by;
  out[o + 1] = aw * by - ax * bz + ay * bw + az * bx;
  out[o + 2] = aw * bz + ax * by - ay * bx + az * bw;
  out[o + 3] = aw * bw - ax * bx - ay * by - az * bz;
}

/** a · b */
export function multiplyInto(out: Floats, o: number, a: Floats, i: number, b: Floats, j: number): void {
  product(out, o, a, i, 1, b, j, 1);
}

/** a⁻¹ · b: the turn from `a` to `b`, in the axes that `a` has turned. */
export function turnBetweenInto(out: Floats, o: number, a: Floats, i: number, b: Floats, j: number): void {
  product(out, o, a, i, -1, b, j, 1);
}

export const dotAt = (a: Floats, i: number, b: Floats, j: number): number =>
  a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];

export const quaternionDot = (a: Floats, i: number, b: Floats, j: number): number =>
  dotAt(a, i, b, j) + a[i + 3] * b[j + 3];

export function scaleFloats(out: Floats, o: number, count: number, factor: number): void {
  for (let k = 0; k < count; k++) out[o + k] *= factor;
}

export function subtractInto(out: Floats, o: number, a: Floats, i: number, b: Floats, j: number): void {
  for (let k = 0; k < 3; k++) out[o + k] = a[i + k] - b[j + k];
}

/** Makes a vector unit, unless it has no length. Returns the length that it had. */
export function normalizeAt(out: Floats, o: number): number {
  const length = Math.sqrt(dotAt(out, o, out, o));
  if (length > 0) scaleFloats(out, o, 3, 1 / length);
  return length;
}

export function crossInto(out: Floats, o: number, a: Floats, i: number, b: Floats, j: number): void {
  const x = a[i + 1] * b[j + 2] - a[i + 2] * b[j + 1];
  const y = a[i + 2] * b[j] - a[i] * b[j + 2];
  out[o + 2] = a[i] * b[j + 1] - a[i + 1] * b[j];
  out[o] = x;
  out[o + 1] = y;
}

/** Turns the vector `v` by `q`, or by its inverse if `sign` is -1. Applied to a quaternion's x, y, z, it changes its axes. */
export function rotateInto(out: Floats, o: number, q: Floats, i: number, v: Floats, j: number, sign = 1): void {
  const x = q[i] * sign;
  const y = q[i + 1] * sign;
  const z = q[i + 2] * sign;
  const w = q[i + 3];
  const tx = 2 * (y * v[j + 2] - z * v[j + 1]);
  const ty = 2 * (z * v[j] - x * v[j + 2]);
  const tz = 2 * (x * v[j + 1] - y * v[j]);
  out[o] = v[j] + w * tx + y * tz - z * ty;
  out[o + 1] = v[j + 1] + w * ty + z * tx - x * tz;
  out[o + 2] = v[j + 2] + w * tz + x * ty - y * tx;
}
