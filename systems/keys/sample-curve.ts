// A Hermite stretch is evaluated as a Bézier curve by de Casteljau's steps. For rotations each step is a slerp
// (Shoemake 1985), which about one axis is exactly the Hermite curve of the angle.
import type { Curve, PackedCurve } from '../../components/values/curve.ts';
import { copyFloats } from '../kinematics/packed.ts';
import { smoothstep } from '../kinematics/scalar.ts';
import { slerpInto } from '../kinematics/slerp.ts';
import { hsvToRgbAt } from './colour.ts';
import { packCurve } from './pack-curve.ts';

/** A clock that adds up ticks may fall this short of a key, and must still take its step. */
const ROUNDING_SECONDS = 1e-9;

/** Writes the curve's value at `out[o]`. It is short so that it is inlined: a number that crosses a call is garbage. */
export function sampleCurve(packed: PackedCurve, time: number, out: Float32Array, o: number): void {
  packed.time = time;
  writeValue(packed, out, o);
}

function writeValue(packed: PackedCurve, out: Float32Array, o: number): void {
  const { curve, rules, times, points, scratch, time } = packed;
  const width = rules.rest.length;
  let key = 0;
  for (let high = times.length - 1; key < high; ) {
    const middle = (key + high + 1) >> 1;
    if (times[middle] <= time + ROUNDING_SECONDS) key = middle;
    else high = middle - 1;
  }
  const at = 3 * width * key;
  const { interpolation } = curve.keys[key];
  if (time <= times[key] || key === times.length - 1 || interpolation === 'step' || rules.kind === 'choice')
    copyFloats(out, o, points, at, width);
  else {
    const share = (time - times[key]) / (times[key + 1] - times[key]);
    packed.share = interpolation === 'ease' ? smoothstep(0, 1, share) : share;
    if (interpolation === 'hermite') {
      for (let i = 0; i < 3; i++) between(packed, scratch, i * width, points, at + i * width, width);
      for (let i = 0; i < 2; i++) between(packed, scratch, i * width, scratch, i * width, width);
      between(packed, out, o, scratch, 0, width);
    } else between(packed, out, o, points, at, 3 * width);
  }
  if (curve.hsv) hsvToRgbAt(out, o);
  for (let k = o; k < o + width; k++) out[k] = Math.max(rules.least, Math.min(rules.most, out[k]));
}

/** Its `share` of the way from the value at `from[i]` to the one `step` further on. */
function between(
  { rules, share }: PackedCurve,
  out: Float32Array,
  o: number,
  from: Float32Array,
  i: number,
  step: number,
): void {
  if (rules.kind === 'rotation') slerpInto(out, o, from, i, from, i + step, share);
  else
    for (let k = 0; k < rules.rest.length; k++) out[o + k] = from[i + k] + share * (from[i + step + k] - from[i + k]);
}

/** For work on demand. */
export function curveSampler(curve: Curve): (time: number) => number[] {
  const packed = packCurve(curve);
  const value = new Float32Array(packed.rules.rest.length);
  return (time) => {
    sampleCurve(packed, time, value, 0);
    return [...value];
  };
}
