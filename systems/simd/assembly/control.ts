// AssemblyScript. The twin of `blendLeaf`.
import { add, gather, mul, scatter, storeThree, sub, sums, WORD } from './lanes';
import { givenShare, SHIFT, TURN } from './retarget';
import { mixFour } from './slerp';

const OPPOSED: f32 = 0.5;
const TINY: f32 = 1e-12;

/** Blends the pose `single` into `wanted`. Returns whether any two of their turns point nearly opposite ways. */
// biome-ignore format: a row for each four
export function blendLeaf(wanted: usize, single: usize, blank: usize, turns: usize, shifts: usize, floats: usize): bool {
  const weight = givenShare();
  const one = f32x4.splat(1);
  const end = TURN * turns;
  let isTorn = i32x4.splat(0);
  for (let i: usize = 0; i < end; i += 4 * TURN) {
    const j = min(i + TURN, end - TURN), k = min(i + 2 * TURN, end - TURN), l = min(i + 3 * TURN, end - TURN);
    const own = mul(weight, gather(single + i + 16, single + j + 16, single + k + 16, single + l + 16));
    const below = gather(wanted + i + 16, wanted + j + 16, wanted + k + 16, wanted + l + 16);
    scatter(wanted + i + 16, wanted + j + 16, wanted + k + 16, wanted + l + 16, add(below, own));
    const a0 = v128.load(wanted + i), a1 = v128.load(wanted + j), a2 = v128.load(wanted + k), a3 = v128.load(wanted + l);
    const b0 = v128.load(single + i), b1 = v128.load(single + j), b2 = v128.load(single + k), b3 = v128.load(single + l);
    const cosine = sums(mul(a0, b0), mul(a1, b1), mul(a2, b2), mul(a3, b3));
    const bothCount = f32x4.gt(mul(own, below), f32x4.splat(0));
    isTorn = v128.or(isTorn, v128.and(bothCount, f32x4.lt(f32x4.abs(cosine), f32x4.splat(OPPOSED))));
    const lead = sub(below, own);
    const across = mul(f32x4.splat(2), cosine);
    const reach = f32x4.sqrt(add(mul(lead, lead), mul(mul(across, across), mul(below, own))));
    const ofHeavier = add(add(f32x4.abs(lead), reach), f32x4.splat(TINY));
    const ofLighter = mul(across, f32x4.pmin(below, own));
    const isNew = f32x4.gt(own, below);
    const lighter = f32x4.div(ofLighter, ofHeavier);
    mixFour(
      wanted + i, wanted + j, wanted + k, wanted + l,
      a0, a1, a2, a3,
      b0, b1, b2, b3,
      v128.bitselect(lighter, one, isNew), v128.bitselect(one, lighter, isNew),
    );
  }
  let at = end;
  for (; at < end + SHIFT * shifts; at += SHIFT) {
    const own = load<f32>(0) * load<f32>(single + at, 12);
    if (own === 0) continue;
    const whole = load<f32>(wanted + at, 12) + own;
    const below = v128.load(wanted + at);
    storeThree(wanted + at, add(below, mul(sub(v128.load(single + at), below), f32x4.splat(own / whole))));
    store<f32>(wanted + at, whole, 12);
  }
  for (const last = at + WORD * floats; at < last; at += WORD)
    store<f32>(wanted + at, load<f32>(wanted + at) + load<f32>(0) * (load<f32>(single + at) - load<f32>(blank + at)));
  return v128.any_true(isTorn);
}
