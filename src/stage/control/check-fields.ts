// Checks of plain data that may be anything. Each returns a copy, or throws with the path to the mistake.
import { AniMeshError } from '../../errors.ts';
import { LIMITS, mistake, quoted } from './limits.ts';

export type Check<T> = (value: unknown, path: string) => T;

export const tooLarge = (path: string, complaint: string): AniMeshError =>
  new AniMeshError('too-large', `${path}: ${complaint}`, { argument: path });

export const optional =
  <T>(check: Check<T>): Check<T | undefined> =>
  (value, path) =>
    value === undefined ? undefined : check(value, path);

export const flag: Check<boolean> = (value, path) => {
  if (typeof value !== 'boolean') throw mistake(path, 'must be true or false');
  return value;
};

export const number =
  (low: number = -LIMITS.number, high: number = LIMITS.number): Check<number> =>
  (value, path) => {
    if (typeof value !== 'number' || !Number.isFinite(value)) throw mistake(path, 'must be a finite number');
    if (value < low || value > high) throw mistake(path, `must be from ${low} to ${high}, but is ${value}`);
    return value;
  };

/** An object that is built from a file would lose a key of this name, or take it for its prototype. */
const RESERVED = ['__proto__', 'constructor', 'prototype'];

export const name: Check<string> = (value, path) => {
  if (typeof value !== 'string' || value === '') throw mistake(path, 'must be a name');
  if (value.length > LIMITS.letters)
    throw tooLarge(path, `has ${value.length} letters, and the limit is ${LIMITS.letters}`);
  if (RESERVED.includes(value)) throw mistake(path, `can't be named ${quoted(value)}`);
  return value;
};

export const oneOf =
  <const T extends string>(...choices: T[]): Check<T> =>
  (value, path) => {
    const choice = choices.find((each) => each === value);
    if (!choice) throw mistake(path, `must be one of ${choices.join(', ')}`);
    return choice;
  };

export const list =
  <T>(check: Check<T>, least: number, most: number): Check<T[]> =>
  (value, path) => {
    if (!Array.isArray(value)) throw mistake(path, 'must be an array');
    if (value.length < least) throw mistake(path, `must have at least ${least} ${least === 1 ? 'item' : 'items'}`);
    if (value.length > most) throw tooLarge(path, `has ${value.length} items, and the limit is ${most}`);
    return Array.from(value, (item, i) => check(item, `${path}[${i}]`));
  };

export const pair =
  <T>(check: Check<T>): Check<[T, T]> =>
  (value, path) => {
    if (!Array.isArray(value) || value.length !== 2) throw mistake(path, 'must be an array of two');
    return [check(value[0], `${path}[0]`), check(value[1], `${path}[1]`)];
  };

export const anObject: Check<Record<string, unknown>> = (value, path) => {
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw mistake(path, 'must be an object');
  return value as Record<string, unknown>;
};

/** A field that is not known is a slip of the pen, which would otherwise go unnoticed. */
export const fields =
  <T extends object>(checks: { [Key in keyof T]: Check<T[Key]> }): Check<T> =>
  (value, path) => {
    const given = anObject(value, path);
    const stranger = Object.keys(given).find((key) => !Object.hasOwn(checks, key));
    if (stranger !== undefined)
      throw mistake(path, `there is no field ${quoted(stranger)}, only ${Object.keys(checks).join(', ')}`);
    const checked = Object.entries<Check<unknown>>(checks).map(([key, check]) => [
      key,
      check(given[key], `${path}.${key}`),
    ]);
    return Object.fromEntries(checked.filter(([, field]) => field !== undefined));
  };

export const named =
  <T>(check: Check<T>): Check<Record<string, T>> =>
  (value, path) => {
    const entries = Object.entries(anObject(value, path));
    if (entries.length > LIMITS.named)
      throw tooLarge(path, `has ${entries.length} names, and the limit is ${LIMITS.named}`);
    return Object.fromEntries(entries.map(([key, item]) => [name(key, path), check(item, `${path}.${key}`)]));
  };

/** Throws at the first that an earlier one has. */
export function checkUnique(keys: readonly string[], pathOf: (index: number) => string, what: string): void {
  const twice = keys.findIndex((key, i) => keys.indexOf(key) < i);
  if (twice >= 0) throw mistake(pathOf(twice), `there is already ${what} ${keys[twice]}`);
}
