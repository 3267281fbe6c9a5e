// What the manifest may hold of a model and of a clip. Each `satisfies` fails to compile if a value gains a field that the file lacks.

import * as v from 'valibot';
import type { BvhLayout, Clip, JointChannels, MorphChannel } from '../../../components/values/clip.ts';
import type { MorphDriver } from '../../../components/values/driver.ts';
import type {
  Eye,
  InkStroke,
  Model,
  Morph,
  NamedPaint,
  Paint,
  Part,
  Patch,
  Picture,
} from '../../../components/values/model.ts';
import type { RestJoint } from '../../../components/values/skeleton.ts';
import { MOST_JOINTS } from '../../checks.ts';
import { MOST_FRAMES } from '../limits.ts';
import { type Grid, POWERS } from './grids.ts';
import { ARRAY_TYPES, type ArrayType, type NumberArray } from './planes.ts';

export type Fields<T> = Record<keyof T, v.GenericSchema>;

/** Single precision overflows soon after, once two such numbers are multiplied. */
export const LARGEST = 1e15;
export const number = v.pipe(v.number(), v.minValue(-LARGEST), v.maxValue(LARGEST));
export const size = v.pipe(number, v.minValue(0));
export const count = v.pipe(size, v.integer());
export const flag = v.optional(v.boolean());
export const vec2 = v.strictTuple([number, number]);
export const vec3 = v.strictTuple([number, number, number]);
export const quat = v.pipe(
  v.strictTuple([number, number, number, number]),
  v.check((parts) => Math.abs(Math.hypot(...parts) - 1) < 0.01, 'it is no rotation'),
);
const box = v.object({ left: number, top: number, right: number, bottom: number });
export const colour = v.pipe(size, v.maxValue(0xffffff));

export const driverFields = {
  measure: v.variant('kind', [
    v.object({ kind: v.literal('distance'), joints: v.strictTuple([v.string(), v.string()]) }),
    v.object({ kind: v.literal('bend'), joint: v.string() }),
  ]),
  from: number,
  to: number,
} satisfies Fields<MorphDriver>;
export const hasRange = <T extends Pick<MorphDriver, 'from' | 'to'>>() =>
  v.check(({ from, to }: T) => from !== to, 'its two ends must differ');

export interface ArrayReference {
  readonly array: number;
  readonly type: ArrayType;
  readonly stride: number;
  readonly grid?: Grid;
  readonly crc: number;
}
/** Gives the array, or says what is wrong with it. */
export type LoadArray = (reference: ArrayReference) => NumberArray | string;

const joint = v.object({
  name: v.string(),
  parent: v.pipe(v.number(), v.integer()),
  translation: vec3,
  rotation: quat,
  scale: vec3,
  pivot: v.boolean(),
  rigid: v.boolean(),
  radius: size,
  role: v.picklist(['body', 'leg', 'arm', 'head', 'tail']),
  limits: v.optional(vec2),
} satisfies Fields<RestJoint>);

const skeleton = v.pipe(
  v.array(joint),
  v.minLength(2),
  // Each joint may bring a pivot.
  v.maxLength(2 * MOST_JOINTS),
  v.check(
    (joints) => joints.every(({ parent }, i) => (i ? parent >= 0 && parent < i : parent === -1)),
    'its parents do not come first',
  ),
  v.check(
    (joints) => new Set(joints.map(({ name }) => name)).size === joints.length,
    'two of its joints have one name',
  ),
  v.check(
    (joints) =>
      joints.every(
        ({ pivot, parent }, i) =>
          !pivot || (i > 0 && !joints[parent]?.pivot && joints.some((other) => other.parent === i)),
      ),
    'a pivot turns no bone',
  ),
);

const bvh = v.object({
  up: v.picklist([0, 1, 2]),
  origin: vec3,
  scale: v.pipe(number, v.gtValue(0)),
  orders: v.array(v.pipe(v.string(), v.regex(/^([XYZ]{0,9}|end)$/))),
} satisfies Fields<BvhLayout>);

export function valueSchemas(load: LoadArray) {
  const arrayOf = <Type extends ArrayType>(type: Type) =>
    v.pipe(
      v.object({
        array: count,
        type: v.literal(type),
        stride: v.pipe(count, v.minValue(1), v.maxValue(16)),
        grid: v.optional(
          v.union([
            v.literal('turns'),
            v.pipe(v.number(), v.integer(), v.minValue(POWERS.least), v.maxValue(POWERS.most)),
          ]),
        ),
        crc: count,
      }),
      v.rawTransform(({ dataset, addIssue, NEVER }) => {
        const loaded = load(dataset.value as ArrayReference);
        if (loaded instanceof ARRAY_TYPES[type]) return loaded as InstanceType<(typeof ARRAY_TYPES)[Type]>;
        addIssue({ message: typeof loaded === 'string' ? loaded : 'the array is used as two types' });
        return NEVER;
      }),
    );
  const floats = arrayOf('f32');
  const picture = v.pipe(
    v.object({ width: count, height: count, data: arrayOf('u8'), box: v.optional(box) } satisfies Fields<Picture>),
    v.check(
      ({ width, height, data }) => data.length === 4 * width * height && data.length > 0,
      'it needs four bytes for each pixel',
    ),
  );
  const paint = v.object({
    fill: colour,
    picture: v.optional(picture),
    patches: v.array(v.object({ colour, rings: v.array(v.array(vec2)) } satisfies Fields<Patch>)),
    ink: v.array(
      v.pipe(
        v.object({ points: v.array(vec2), radii: v.array(size) } satisfies Fields<InkStroke>),
        v.check(({ points, radii }) => points.length === radii.length, 'it needs a radius for each point'),
      ),
    ),
    eyes: v.array(v.object({ centre: vec2, radius: size, angle: number } satisfies Fields<Eye>)),
    box,
    contour: size,
  } satisfies Fields<Paint>);
  const part = v.object({
    positions: floats,
    normals: floats,
    uvs: floats,
    indices: arrayOf('u32'),
    joints: arrayOf('u16'),
    weights: floats,
    paint,
    paints: v.optional(
      v.array(v.object({ name: v.pipe(v.string(), v.nonEmpty()), paint } satisfies Fields<NamedPaint>)),
    ),
    morphs: v.optional(
      v.array(
        v.object({
          name: v.string(),
          positions: floats,
          normals: floats,
          driver: v.optional(v.pipe(v.object(driverFields), hasRange())),
        } satisfies Fields<Morph>),
      ),
    ),
    rim: count,
    depth: number,
  } satisfies Fields<Part>);
  const channels = v.object({
    rotation: v.optional(floats),
    translation: v.optional(floats),
    scale: v.optional(floats),
    presence: v.optional(floats),
  } satisfies Fields<JointChannels>);
  return {
    picture,
    model: v.object({
      skeleton,
      inverseBinds: floats,
      parts: v.array(part),
      sketch: flag,
      mirrored: flag,
      prop: v.optional(v.picklist(['behind', 'front'])),
    } satisfies Fields<Model>),
    bytes: arrayOf('u8'),
    clip: v.object({
      name: v.string(),
      idle: flag,
      tracked: flag,
      starter: flag,
      cyclic: flag,
      keyed: flag,
      bvh: v.optional(bvh),
      fps: v.pipe(number, v.gtValue(0)),
      frameCount: v.pipe(count, v.minValue(1), v.maxValue(MOST_FRAMES + 1)),
      skeleton,
      channels: v.array(channels),
      morphs: v.optional(v.array(v.object({ name: v.string(), weights: floats } satisfies Fields<MorphChannel>))),
    } satisfies Fields<Clip>),
  };
}
