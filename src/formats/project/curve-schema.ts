// What the manifest may hold of keys.
import * as v from 'valibot';
import { type Curve, type Key, type KeyProperty, PROPERTIES } from '../../../components/values/curve.ts';
import { AniMeshError } from '../../errors.ts';
import { checkKey, INTERPOLATIONS } from '../../stage/keys/check-keys.ts';
import { type Fields, flag, number } from './value-schemas.ts';

const numbers = v.array(number);
const key = v.object({
  time: number,
  value: numbers,
  interpolation: v.picklist(INTERPOLATIONS),
  slopeIn: v.optional(numbers),
  slopeOut: v.optional(numbers),
  sub: flag,
} satisfies Fields<Key>);

function faultOf({ property, name, keys, hsv }: Curve): string | undefined {
  if (Boolean(PROPERTIES[property].named) !== (name !== undefined)) return 'only joints, pins and morphs have a name';
  if (hsv && PROPERTIES[property].kind !== 'colour') return 'only a colour goes through HSV';
  if (keys.some(({ time }, i) => i > 0 && time <= keys[i - 1].time)) return "its keys' times do not rise";
  try {
    for (const [i, each] of keys.entries()) checkKey(property, each, `keys[${i}].`);
    return undefined;
  } catch (error) {
    if (error instanceof AniMeshError) return error.message;
    throw error;
  }
}

export const curves = v.array(
  v.pipe(
    v.object({
      property: v.picklist(Object.keys(PROPERTIES) as KeyProperty[]),
      name: v.optional(v.string()),
      keys: v.pipe(v.array(key), v.minLength(1)),
      hsv: flag,
      fold: v.optional(v.picklist([1, -1])),
      choices: v.optional(v.array(v.string())),
    } satisfies Fields<Curve>),
    v.check(
      (curve) => !faultOf(curve),
      ({ input }) => faultOf(input) ?? '',
    ),
  ),
);
