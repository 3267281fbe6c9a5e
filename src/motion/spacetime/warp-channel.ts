// The warp of one channel: a(t)θ(t) + b(t), written as θ + (a - 1)θ + b so that it also serves for rotations.
import type { Clip } from '../../../components/values/clip.ts';
import type { Quat, Vec3 } from '../../../components/values/space.ts';
import { quaternionDot } from '../../../systems/kinematics/packed.ts';
import {
  fromRotationVector,
  invert,
  multiply,
  quaternionAt,
  rotationVectorOf,
} from '../../../systems/kinematics/quaternion.ts';
import { clamp, range, smoothstep } from '../../../systems/kinematics/scalar.ts';
import { slerpInto } from '../../../systems/kinematics/slerp.ts';
import { add, dot, length, lerp, ORIGIN, scale, subtract, vectorAt } from '../../../systems/kinematics/vector.ts';
import { keyCurve } from './key-curve.ts';

/** What warping needs to know of a kind of value. */
export interface Space<Value extends readonly number[]> {
  readonly width: number;
  read(values: Float32Array, frame: number): Value;
  between(a: Value, b: Value, share: number): Value;
  moved(value: Value, by: Vec3): Value;
  gap(from: Value, to: Value): Vec3;
  /** θ: a value in a frame, measured from the middle of the channel's motion. */
  swingOf(values: Float32Array, cyclic: boolean): (value: Value, frame: number) => Vec3;
}

export const TURNS: Space<Quat> = {
  width: 4,
  read: (values, frame) => quaternionAt(values, 4 * frame),
  between(a, b, share) {
    const both = new Float32Array([...a, ...b]);
    slerpInto(both, 0, both, 0, both, 4, share);
    return quaternionAt(both, 0);
  },
  moved: (value, by) => multiply(fromRotationVector(by), value),
  gap: (from, to) => rotationVectorOf(multiply(to, invert(from))),
  swingOf(values) {
    const total = new Float32Array(4);
    for (let at = 0; at < values.length; at += 4) {
      const sign = quaternionDot(total, 0, values, at) < 0 ? -1 : 1;
      for (let k = 0; k < 4; k++) total[k] += sign * values[at + k];
    }
    const middle = quaternionAt(total, 0);
    return (value) => {
      // Opposite the middle θ changes sides, so there it is faded out.
      const swing = TURNS.gap(middle, value);
      return scale(swing, 1 - smoothstep(Math.PI / 2, Math.PI, length(swing)));
    };
  },
};

export const SHIFTS: Space<Vec3> = {
  width: 3,
  read: (values, frame) => vectorAt(values, 3 * frame),
  between: lerp,
  moved: add,
  gap: (from, to) => subtract(to, from),
  swingOf(values, cyclic) {
    const count = values.length / 3;
    // The travel of a cycle is no swing: scaled, it would open the seam.
    const travel = cyclic ? subtract(vectorAt(values, values.length - 3), vectorAt(values, 0)) : ORIGIN;
    const level = (value: Vec3, frame: number) => subtract(value, scale(travel, frame / (count - 1 || 1)));
    const total = range(count).reduce((sum, frame) => add(sum, level(vectorAt(values, 3 * frame), frame)), ORIGIN);
    return (value, frame) => subtract(level(value, frame), scale(total, 1 / count));
  },
};

export interface ChannelKey<Value> {
  /** It may lie between two frames. */
  readonly frame: number;
  /** Default: the channel's own. */
  readonly value: Value | undefined;
  readonly scale: number | undefined;
}

export interface Warp {
  readonly spread: number;
  readonly strength: number;
  readonly by: 'offset' | 'scale';
}

/** A scale that is worked out from a pose stays within this, as one near the middle of the swing has no bound. */
const MOST_SCALE = 4;
/** Playback draws a straight line between two frames. Each round takes up what that leaves of a key between them. */
const ROUNDS = 3;

/** Writes to `values`. The keys are in order, each at a time of its own. */
export function warpChannel<Value extends readonly number[]>(
  { fps, frameCount, cyclic = false }: Clip,
  space: Space<Value>,
  values: Float32Array,
  keys: readonly ChannelKey<Value>[],
  { spread, strength, by }: Warp,
): void {
  const swingAt = space.swingOf(values, cyclic);
  const own = (frame: number) => space.read(values, frame);
  const played = (valueAt: (frame: number) => Value, at: number) =>
    space.between(valueAt(Math.floor(at)), valueAt(Math.ceil(at)), at % 1);
  const order = range(keys.length);
  const curveOf = (amountOf: (key: number) => number) =>
    keyCurve(
      order.map((i) => ({ at: keys[i].frame, value: amountOf(i) })),
      Math.max(1, spread * fps),
      cyclic ? frameCount - 1 : 0,
    );

  const before = keys.map(({ frame }) => played(own, frame));
  const wanted = keys.map(({ value }, i) => value ?? before[i]);
  const swings = keys.map(({ frame }, i) => swingAt(before[i], frame));
  const gains = keys.map((key, i) => {
    if (key.scale !== undefined || by === 'offset') return (key.scale ?? 1) - 1;
    const along = dot(space.gap(before[i], wanted[i]), swings[i]) / (dot(swings[i], swings[i]) || 1);
    return clamp(along, -1, MOST_SCALE - 1);
  });
  const gainAt = curveOf((i) => gains[i]);
  const warpWith = (offsets: readonly Vec3[], share: number) => {
    const [x, y, z] = range(3).map((axis) => curveOf((i) => offsets[i][axis]));
    return (frame: number) => {
      const [value, gain] = [own(frame), share * gainAt(frame)];
      const scaled = gain === 0 ? value : space.moved(value, scale(swingAt(value, frame), gain));
      return space.moved(scaled, [share * x(frame), share * y(frame), share * z(frame)]);
    };
  };

  let offsets = order.map((i) => space.gap(space.moved(before[i], scale(swings[i], gains[i])), wanted[i]));
  for (let round = 0; round < ROUNDS; round++) {
    const warped = warpWith(offsets, 1);
    offsets = offsets.map((offset, i) => add(offset, space.gap(played(warped, keys[i].frame), wanted[i])));
  }
  const warped = warpWith(offsets, strength);
  for (let frame = 0; frame < frameCount; frame++) values.set(warped(frame), space.width * frame);
}
