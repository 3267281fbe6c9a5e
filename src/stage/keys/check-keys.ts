import {
  type Interpolation,
  type Key,
  type KeyProperty,
  PROPERTIES,
  type PropertyRules,
} from '../../../components/values/curve.ts';
import { rgbOf } from '../../../systems/keys/colour.ts';
import { clockwise } from '../../../systems/kinematics/quaternion.ts';
import { checkSeconds } from '../../check-values.ts';
import { checkList, checkNumber } from '../../checks.ts';
import { badArgument } from '../../errors.ts';

export const INTERPOLATIONS: readonly Interpolation[] = ['step', 'linear', 'ease', 'hermite'];
/** Keys that are nearer than this are at one time. */
export const SAME_SECONDS = 1e-4;
const STEEPEST = 1e9;

export function checkProperty(property: KeyProperty, owner: PropertyRules['owner'], name?: string): void {
  const known = Object.entries(PROPERTIES).flatMap(([each, rules]) => (rules.owner === owner ? [each] : []));
  if (!known.includes(property))
    throw badArgument('property', `must be one of ${known.join(', ')}, but is ${String(property)}`);
  if (PROPERTIES[property].named ? typeof name !== 'string' : name !== undefined)
    throw badArgument(
      'name',
      PROPERTIES[property].named ? `must say which ${property}` : `means nothing for ${property}`,
    );
}

/** A lone number is a colour as 0xRRGGBB, or a joint's turn in radians, clockwise. */
export function numbersOf(property: KeyProperty, value: number | readonly number[]): readonly number[] {
  if (typeof value !== 'number') return value;
  const { kind } = PROPERTIES[property];
  checkNumber('value', value, ...(kind === 'colour' ? [0, 0xffffff] : []));
  return kind === 'colour' ? rgbOf(value) : kind === 'rotation' ? clockwise(value) : [value];
}

function checkNumbers(
  argument: string,
  numbers: readonly number[],
  count: number,
  least: number,
  most: number,
): number[] {
  checkList(argument, numbers);
  if (numbers.length !== count) throw badArgument(argument, `must have ${count} ${count === 1 ? 'number' : 'numbers'}`);
  for (const number of numbers) checkNumber(argument, number, least, most);
  return [...numbers];
}

/** Returns a copy. `place` comes before the name of a field in a message. */
export function checkKey(property: KeyProperty, key: Key, place = ''): Key {
  const { kind, rest, least, most } = PROPERTIES[property];
  checkSeconds(`${place}time`, key?.time);
  const { time, interpolation, slopeIn, slopeOut, sub } = key;
  if (!INTERPOLATIONS.includes(interpolation))
    throw badArgument(`${place}interpolation`, `must be one of ${INTERPOLATIONS.join(', ')}`);
  const isRotation = kind === 'rotation';
  const value = checkNumbers(`${place}value`, key.value, rest.length, isRotation ? -2 : least, isRotation ? 2 : most);
  const size = isRotation ? Math.hypot(...value) : 1;
  if (Math.abs(size - 1) > 0.01) throw badArgument(`${place}value`, 'must be a unit quaternion');
  if (kind === 'choice' && !Number.isInteger(value[0])) throw badArgument(`${place}value`, 'must be a whole number');
  const slope = (name: string, numbers: readonly number[]) =>
    checkNumbers(place + name, numbers, isRotation ? 3 : rest.length, -STEEPEST, STEEPEST);
  return {
    time,
    value: value.map((number) => number / size),
    interpolation: kind === 'choice' ? 'step' : interpolation,
    ...(slopeIn && { slopeIn: slope('slopeIn', slopeIn) }),
    ...(slopeOut && { slopeOut: slope('slopeOut', slopeOut) }),
    ...(sub && { sub: true }),
  };
}

/** By time. Of two at one time, the later in the list stays. */
export function inOrder(keys: readonly Key[]): Key[] {
  const kept: { key: Key; index: number }[] = [];
  for (const entry of keys.map((key, index) => ({ key, index })).sort((a, b) => a.key.time - b.key.time)) {
    const last = kept.at(-1);
    if (!last || entry.key.time - last.key.time >= SAME_SECONDS) kept.push(entry);
    else if (entry.index > last.index) kept[kept.length - 1] = entry;
  }
  return kept.map(({ key }) => key);
}
