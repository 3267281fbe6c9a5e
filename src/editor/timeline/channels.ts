// A curve as lines that a person can read and drag: each is one number of its value, in everyday units.
import { type Key, type KeyProperty, PROPERTIES } from '../../../components/values/curve.ts';
import { slopesOf } from '../../../systems/keys/slopes.ts';
import { clockwise, multiply, quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { clamp, DEGREE, wrapAngle } from '../../../systems/kinematics/scalar.ts';

export interface Channel {
  readonly label: string;
  readonly unit: string;
  readonly colour: string;
  /** How much of it a small nudge is. */
  readonly step: number;
  /** A joint's angle is known only up to whole turns, and is read as near to `near` as it can be. */
  read(value: readonly number[], near?: number): number;
  write(value: readonly number[], wanted: number): number[];
  readSlope(slope: readonly number[]): number;
  writeSlope(slope: readonly number[], wanted: number): number[];
}

const COLOURS = ['#c93a26', '#2f8f4e', '#3a7bd5'];
const ANGLES: readonly KeyProperty[] = ['joint', 'turn', 'camera.tilt', 'camera.fov'];
const LENGTHS: readonly KeyProperty[] = ['position', 'pin', 'camera.position', 'light.position'];

export function channelsOf(property: KeyProperty): Channel[] {
  const { kind, rest, least, most } = PROPERTIES[property];
  return (kind === 'rotation' ? [2] : [...rest.keys()]).map((index): Channel => {
    const isHold = property === 'pin' && index === 2;
    const isPlain = kind === 'choice' || (LENGTHS.includes(property) && !isHold);
    const [unit, scale] = ANGLES.includes(property) ? ['°', 1 / DEGREE] : isPlain ? ['', 1] : ['%', 100];
    const names = kind === 'colour' ? ['Red', 'Green', 'Blue'] : ['Across', 'Down', isHold ? 'Hold' : 'Away'];
    const alone = kind === 'rotation' || rest.length === 1;
    const angleOf = (value: readonly number[]) => 2 * Math.atan2(value[2], value[3]);
    return {
      label: alone ? 'Value' : names[index],
      unit,
      colour: COLOURS[alone ? 2 : index],
      step: kind === 'choice' ? 1 : 5,
      read: (value, near = 0) =>
        kind === 'rotation' ? near + scale * wrapAngle(angleOf(value) - near / scale) : scale * value[index],
      write(value, wanted) {
        // What a bone does in depth stays as it is.
        if (kind === 'rotation')
          return [...multiply(clockwise(wanted / scale - angleOf(value)), quaternionAt(value, 0))];
        return value.with(index, clamp(wanted / scale, isHold ? 0 : least, isHold ? 1 : most));
      },
      readSlope: (slope) => scale * slope[index],
      writeSlope: (slope, wanted) => slope.with(index, wanted / scale),
    };
  });
}

/** Each key's number, with no leap of a whole turn between two. */
export function levelsOf(channel: Channel, keys: readonly Key[]): number[] {
  const levels: number[] = [];
  for (const { value } of keys) levels.push(channel.read(value, levels.at(-1)));
  return levels;
}

export type Side = 'slopeIn' | 'slopeOut';

/** The keys with one handle set. Unless the corner is `sharp`, the other follows, so that the curve stays smooth. */
export function withSlope(
  curve: { property: KeyProperty; keys: readonly Key[] },
  index: number,
  channel: Channel,
  side: Side,
  wanted: number,
  sharp: boolean,
): Key[] {
  const slopes = slopesOf(curve)[index];
  const set = (each: Side) => (each === side || !sharp ? channel.writeSlope(slopes[each], wanted) : slopes[each]);
  return curve.keys.with(index, { ...curve.keys[index], slopeIn: set('slopeIn'), slopeOut: set('slopeOut') });
}
