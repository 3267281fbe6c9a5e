import { type Curve, type Key, type PackedCurve, PROPERTIES } from '../../components/values/curve.ts';
import { fromRotationVector, multiply, quaternionAt } from '../kinematics/quaternion.ts';
import { scale, vectorAt } from '../kinematics/vector.ts';
import { hsvOf } from './colour.ts';
import { slopesOf } from './slopes.ts';

export function packCurve(curve: Curve): PackedCurve {
  const rules = PROPERTIES[curve.property];
  const keys = curve.hsv ? inHsv(curve.keys) : curve.keys;
  const slopes = slopesOf({ ...curve, keys });
  const onwards = (value: readonly number[], slope: readonly number[], seconds: number) =>
    rules.kind === 'rotation'
      ? multiply(fromRotationVector(scale(vectorAt(slope, 0), seconds)), quaternionAt(value, 0))
      : value.map((from, k) => from + slope[k] * seconds);
  const points = keys.flatMap(({ time, value }, i) => {
    const next = keys[i + 1];
    if (!next) return value;
    const third = (next.time - time) / 3;
    return [
      ...value,
      ...onwards(value, slopes[i].slopeOut, third),
      ...onwards(next.value, slopes[i + 1].slopeIn, -third),
    ];
  });
  return {
    curve,
    rules,
    times: Float64Array.from(keys, ({ time }) => time),
    points: new Float32Array(points),
    scratch: new Float32Array(12),
    time: 0,
    share: 0,
  };
}

/** Each hue lies the shorter way round from the one before. A grey takes a neighbour's, so a fade to white keeps its hue. */
function inHsv(keys: readonly Key[]): Key[] {
  const colours = keys.map(({ value }) => hsvOf(value));
  let last = colours.find(([hue]) => !Number.isNaN(hue))?.[0] ?? 0;
  return keys.map(({ time, interpolation }, i) => {
    const [hue, saturation, value] = colours[i];
    if (!Number.isNaN(hue)) last = hue - Math.round(hue - last);
    return { time, interpolation, value: [last, saturation, value] };
  });
}
