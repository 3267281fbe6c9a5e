import type { Key } from '../../../components/values/curve.ts';
import { mix } from '../../../systems/kinematics/scalar.ts';

export type Sample = Pick<Key, 'time' | 'value'>;

const slopeBetween = (a: Sample, b: Sample): number[] =>
  a.value.map((value, k) => (b.value[k] - value) / (b.time - a.time));

/** The sample between two others that is furthest from their line, or from a cubic with these slopes at its ends. */
function furthest(samples: readonly Sample[], first: number, last: number, slopes?: readonly number[][]) {
  const [a, b] = [samples[first], samples[last]];
  const [seconds, straight] = [b.time - a.time, slopeBetween(a, b)];
  let [index, off] = [first, 0];
  for (let i = first + 1; i < last; i++) {
    const share = (samples[i].time - a.time) / seconds;
    const bulge = (k: number) =>
      slopes ? seconds * share * (1 - share) * mix(slopes[0][k] - straight[k], straight[k] - slopes[1][k], share) : 0;
    const gap = Math.hypot(
      ...samples[i].value.map((value, k) => value - mix(a.value[k], b.value[k], share) - bulge(k)),
    );
    if (gap > off) [index, off] = [i, gap];
  }
  return { index, off };
}

/**
 * Few keys that stay within a tolerance of all samples, by Douglas and Peucker's halving. Times must rise. They are
 * linear, or with `curved` a cubic where that fits better: a camera then keeps its speed through a key.
 */
export function sparseKeys(samples: readonly Sample[], tolerance: number, { curved = false } = {}): Key[] {
  const kept = new Map<number, Partial<Key>>();
  const keep = (index: number, fields: Partial<Key> = {}) => kept.set(index, { ...kept.get(index), ...fields });
  const spans = samples.length > 0 ? [[0, samples.length - 1]] : [];
  for (const [first, last] of spans) {
    keep(first);
    keep(last);
    if (last - first < 2) continue;
    const line = furthest(samples, first, last);
    const slopes = [first, last - 1].map((i) => slopeBetween(samples[i], samples[i + 1]));
    const curveOff = curved ? furthest(samples, first, last, slopes).off : Infinity;
    if (Math.min(line.off, curveOff) > tolerance) spans.push([first, line.index], [line.index, last]);
    else if (curveOff < line.off) {
      keep(first, { interpolation: 'hermite', slopeOut: slopes[0] });
      keep(last, { slopeIn: slopes[1] });
    }
  }
  return samples.flatMap((sample, i): Key[] =>
    kept.has(i) ? [{ ...sample, interpolation: 'linear', ...kept.get(i) }] : [],
  );
}
