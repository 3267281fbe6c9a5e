// AssemblyScript. The twins of `stepFollowers` and `applySprings`, on the layouts `LINK` and `FOLLOWER`.
import { AFFINE, parents, QUATERNION, shapedRotations, turns, worlds } from './columns';
import { add, fourth, fourths, mul, second, sub, sumOfProducts, third, WORD } from './lanes';

/** In bytes. */
const LINK: usize = 16;
const FOLLOWER: usize = 48;
const NOW: usize = 0;
const OFFSET: usize = 16;
const TURN: usize = 32;
const GAIN: usize = 40;
const COSINE: usize = 44;

/** x, y and z of a joint's place. */
function placeOf(matrix: usize): v128 {
  return fourths(v128.load(matrix), v128.load(matrix, 16), v128.load(matrix, 32), f32x4.splat(0));
}

function cross(a: v128, b: v128): v128 {
  const turned = sub(mul(a, f32x4.shuffle(b, b, 1, 2, 0, 3)), mul(f32x4.shuffle(a, a, 1, 2, 0, 3), b));
  return f32x4.shuffle(turned, turned, 1, 2, 0, 3);
}

/** Of x, y and z. */
function dot(a: v128, b: v128): f32 {
  const products = mul(a, b);
  return f32x4.extract_lane(add(add(products, second(products)), third(products)), 0);
}

/** The share of its swing that a spring keeps in a tick is the first float of the memory. */
export function stepFollowers(links: usize, memory: usize, count: usize): void {
  const world = worlds;
  const kept = v128.load32_splat(0);
  for (let i: usize = 0; i < count; i++) {
    const at = memory + FOLLOWER * i;
    const now = placeOf(world + AFFINE * load<u32>(links + LINK * i));
    // Each is x and y of the last tick, and then of the one before.
    const places = v128.load(at, NOW);
    const offsets = v128.load(at, OFFSET);
    const push = sub(sub(now, places), sub(places, f32x4.shuffle(places, places, 2, 3, 2, 3)));
    const swing = mul(add(offsets, offsets), v128.load32_splat(at, COSINE));
    const offset = mul(kept, sub(sub(swing, mul(kept, f32x4.shuffle(offsets, offsets, 2, 3, 2, 3))), push));
    v128.store(at, f32x4.shuffle(now, places, 0, 1, 4, 5), NOW);
    v128.store(at, f32x4.shuffle(offset, offsets, 0, 1, 4, 5), OFFSET);
  }
}

/** The sine of half the most turn is the first float of the memory. */
export function applySprings(links: usize, memory: usize, count: usize): void {
  const world = worlds;
  const perMost: f32 = 1 / load<f32>(0);
  for (let i: usize = 1; i < count; i++) {
    const at = memory + FOLLOWER * i;
    const link = links + LINK * i;
    const bone = sub(placeOf(world + AFFINE * load<u32>(link)), placeOf(world + AFFINE * load<u32>(link, 4)));
    const across =
      f32x4.extract_lane(bone, 0) * load<f32>(at, OFFSET + 4) - f32x4.extract_lane(bone, 1) * load<f32>(at, OFFSET);
    const asked: f32 = 0.5 * load<f32>(at, GAIN) * across;
    const whole = sqrt<f32>(dot(bone, bone) + asked * perMost * (asked * perMost));
    const sine: f32 = whole > 0 ? asked / whole : 0;
    store<f32>(at, sine, TURN);
    store<f32>(at, sqrt<f32>(1 - sine * sine), TURN + 4);
  }
  // A loop of its own, so that the processor can work on several roots and quotients at once.
  for (let i: usize = 1; i < count; i++) {
    const own = memory + FOLLOWER * i + TURN;
    const above = memory + FOLLOWER * load<u32>(links + LINK * i, 12) + TURN;
    const driver = <usize>load<u32>(links + LINK * i, 8);
    const sine = load<f32>(own) * load<f32>(above, 4) - load<f32>(own, 4) * load<f32>(above);
    const cosine = load<f32>(own, 4) * load<f32>(above, 4) + load<f32>(own) * load<f32>(above);
    const axis = mul(viewAxisOf(driver), f32x4.splat(sine));
    const turn = v128.load(turns + QUATERNION * driver);
    const product = add(sumOfProducts(f32x4.splat(cosine), turn, fourth(turn), axis), cross(axis, turn));
    const w = cosine * f32x4.extract_lane(turn, 3) - dot(axis, turn);
    v128.store(turns + QUATERNION * driver, f32x4.replace_lane(product, 3, w));
  }
}

function viewAxisOf(joint: usize): v128 {
  const parent = <usize>load<u32>(parents + WORD * joint);
  const away = cross(v128.load(worlds + AFFINE * parent), v128.load(worlds + AFFINE * parent, 16));
  const length = sqrt<f32>(dot(away, away));
  if (length === 0) return f32x4(0, 0, 1, 0);
  const shaped = v128.load(shapedRotations + QUATERNION * parent);
  const twice = cross(add(shaped, shaped), away);
  return f32x4.div(add(add(away, mul(fourth(shaped), twice)), cross(shaped, twice)), f32x4.splat(length));
}
