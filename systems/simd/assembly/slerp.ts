// AssemblyScript. Four slerps at once, as `slerpInto` makes one.
import { add, first, fourth, mul, second, sub, sumOfProducts, sums, third } from './lanes';

const NEARLY_PARALLEL: f32 = 0.995;
const NEGLIGIBLE: f32 = 1e-6;
/** Half a turn apart, each term is about half the last. The limit only ends the loop on a quaternion that is none. */
const MOST_TERMS: f32 = 24;

/**
 * `out` is four addresses, and `a` and `b` are four quaternions. The shares lie from 0 to 1. sin(tθ) / sin θ is summed
 * as a series in cos θ − 1.
 */
// biome-ignore format: a row for each four
export function slerpFour(
  out0: usize, out1: usize, out2: usize, out3: usize,
  a0: v128, a1: v128, a2: v128, a3: v128,
  b0: v128, b1: v128, b2: v128, b3: v128,
  share: v128,
): void {
  const one = f32x4.splat(1);
  const p0 = mul(a0, b0), p1 = mul(a1, b1), p2 = mul(a2, b2), p3 = mul(a3, b3);
  const cosine = sums(p0, p1, p2, p3);
  let ofA = sub(one, share);
  let ofB = share;
  const isFar = f32x4.lt(f32x4.abs(cosine), f32x4.splat(NEARLY_PARALLEL));
  if (v128.any_true(isFar)) {
    const gap = v128.and(sub(f32x4.abs(cosine), one), isFar);
    const squareA = mul(ofA, ofA), squareB = mul(ofB, ofB);
    let termA = ofA, termB = ofB;
    for (let i: f32 = 1; i < MOST_TERMS; i++) {
      const square = f32x4.splat(i * i);
      const step = mul(gap, f32x4.splat(1 / (i * (2 * i + 1))));
      termA = mul(termA, mul(sub(squareA, square), step));
      termB = mul(termB, mul(sub(squareB, square), step));
      ofA = add(ofA, termA);
      ofB = add(ofB, termB);
      if (!v128.any_true(f32x4.gt(add(termA, termB), f32x4.splat(NEGLIGIBLE)))) break;
    }
  }
  // A whole share gives `b` with its own sign, as a copy would.
  const isOpposed = v128.and(f32x4.lt(cosine, f32x4.splat(0)), f32x4.ne(share, one));
  mixFour(out0, out1, out2, out3, a0, a1, a2, a3, b0, b1, b2, b3, ofA, v128.xor(ofB, i32x4.shl(isOpposed, 31)));
}

/** Writes four weighted sums of two quaternions, each made unit. */
// biome-ignore format: a row for each four
export function mixFour(
  out0: usize, out1: usize, out2: usize, out3: usize,
  a0: v128, a1: v128, a2: v128, a3: v128,
  b0: v128, b1: v128, b2: v128, b3: v128,
  ofA: v128, ofB: v128,
): void {
  const q0 = sumOfProducts(a0, first(ofA), b0, first(ofB));
  const q1 = sumOfProducts(a1, second(ofA), b1, second(ofB));
  const q2 = sumOfProducts(a2, third(ofA), b2, third(ofB));
  const q3 = sumOfProducts(a3, fourth(ofA), b3, fourth(ofB));
  const unit = f32x4.div(f32x4.splat(1), f32x4.sqrt(sums(mul(q0, q0), mul(q1, q1), mul(q2, q2), mul(q3, q3))));
  v128.store(out0, mul(q0, first(unit)));
  v128.store(out1, mul(q1, second(unit)));
  v128.store(out2, mul(q2, third(unit)));
  v128.store(out3, mul(q3, fourth(unit)));
}
