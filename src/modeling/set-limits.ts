import type { JointLimits } from '../../components/values/skeleton.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { requireBone } from './require-bone.ts';
import type { Shape } from './shape.ts';

/** Says how far tracks may turn a bone, or with null frees it. The shaped rest always lies within the limits. */
export function setLimits(shape: Shape, bone: string, limits: JointLimits | null): Shape {
  const { model, offsets } = shape;
  const bones = bonesOf(model.skeleton);
  const { joint } = bones[requireBone(bones, bone)];
  if (limits !== null) {
    if (!Array.isArray(limits) || limits.length !== 2) throw badArgument('limits', 'must be [least, most] or null');
    checkNumber('limits[0]', limits[0], -Math.PI, 0);
    checkNumber('limits[1]', limits[1], 0, Math.PI);
  }
  const { limits: old, ...free } = model.skeleton[joint];
  if (old?.[0] === limits?.[0] && old?.[1] === limits?.[1]) return shape;
  const skeleton = model.skeleton.with(joint, limits ? { ...free, limits: [limits[0], limits[1]] } : free);
  return { model: { ...model, skeleton }, offsets };
}
