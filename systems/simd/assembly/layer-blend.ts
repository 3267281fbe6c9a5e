// AssemblyScript. The twins of `clearPose`, `blendTrack` and `poseJoints`.
import {
  localRotations,
  localTranslations,
  parents,
  QUATERNION,
  restTranslations,
  shapedRotations,
  shifts,
  turns,
  VECTOR,
} from './columns';
import {
  add,
  firsts,
  fourths,
  gather,
  itemAt,
  mul,
  seconds,
  storeThree,
  sub,
  sumOfProducts,
  thirds,
  WORD,
} from './lanes';
import { givenShare, SHIFT, TURN } from './retarget';
import { slerpFour } from './slerp';

export function clearPose(joints: usize, count: usize): void {
  const turn = turns;
  const shift = shifts;
  for (let i: usize = 0; i < count; i++) {
    const joint = <usize>load<u32>(joints + WORD * i);
    v128.store(turn + QUATERNION * joint, f32x4(0, 0, 0, 1));
    store<u64>(shift + VECTOR * joint, 0);
    store<u32>(shift + VECTOR * joint, 0, 8);
  }
}

/** `targets` lists the joint of each turn of the pose, and then of each shift. */
// biome-ignore format: a row for each four
export function blendTrack(pose: usize, targets: usize, turnCount: usize, shiftCount: usize): void {
  const weight = givenShare();
  const turn = turns;
  const last = pose + TURN * (turnCount - 1);
  for (let slot: usize = 0; slot < turnCount; slot += 4) {
    const i = pose + TURN * slot, j = min(i + TURN, last), k = min(i + 2 * TURN, last), l = min(i + 3 * TURN, last);
    const a = turn + QUATERNION * itemAt(targets, slot, turnCount);
    const b = turn + QUATERNION * itemAt(targets, slot + 1, turnCount);
    const c = turn + QUATERNION * itemAt(targets, slot + 2, turnCount);
    const d = turn + QUATERNION * itemAt(targets, slot + 3, turnCount);
    const share = mul(weight, gather(i + 16, j + 16, k + 16, l + 16));
    if (i32x4.all_true(f32x4.eq(share, f32x4.splat(1)))) {
      v128.store(a, v128.load(i));
      v128.store(b, v128.load(j));
      v128.store(c, v128.load(k));
      v128.store(d, v128.load(l));
    } else if (v128.any_true(share))
      slerpFour(
        a, b, c, d,
        v128.load(a), v128.load(b), v128.load(c), v128.load(d),
        v128.load(i), v128.load(j), v128.load(k), v128.load(l),
        share,
      );
  }
  const shift = shifts;
  for (let slot: usize = 0; slot < shiftCount; slot++) {
    const from = last + TURN + SHIFT * slot;
    const to = shift + VECTOR * load<u32>(targets + WORD * (turnCount + slot));
    const below = v128.load32_lane(to, v128.load64_zero(to), 2, 8);
    storeThree(to, add(below, mul(sub(v128.load(from), below), mul(weight, v128.load32_splat(from, 12)))));
  }
}

/** parent⁻¹ · turn · shaped, for four joints at a time. */
// biome-ignore format: a row for each four
export function poseJoints(joints: usize, count: usize): void {
  const turn = turns, shaped = shapedRotations, parent = parents, local = localRotations;
  for (let i: usize = 0; i < count; i += 4) {
    const a = QUATERNION * itemAt(joints, i, count), b = QUATERNION * itemAt(joints, i + 1, count);
    const c = QUATERNION * itemAt(joints, i + 2, count), d = QUATERNION * itemAt(joints, i + 3, count);

    const t0 = v128.load(turn + a), t1 = v128.load(turn + b), t2 = v128.load(turn + c), t3 = v128.load(turn + d);
    const tx = firsts(t0, t1, t2, t3), ty = seconds(t0, t1, t2, t3), tz = thirds(t0, t1, t2, t3), tw = fourths(t0, t1, t2, t3);
    const s0 = v128.load(shaped + a), s1 = v128.load(shaped + b), s2 = v128.load(shaped + c), s3 = v128.load(shaped + d);
    const sx = firsts(s0, s1, s2, s3), sy = seconds(s0, s1, s2, s3), sz = thirds(s0, s1, s2, s3), sw = fourths(s0, s1, s2, s3);
    const ux = add(sumOfProducts(tw, sx, tx, sw), cross(ty, tz, sy, sz));
    const uy = add(sumOfProducts(tw, sy, ty, sw), cross(tz, tx, sz, sx));
    const uz = add(sumOfProducts(tw, sz, tz, sw), cross(tx, ty, sx, sy));
    const uw = sub(cross(tw, tx, sx, sw), sumOfProducts(ty, sy, tz, sz));

    const p0 = ofParent(shaped, parent, a), p1 = ofParent(shaped, parent, b);
    const p2 = ofParent(shaped, parent, c), p3 = ofParent(shaped, parent, d);
    const px = firsts(p0, p1, p2, p3), py = seconds(p0, p1, p2, p3), pz = thirds(p0, p1, p2, p3), pw = fourths(p0, p1, p2, p3);
    const x = sub(cross(pw, px, uw, ux), cross(py, pz, uy, uz));
    const y = sub(cross(pw, py, uw, uy), cross(pz, px, uz, ux));
    const z = sub(cross(pw, pz, uw, uz), cross(px, py, ux, uy));
    const w = add(sumOfProducts(pw, uw, px, ux), sumOfProducts(py, uy, pz, uz));

    v128.store(local + a, firsts(x, y, z, w));
    v128.store(local + b, seconds(x, y, z, w));
    v128.store(local + c, thirds(x, y, z, w));
    v128.store(local + d, fourths(x, y, z, w));
  }
  const rest = restTranslations, shift = shifts, translation = localTranslations;
  for (let i: usize = 0; i < count; i++) {
    const at = VECTOR * load<u32>(joints + WORD * i);
    storeThree(translation + at, add(v128.load(rest + at), v128.load(shift + at)));
  }
}

/** Of the plane vectors (a, b) and (c, d). */
function cross(a: v128, b: v128, c: v128, d: v128): v128 {
  return sub(mul(a, d), mul(b, c));
}

/** `at` is the child's offset in a column of quaternions. */
function ofParent(column: usize, parent: usize, at: usize): v128 {
  return v128.load(column + QUATERNION * load<u32>(parent + at / (QUATERNION / WORD)));
}
