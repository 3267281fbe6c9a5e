// AssemblyScript. The twin of `skinFlat`. The swell is the memory's first float.
import { AFFINE, VECTOR } from './columns';
import { add, mul, sub, sums, third, WORD } from './lanes';
import { blendedRow } from './skinning';

/** A file may have put any joint under a weight of 0. */
function matrixAt(slot: usize, joints: usize, weights: usize, palette: usize): usize {
  return palette + AFFINE * select<usize>(load<u16>(joints + 2 * slot), 0, load<f32>(weights + WORD * slot) !== 0);
}

function rotated(a: v128): v128 {
  return f32x4.shuffle(a, a, 1, 2, 0, 3);
}

// biome-ignore format: a row for each matrix
export function skinFlat(
  count: usize, joints: usize, weights: usize, normals: usize, vertices: usize, depths: usize, hands: usize,
  positions: usize, palette: usize,
): void {
  const swell = v128.load32_splat(0);
  for (let i: usize = 0; i < count; i++) {
    const a = matrixAt(4 * i, joints, weights, palette), b = matrixAt(4 * i + 1, joints, weights, palette);
    const c = matrixAt(4 * i + 2, joints, weights, palette), d = matrixAt(4 * i + 3, joints, weights, palette);
    const weight = weights + 4 * WORD * i;
    const r0 = blendedRow(0, a, b, c, d, weight), r1 = blendedRow(16, a, b, c, d, weight), r2 = blendedRow(32, a, b, c, d, weight);
    const point = f32x4.replace_lane(v128.load(positions + VECTOR * i), 3, 1);
    const normal = f32x4.replace_lane(v128.load(normals + VECTOR * i), 3, 0);
    const cross = rotated(sub(mul(r1, rotated(r2)), mul(rotated(r1), r2)));
    // x, y, z and the determinant.
    const moved = sums(mul(r0, point), mul(r1, point), mul(r2, point), f32x4.replace_lane(mul(r0, cross), 3, 0));
    const turned = sums(mul(r0, normal), mul(r1, normal), mul(r2, normal), f32x4.splat(0));
    const squares = mul(turned, turned);
    const length = f32x4.sqrt(add(add(squares, f32x4.shuffle(squares, squares, 1, 0, 3, 3)), third(squares)));
    v128.store64_lane(vertices + 2 * WORD * i, moved, 0);
    v128.store64_lane(vertices + 2 * WORD * (count + i), add(moved, f32x4.div(mul(swell, turned), f32x4.pmax(length, f32x4.splat(1e-30)))), 0);
    v128.store32_lane(depths + WORD * i, moved, 2);
    store<i8>(hands + i, f32x4.extract_lane(moved, 3) < 0 ? -1 : 1);
  }
}
