// Blends of the quaternions inside flat arrays, each given as an array and an offset. The output may be an input.
import { TURN_STRIDE } from '../../components/values/packed.ts';
import { quaternionDot } from './packed.ts';

type Floats = Float32Array;

/** Closer than about 11°, a straight line is within a hundredth of a degree of the arc. */
const NEARLY_PARALLEL = 0.995;
const NEGLIGIBLE = 1e-8;

/** A number that crosses a call is boxed, which is garbage. So `slerpInto`, which is short enough to be inlined, hands it on here. */
const givenShare = new Float64Array(1);

/** Slerp on the shorter arc. A share below 0 or above 1 extrapolates. */
export function slerpInto(out: Floats, o: number, a: Floats, i: number, b: Floats, j: number, share: number): void {
  givenShare[0] = share;
  slerp(out, o, a, i, b, j);
}

/**
 * Writes what lies between two frames of a track's pose, at `a` and `b`, by the share in `scratch[0]`: first so many
 * floats of turns, and then plain floats up to `count`.
 */
export function mixFrames(
  out: Floats,
  o: number,
  frames: Floats,
  a: number,
  b: number,
  turnFloats: number,
  count: number,
  scratch: Floats,
): void {
  const share = scratch[0];
  givenShare[0] = share;
  let at = 0;
  for (; at < turnFloats; at += TURN_STRIDE) {
    slerp(out, o + at, frames, a + at, frames, b + at);
    out[o + at + 4] = frames[a + at + 4] + (frames[b + at + 4] - frames[a + at + 4]) * share;
  }
  for (; at < count; at++) out[o + at] = frames[a + at] + (frames[b + at] - frames[a + at]) * share;
}

function slerp(out: Floats, o: number, a: Floats, i: number, b: Floats, j: number): void {
  const cosine = quaternionDot(a, i, b, j);
  const gap = Math.abs(cosine) - 1;
  const share = givenShare[0];
  const rest = 1 - share;
  let ofA = rest;
  let ofB = share;
  if (gap < NEARLY_PARALLEL - 1 && share * rest < 0) {
    const angle = Math.acos(1 + gap);
    ofA = Math.sin(rest * angle);
    ofB = Math.sin(share * angle);
  } else if (gap < NEARLY_PARALLEL - 1)
    // The same as a series in the gap, at a third of the cost (Eberly, "A Fast and Accurate Algorithm for Computing SLERP", 2011).
    for (let n = 1, termA = rest, termB = share; termA + termB > NEGLIGIBLE; n++) {
      const step = gap / (n * (2 * n + 1));
      termA *= (rest * rest - n * n) * step;
      termB *= (share * share - n * n) * step;
      ofA += termA;
      ofB += termB;
    }
  if (cosine < 0) ofB = -ofB;
  const x = ofA * a[i] + ofB * b[j];
  const y = ofA * a[i + 1] + ofB * b[j + 1];
  const z = ofA * a[i + 2] + ofB * b[j + 2];
  const w = ofA * a[i + 3] + ofB * b[j + 3];
  const unit = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  out[o] = x * unit;
  out[o + 1] = y * unit;
  out[o + 2] = z * unit;
  out[o + 3] = w * unit;
}
