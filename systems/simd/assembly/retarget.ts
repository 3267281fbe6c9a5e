// AssemblyScript. The twin of `sampleFrames`.
import { add, gather, mul, scatter, sub, WORD } from './lanes';
import { slerpFour } from './slerp';

/** In bytes: a quaternion and its presence, and a vector and its presence. */
export const TURN: usize = 20;
export const SHIFT: usize = 16;

/** The first float of the memory. A number that crosses from JavaScript as an argument may be boxed, which is garbage. */
export function givenShare(): v128 {
  return v128.load32_splat(0);
}

/** Writes what lies between the frames `a` and `b`: so many turns, and then so many plain floats. */
// biome-ignore format: a row for each four
export function sampleFrames(out: usize, a: usize, b: usize, turns: usize, floats: usize): void {
  const share = givenShare();
  const end = TURN * turns;
  for (let i: usize = 0; i < end; i += 4 * TURN) {
    const j = min(i + TURN, end - TURN), k = min(i + 2 * TURN, end - TURN), l = min(i + 3 * TURN, end - TURN);
    slerpFour(
      out + i, out + j, out + k, out + l,
      v128.load(a + i), v128.load(a + j), v128.load(a + k), v128.load(a + l),
      v128.load(b + i), v128.load(b + j), v128.load(b + k), v128.load(b + l),
      share,
    );
    const from = gather(a + i + 16, a + j + 16, a + k + 16, a + l + 16);
    const to = gather(b + i + 16, b + j + 16, b + k + 16, b + l + 16);
    scatter(out + i + 16, out + j + 16, out + k + 16, out + l + 16, add(from, mul(sub(to, from), share)));
  }
  const last = end + WORD * floats;
  let at = end;
  for (; at + 4 * WORD <= last; at += 4 * WORD)
    v128.store(out + at, add(v128.load(a + at), mul(sub(v128.load(b + at), v128.load(a + at)), share)));
  for (; at < last; at += WORD)
    store<f32>(out + at, load<f32>(a + at) + (load<f32>(b + at) - load<f32>(a + at)) * load<f32>(0));
}
