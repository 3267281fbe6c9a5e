// An animation's channels as functions of time, in the file's own space.
import type { Animation, Node } from '@gltf-transform/core';
import { copyFloats, quaternionDot, scaleFloats } from '../../../../systems/kinematics/packed.ts';
import { clamp, mix } from '../../../../systems/kinematics/scalar.ts';
import { slerpInto } from '../../../../systems/kinematics/slerp.ts';
import { floatsOf } from './floats-of.ts';

export type Path = 'translation' | 'rotation' | 'scale' | 'weights';

export interface Curve {
  readonly node: Node;
  readonly path: Path;
  readonly interpolation: string;
  /** Floats in one value. */
  readonly width: number;
  readonly times: Float32Array;
  /** A spline has a tangent before each value and one after. */
  readonly values: Float32Array;
}

export interface Curves {
  readonly name: string;
  readonly seconds: number;
  /** Set once its keys have been resampled: the steps that they then have. */
  readonly steps?: number;
  /** Without those that never leave their node's own value. */
  readonly curves: readonly Curve[];
}

const WIDTHS: Record<string, number> = { translation: 3, rotation: 4, scale: 3 };
/** Exporters key every node, and round its values by about this share. */
const STILL = 2e-5;
/** A key that float32 has rounded to a hair after its frame still belongs to that frame. */
const HAIR = 1e-6;

export function curvesOf(animation: Animation, warn: (cause: string) => void): Curves {
  let seconds = 0;
  const curves = animation.listChannels().flatMap((channel, c): Curve[] => {
    const [node, path, sampler] = [channel.getTargetNode(), channel.getTargetPath(), channel.getSampler()];
    const [input, output] = [sampler?.getInput(), sampler?.getOutput()];
    if (!node || !path || !sampler || !input || !output) return [];
    const [times, values, interpolation] = [floatsOf(input), floatsOf(output), sampler.getInterpolation()];
    const width = values.length / times.length / (interpolation === 'CUBICSPLINE' ? 3 : 1);
    const fits = path === 'weights' ? Number.isInteger(width) && width > 0 : width === WIDTHS[path];
    if (!fits || times.some((time, i) => time < times[i - 1])) {
      warn(`channels[${c}] has keys that are out of order or don't fit its values, and is left out`);
      return [];
    }
    seconds = Math.max(seconds, times[times.length - 1]);
    const curve = { node, path: path as Path, interpolation, width, times, values };
    return isStill(curve) ? [] : [curve];
  });
  return { name: String(animation.getName()), seconds, curves };
}

export const restWeights = (node: Node): number[] =>
  node.getWeights().length > 0 ? node.getWeights() : (node.getMesh()?.getWeights() ?? []);

function isStill({ node, path, width, values, interpolation }: Curve): boolean {
  const own = { translation: node.getTranslation(), rotation: node.getRotation(), scale: node.getScale() };
  const rest = path === 'weights' ? restWeights(node) : own[path];
  const tolerance = STILL * Math.hypot(...rest);
  const isTangent = (i: number) => interpolation === 'CUBICSPLINE' && Math.floor(i / width) % 3 !== 1;
  return values.every((value, i) => Math.abs(value - (isTangent(i) ? 0 : (rest[i % width] ?? 0))) <= tolerance);
}

/** Writes the curve's value at `out[o]`. Outside its keys it holds its ends. */
export function sampleCurve(curve: Curve, seconds: number, out: Float32Array, o: number): void {
  const { times, values, width, interpolation, path } = curve;
  let [key, after] = [0, times.length];
  while (after - key > 1) {
    const middle = (key + after) >> 1;
    if (times[middle] <= seconds * (1 + HAIR)) key = middle;
    else after = middle;
  }
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const t = span > 0 && interpolation !== 'STEP' ? clamp((seconds - times[key]) / span, 0, 1) : 0;
  if (interpolation === 'CUBICSPLINE') {
    for (let k = 0; k < width; k++) {
      const [from, to] = [(3 * key + 1) * width + k, (3 * next + 1) * width + k];
      const pull = span * t * (1 - t) * ((1 - t) * values[from + width] - t * values[to - width]);
      out[o + k] = mix(values[from], values[to], t * t * (3 - 2 * t)) + pull;
    }
  } else if (t === 0) copyFloats(out, o, values, key * width, width);
  else if (path === 'rotation') slerpInto(out, o, values, 4 * key, values, 4 * next, t);
  else for (let k = 0; k < width; k++) out[o + k] = mix(values[key * width + k], values[next * width + k], t);

  if (path !== 'rotation') return;
  const length = Math.sqrt(quaternionDot(out, o, out, o));
  if (length > 0) scaleFloats(out, o, 4, 1 / length);
  else out.set([0, 0, 0, 1], o);
}
