// AssemblyScript. The twins of `placeJoints`, `skinPuppet` and `skinVertices`. An affine matrix is three vectors, one for each row.
import {
  AFFINE,
  inverseBinds,
  localRotations,
  localScales,
  localTranslations,
  parents,
  QUATERNION,
  VECTOR,
  worlds,
} from './columns';
import { add, first, mul, second, storeThree, sub, sumOfProducts, sums, third, WORD } from './lanes';

/** A row of a product: `row` times the matrix whose rows are a, b and c. */
function rowTimes(row: v128, a: v128, b: v128, c: v128): v128 {
  const shift = v128.and(row, i32x4(0, 0, 0, -1));
  return add(sumOfProducts(first(row), a, second(row), b), add(mul(third(row), c), shift));
}

/** Writes the joints' world matrices, parents first, and their palette unless its address is 0. */
// biome-ignore format: a row for each matrix
export function placeJoints(joints: usize, count: usize, palette: usize): void {
  const parent = parents, rotation = localRotations, translation = localTranslations, scale = localScales;
  const world = worlds, inverseBind = inverseBinds;
  for (let i: usize = 0; i < count; i++) {
    const joint = <usize>load<u32>(joints + WORD * i);
    const turn = rotation + QUATERNION * joint;
    const q = v128.load(turn);
    const x = v128.load32_splat(turn), y = v128.load32_splat(turn, 4), z = v128.load32_splat(turn, 8);
    // The rows of a rotation's matrix are made of these three.
    const u = mul(f32x4.shuffle(q, q, 1, 0, 3, 3), f32x4(2, -2, -2, 0));
    const v = mul(f32x4.shuffle(q, q, 2, 3, 0, 0), f32x4(2, 2, -2, 0));
    const w = mul(f32x4.shuffle(q, q, 3, 2, 1, 1), f32x4(2, -2, 2, 0));
    const size = v128.load(scale + VECTOR * joint);
    const shift = translation + VECTOR * joint;
    const l0 = v128.load32_lane(shift, mul(sub(f32x4(1, 0, 0, 0), sumOfProducts(y, u, z, v)), size), 3);
    const l1 = v128.load32_lane(shift, mul(add(f32x4(0, 1, 0, 0), sumOfProducts(x, u, z, w)), size), 3, 4);
    const l2 = v128.load32_lane(shift, mul(add(f32x4(0, 0, 1, 0), sub(mul(x, v), mul(y, w))), size), 3, 8);

    const above = world + AFFINE * load<u32>(parent + WORD * joint);
    const w0 = rowTimes(v128.load(above), l0, l1, l2);
    const w1 = rowTimes(v128.load(above, 16), l0, l1, l2);
    const w2 = rowTimes(v128.load(above, 32), l0, l1, l2);
    const at = AFFINE * joint;
    v128.store(world + at, w0);
    v128.store(world + at, w1, 16);
    v128.store(world + at, w2, 32);
    if (!palette) continue;
    const b0 = v128.load(inverseBind + at), b1 = v128.load(inverseBind + at, 16), b2 = v128.load(inverseBind + at, 32);
    v128.store(palette + at, rowTimes(w0, b0, b1, b2));
    v128.store(palette + at, rowTimes(w1, b0, b1, b2), 16);
    v128.store(palette + at, rowTimes(w2, b0, b1, b2), 32);
  }
}

/** A vertex has four 16-bit indices into the puppet's `joints`, and four weights. `positions` may be `out`. */
// biome-ignore format: a row for each matrix
export function skinVertices(
  out: usize, positions: usize, indices: usize, weights: usize, count: usize, joints: usize, palette: usize,
): void {
  for (let i: usize = 0; i < count; i++) {
    const index = indices + 8 * i;
    const a = matrixOf(index, joints, palette), b = matrixOf(index + 2, joints, palette);
    const c = matrixOf(index + 4, joints, palette), d = matrixOf(index + 6, joints, palette);
    const weight = weights + 4 * WORD * i;
    const r0 = blendedRow(0, a, b, c, d, weight), r1 = blendedRow(16, a, b, c, d, weight), r2 = blendedRow(32, a, b, c, d, weight);
    const point = f32x4.replace_lane(v128.load(positions + VECTOR * i), 3, 1);
    const z = mul(r2, point);
    storeThree(out + VECTOR * i, sums(mul(r0, point), mul(r1, point), z, z));
  }
}

function matrixOf(index: usize, joints: usize, palette: usize): usize {
  return palette + AFFINE * load<u32>(joints + WORD * load<u16>(index));
}

/** One row of four matrices, mixed by the four floats at `weights`. */
export function blendedRow(row: usize, a: usize, b: usize, c: usize, d: usize, weights: usize): v128 {
  return add(
    sumOfProducts(v128.load32_splat(weights), v128.load(a + row), v128.load32_splat(weights, 4), v128.load(b + row)),
    sumOfProducts(
      v128.load32_splat(weights, 8),
      v128.load(c + row),
      v128.load32_splat(weights, 12),
      v128.load(d + row),
    ),
  );
}
