// AssemblyScript. A vector holds four floats: one quaternion or matrix row, or one component of four quaternions.

/** Entities are 32-bit, and so are floats. */
export const WORD: usize = 4;

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** a · b + c · d */
export function sumOfProducts(a: v128, b: v128, c: v128, d: v128): v128 {
  return add(mul(a, b), mul(c, d));
}

// Processors have one instruction for each of these four shuffles, and the compiler merges the repeated ones.

function lows(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 4, 1, 5);
}

function highs(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 6, 3, 7);
}

function firstHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 1, 4, 5);
}

function secondHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 3, 6, 7);
}

// The x of four vectors, their y, and so on. The same four calls turn components back into vectors.

export function firsts(a: v128, b: v128, c: v128, d: v128): v128 {
  return firstHalves(lows(a, b), lows(c, d));
}

export function seconds(a: v128, b: v128, c: v128, d: v128): v128 {
  return secondHalves(lows(a, b), lows(c, d));
}

export function thirds(a: v128, b: v128, c: v128, d: v128): v128 {
  return firstHalves(highs(a, b), highs(c, d));
}

export function fourths(a: v128, b: v128, c: v128, d: v128): v128 {
  return secondHalves(highs(a, b), highs(c, d));
}

/** The sum of each vector's four floats. */
export function sums(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = add(lows(a, b), highs(a, b));
  const cd = add(lows(c, d), highs(c, d));
  return add(firstHalves(ab, cd), secondHalves(ab, cd));
}

// One float of a vector, four times.

export function first(a: v128): v128 {
  return f32x4.shuffle(a, a, 0, 0, 0, 0);
}

export function second(a: v128): v128 {
  return f32x4.shuffle(a, a, 1, 1, 1, 1);
}

export function third(a: v128): v128 {
  return f32x4.shuffle(a, a, 2, 2, 2, 2);
}

export function fourth(a: v128): v128 {
  return f32x4.shuffle(a, a, 3, 3, 3, 3);
}

/** One float from each of four addresses. */
export function gather(a: usize, b: usize, c: usize, d: usize): v128 {
  return firsts(v128.load32_zero(a), v128.load32_zero(b), v128.load32_zero(c), v128.load32_zero(d));
}

export function scatter(a: usize, b: usize, c: usize, d: usize, values: v128): void {
  v128.store32_lane(a, values, 0);
  v128.store32_lane(b, values, 1);
  v128.store32_lane(c, values, 2);
  v128.store32_lane(d, values, 3);
}

/** The fourth float belongs to the next entity. */
export function storeThree(to: usize, vector: v128): void {
  v128.store64_lane(to, vector, 0);
  v128.store32_lane(to, vector, 2, 8);
}

/** Past the end of a list its last item repeats, so a last group of under four needs no loop of its own. */
export function itemAt(list: usize, index: usize, count: usize): usize {
  return load<u32>(list + WORD * min(index, count - 1));
}
