import type { Effect, EffectTarget, PosedBone, WarpKey } from '../../../components/values/effect.ts';
import type { Bone } from '../../../systems/kinematics/bones.ts';
import { checkFlag, checkSeconds } from '../../check-values.ts';
import { checkList, checkNumber, checkPoint } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { requireJoint } from '../../modeling/shape.ts';
import { AMOUNTS, EFFECT_KINDS } from './kinds.ts';

/** Only the kind is needed. */
export type EffectOptions = Effect extends infer Each
  ? Each extends Effect
    ? Pick<Each, 'kind'> & Partial<Each>
    : never
  : never;

export const MOST_EFFECTS = 32;
/** Of gains, keys, poses or targets in one effect. */
export const MOST_ITEMS = 256;

export function checkedItems<Item, Checked>(
  argument: string,
  items: readonly Item[],
  check: (argument: string, item: Item) => Checked,
  most = MOST_ITEMS,
): Checked[] {
  checkList(argument, items);
  if (items.length > most)
    throw new AniMeshError('too-large', `${argument} has ${items.length} entries, and the limit is ${most}`);
  return Array.from(items, (item, i) => check(`${argument}[${i}]`, item));
}

function checkedGain(argument: string, gain: number): number {
  checkNumber(argument, gain, 0, 10);
  return gain;
}

function checkedKeys(argument: string, keys: readonly WarpKey[]): WarpKey[] {
  let last = { from: 0, to: 0 };
  return checkedItems(argument, keys, (each, key) => {
    for (const side of ['from', 'to'] as const) {
      checkNumber(`${each}.${side}`, key?.[side]);
      if (key[side] <= last[side] || key[side] >= 1)
        throw badArgument(`${each}.${side}`, `must lie between ${last[side]} and 1, but is ${key[side]}`);
    }
    last = { from: key.from, to: key.to };
    return last;
  });
}

function checkedPose(argument: string, pose: PosedBone, bones: readonly Bone[]): PosedBone {
  requireJoint(bones, `${argument}.joint`, pose?.joint);
  checkSeconds(`${argument}.time`, pose.time);
  checkNumber(`${argument}.angle`, pose.angle);
  return { joint: pose.joint, time: pose.time, angle: pose.angle };
}

function checkedTarget(argument: string, target: EffectTarget, bones: readonly Bone[]): EffectTarget {
  requireJoint(bones, `${argument}.joint`, target?.joint);
  const { joint, from, to = from, position } = target;
  checkSeconds(`${argument}.from`, from);
  checkNumber(`${argument}.to`, to, from);
  checkPoint(`${argument}.position`, position, 3);
  return { joint, from, to, position: [position[0], position[1], position[2]] };
}

/** A copy, with what was left out filled in. */
export function checkedEffect(argument: string, request: EffectOptions, bones: readonly Bone[]): Effect {
  if (!EFFECT_KINDS.includes(request?.kind))
    throw badArgument(`${argument}.kind`, `must be one of ${EFFECT_KINDS.join(', ')}`);
  const { least, most, usual } = AMOUNTS[request.kind];
  const { amount = usual, off = false } = request;
  checkNumber(`${argument}.amount`, amount, least, most);
  checkFlag(`${argument}.off`, off);
  const common = { amount, ...(off && { off }) };
  switch (request.kind) {
    case 'smooth': {
      const gains = request.gains && checkedItems(`${argument}.gains`, request.gains, checkedGain, 12);
      return { kind: request.kind, ...common, ...(gains && { gains }) };
    }
    case 'loop':
      checkFlag(`${argument}.travel`, request.travel ?? false);
      return { kind: request.kind, ...common, travel: request.travel ?? false };
    case 'timeWarp':
      return { kind: request.kind, ...common, keys: checkedKeys(`${argument}.keys`, request.keys ?? []) };
    case 'motionWarp': {
      const poses = checkedItems(`${argument}.poses`, request.poses ?? [], (at, pose) => checkedPose(at, pose, bones));
      return { kind: request.kind, ...common, poses };
    }
    case 'constrain': {
      const check = (at: string, target: EffectTarget) => checkedTarget(at, target, bones);
      return {
        kind: request.kind,
        ...common,
        targets: checkedItems(`${argument}.targets`, request.targets ?? [], check),
      };
    }
    default:
      return { kind: request.kind, ...common };
  }
}
