import {
  type Curve,
  type Interpolation,
  type Key,
  type KeyProperty,
  PROPERTIES,
} from '../../../components/values/curve.ts';
import { curveSampler } from '../../../systems/keys/sample-curve.ts';
import { checkFlag, checkOptions, checkSeconds } from '../../check-values.ts';
import { checkList } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { checkKey, inOrder, numbersOf, SAME_SECONDS } from './check-keys.ts';

export interface KeyOptions {
  /** Default: the stage's time. In any round of a loop it means that moment of every round. */
  time?: number;
  /** On to the next key. Default: as the key that it replaces or follows, or else `hermite`. */
  interpolation?: Interpolation;
  slopeIn?: readonly number[];
  slopeOut?: readonly number[];
}

/** The keys of one property, in the stage's time. It is there with or without keys. Each edit is one undo step. */
export interface KeyCurve {
  readonly property: KeyProperty;
  /** Which joint or morph. */
  readonly name: string | undefined;
  readonly keys: readonly Key[];
  /** Whether a colour goes round the hues. */
  readonly hsv: boolean;
  /** The names that the values of `paint` count. */
  readonly choices: readonly string[];
  /** A lone number may be a colour as 0xRRGGBB, or a joint's turn in radians. It replaces a key at the same time. */
  set(value: number | readonly number[] | string, options?: KeyOptions): void;
  /** It replaces a key that is at `to`. */
  move(time: number, to: number): void;
  remove(time: number): void;
  /** In any order. Of two at one time, the later in the list stays. */
  replace(keys: readonly Key[]): void;
  setHsv(hsv: boolean): void;
  /** Default: the stage's time. */
  valueAt(time?: number): readonly number[];
}

/** Where a curve is kept. All times are the stage's. */
export interface CurveHome {
  read(): Curve | undefined;
  /** A curve with no keys is to be dropped. */
  write(curve: Curve): void;
  now(): number;
  /** Where a key for this time is kept, and its time there: they differ in the later rounds of a loop. */
  at?(time: number): { home: CurveHome; time: number };
}

/** A path is followed at an even speed. */
const firstInterpolation = (property: KeyProperty): Interpolation =>
  property.endsWith('along') ? 'linear' : 'hermite';

export function keyCurve(property: KeyProperty, name: string | undefined, home: CurveHome): KeyCurve {
  const { read, write, now, at = (time) => ({ home, time }) } = home;
  const curve = (of = home): Curve => of.read() ?? { property, ...(name !== undefined && { name }), keys: [] };
  const setKeys = (of: CurveHome, keys: readonly Key[], more?: Partial<Curve>) =>
    of.write({ ...curve(of), ...more, keys: inOrder(keys) });
  /** Where the key at a time is kept, that key, and all others. */
  const pick = (time: number): [CurveHome, Key, readonly Key[]] => {
    checkSeconds('time', time);
    for (const of of [home, at(time).home]) {
      const { keys } = curve(of);
      const index = keys.findIndex((key) => Math.abs(key.time - time) < SAME_SECONDS);
      if (index >= 0) return [of, keys[index], keys.toSpliced(index, 1)];
    }
    throw new AniMeshError('gone', `There is no key at ${time} s`, { argument: 'time' });
  };
  return {
    property,
    name,
    get keys() {
      return curve().keys;
    },
    get hsv() {
      return curve().hsv ?? false;
    },
    get choices() {
      return curve().choices ?? [''];
    },
    set(value, options = {}) {
      checkOptions(options);
      const { time: asked = now(), slopeIn, slopeOut } = options;
      checkSeconds('time', asked);
      const { home: of, time } = at(asked);
      const { keys, choices: old = [''] } = curve(of);
      if ((typeof value === 'string') !== (property === 'paint'))
        throw badArgument('value', property === 'paint' ? "must be a paint's name" : 'must be a number or an array');
      const choices = typeof value === 'string' && !old.includes(value) ? [...old, value] : old;
      const before = keys.findLast((key) => !key.sub && key.time < time + SAME_SECONDS);
      const { interpolation = before?.interpolation ?? firstInterpolation(property) } = options;
      const numbers = typeof value === 'string' ? [choices.indexOf(value)] : numbersOf(property, value);
      const key = checkKey(property, { time, value: numbers, interpolation, slopeIn, slopeOut });
      setKeys(of, [...keys, key], property === 'paint' ? { choices } : {});
    },
    move(time, to) {
      checkSeconds('to', to);
      const [of, key, others] = pick(time);
      setKeys(of, [...others, { ...key, time: to }]);
    },
    remove(time) {
      const [of, , others] = pick(time);
      setKeys(of, others);
    },
    replace(keys) {
      checkList('keys', keys);
      if (keys.length > 0 || read())
        setKeys(
          home,
          keys.map((key, i) => checkKey(property, key, `keys[${i}].`)),
        );
    },
    setHsv(hsv) {
      checkFlag('hsv', hsv);
      if (PROPERTIES[property].kind !== 'colour' || !read())
        throw new AniMeshError('impossible', 'Only a colour that has keys can go through HSV');
      write({ ...curve(), hsv });
    },
    valueAt(time = now()) {
      checkSeconds('time', time);
      const shown = at(time);
      const present = shown.home.read();
      return present ? curveSampler(present)(shown.time) : PROPERTIES[property].rest;
    },
  };
}

export const sameTarget = (a: Pick<Curve, 'property' | 'name'>, b: Pick<Curve, 'property' | 'name'>): boolean =>
  a.property === b.property && a.name === b.name;

/** In the place of the one with its property and name. Without keys it only takes that one out. */
export function withCurve(curves: readonly Curve[], curve: Curve): Curve[] {
  const index = curves.findIndex((other) => sameTarget(other, curve));
  return curves.toSpliced(index < 0 ? curves.length : index, 1, ...(curve.keys.length > 0 ? [curve] : []));
}
