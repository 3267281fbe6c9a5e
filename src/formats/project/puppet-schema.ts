// What the manifest may hold of a puppet and its tracks.

import * as v from 'valibot';
import type {
  Binding,
  ChainBinding,
  FlatReading,
  SpatialReading,
  Travel,
  TwinJoint,
} from '../../../components/values/binding.ts';
import type { Clip } from '../../../components/values/clip.ts';
import type { Dynamics } from '../../../components/values/dynamics.ts';
import type { Mapping } from '../../../components/values/mapping.ts';
import type { Model } from '../../../components/values/model.ts';
import type { MappingOptions, PuppetState, TrackState, Trim } from '../../../components/values/puppet-state.ts';
import { controllerSchema } from './controller-schema.ts';
import { curves } from './curve-schema.ts';
import { effects } from './effect-schema.ts';
import { path } from './path-schema.ts';
import { motionEvents } from './sound-schema.ts';
import { count, driverFields, type Fields, flag, hasRange, number, quat, size, vec3 } from './value-schemas.ts';

const numbers = v.array(number);
const maybe = v.optional(number);
const share = v.pipe(size, v.maxValue(1));
const ends = v.strictTuple([v.string(), v.string()]);

const chain = v.object({
  source: v.pipe(v.array(count), v.minLength(2)),
  sourceLengths: numbers,
  reading: v.variant('kind', [
    v.object({ kind: v.literal('spatial'), base: count } satisfies Fields<SpatialReading>),
    v.object({ kind: v.literal('flat'), neutral: numbers, spill: number } satisfies Fields<FlatReading>),
  ]),
  frame: quat,
  target: v.array(v.string()),
  samples: v.array(size),
  share: v.optional(v.object({ samples: v.array(size), lengths: numbers })),
  curl: number,
  strength: number,
  mirror: flag,
  reverse: flag,
  phase: maybe,
  bias: number,
  handedOn: flag,
  ridesOn: v.optional(v.object({ chain: count, sample: size })),
} satisfies Fields<ChainBinding>);

const travel = v.object({
  source: count,
  ruler: count,
  reach: number,
  start: vec3,
  frame: quat,
  sideways: v.boolean(),
  // JSON has null for infinity.
  fadeSeconds: v.pipe(
    v.nullable(v.pipe(number, v.gtValue(0))),
    v.transform((seconds) => seconds ?? Infinity),
  ),
} satisfies Fields<Travel>);

const binding = v.object({
  neutral: v.array(quat),
  chains: v.array(chain),
  twins: v.array(
    v.object({ target: v.string(), source: count, formerly: v.optional(v.string()) } satisfies Fields<TwinJoint>),
  ),
  twinScale: number,
  twinFrame: v.optional(quat),
  twinBase: v.optional(count),
  travel: v.optional(travel),
  across: v.optional(v.strictTuple([count, count])),
  firstFrame: count,
} satisfies Fields<Binding>);

const pair = v.object({
  from: ends,
  to: ends,
  mirror: flag,
  reverse: flag,
  strength: maybe,
  curl: maybe,
  phase: maybe,
} satisfies Fields<Mapping[number]>);
const request = v.object({
  mapping: v.optional(v.array(pair)),
  curl: maybe,
  flat: flag,
  travel: flag,
} satisfies Fields<MappingOptions>);

const oneOf = <T>(items: readonly T[], what: string) =>
  v.pipe(
    count,
    v.maxValue(items.length - 1, `there is no such ${what}`),
    v.transform((index) => items[index]),
  );

export function puppetSchema(models: readonly Model[], clips: readonly Clip[]) {
  const track = v.object({
    id: count,
    clip: oneOf(clips, 'clip'),
    recorded: v.optional(oneOf(clips, 'clip')),
    effects: v.optional(effects),
    request,
    binding,
    start: number,
    speed: number,
    weight: number,
    loop: v.boolean(),
    take: flag,
    muted: flag,
    solo: flag,
    additive: flag,
    mask: v.optional(v.array(v.string())),
    trim: v.optional(v.object({ from: maybe, to: maybe } satisfies Fields<Trim>)),
    curves: v.optional(curves),
    path: v.optional(path),
    seam: size,
    axes: v.optional(quat),
    reach: maybe,
    drivers: v.optional(v.array(v.pipe(v.object({ ...driverFields, morph: v.string() }), hasRange()))),
    mix: v.optional(v.lazy((): v.GenericSchema<unknown, PuppetState> => v.object(state))),
  } satisfies Fields<TrackState>);
  const state = {
    model: oneOf(models, 'model'),
    offsets: v.pipe(
      v.array(v.strictTuple([v.string(), quat])),
      v.transform((entries) => new Map(entries)),
    ),
    tracks: v.array(track),
    attachment: v.optional(v.object({ carrier: count, joint: v.string(), anchor: vec3, turn: quat })),
    dynamics: v.optional(v.object({ spring: share, squash: share } satisfies Fields<Dynamics>)),
    motionEvents,
    controller: v.optional(controllerSchema(oneOf(clips, 'clip'))),
  } satisfies Fields<PuppetState>;
  return v.object({ id: v.pipe(count, v.minValue(1)), ...state });
}
