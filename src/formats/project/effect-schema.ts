// What the manifest may hold of a track's effects.

import * as v from 'valibot';
import type {
  ConstrainEffect,
  Effect,
  EffectTarget,
  LoopEffect,
  MotionWarpEffect,
  PosedBone,
  SmoothEffect,
  TimeWarpEffect,
  WarpKey,
} from '../../../components/values/effect.ts';
import { MOST_EFFECTS, MOST_ITEMS } from '../../stage/effects/check-effect.ts';
import { AMOUNTS } from '../../stage/effects/kinds.ts';
import { type Fields, flag, number, size, vec3 } from './value-schemas.ts';

const stacked = <Kind extends Effect['kind']>(kind: Kind) => ({
  kind: v.literal(kind),
  amount: v.pipe(number, v.minValue(AMOUNTS[kind].least), v.maxValue(AMOUNTS[kind].most)),
  off: flag,
});
const listOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MOST_ITEMS));

const key = v.object({ from: size, to: size } satisfies Fields<WarpKey>);
const pose = v.object({ joint: v.string(), time: number, angle: number } satisfies Fields<PosedBone>);
const target = v.object({ joint: v.string(), from: number, to: number, position: vec3 } satisfies Fields<EffectTarget>);

const effect = v.variant('kind', [
  v.object(stacked('trim')),
  v.object(stacked('resample')),
  v.object({ ...stacked('smooth'), gains: v.optional(listOf(size)) } satisfies Fields<SmoothEffect>),
  v.object({ ...stacked('loop'), travel: v.boolean() } satisfies Fields<LoopEffect>),
  v.object({ ...stacked('timeWarp'), keys: listOf(key) } satisfies Fields<TimeWarpEffect>),
  v.object(stacked('exaggerate')),
  v.object({ ...stacked('motionWarp'), poses: listOf(pose) } satisfies Fields<MotionWarpEffect>),
  v.object({ ...stacked('constrain'), targets: listOf(target) } satisfies Fields<ConstrainEffect>),
  v.object(stacked('keepContacts')),
  v.object(stacked('plantFeet')),
]);

export const effects = v.pipe(v.array(effect), v.maxLength(MOST_EFFECTS));
