import type { Role } from '../../components/values/skeleton.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { badArgument } from '../errors.ts';
import { limbAround } from './limb-around.ts';
import { requireBone } from './require-bone.ts';
import type { Shape } from './shape.ts';

const ROLES: readonly Role[] = ['body', 'leg', 'arm', 'head', 'tail'];

/** Gives a role to the whole limb that a bone is in. A bone of the body becomes a limb with all that hangs from it. */
export function setRole(shape: Shape, bone: string, role: Role): Shape {
  const { model, offsets } = shape;
  const bones = bonesOf(model.skeleton);
  const named = requireBone(bones, bone);
  if (!ROLES.includes(role)) throw badArgument('role', `must be one of ${ROLES.join(', ')}, but is ${String(role)}`);
  const limb = limbAround(bones, named).map((other) => bones[other]);
  if (role === 'body' ? bones[named].role === role : limb.every((other) => other.role === role)) return shape;
  const joints = new Set(
    limb.flatMap(({ joint, driver }) => (model.skeleton[driver].pivot ? [joint, driver] : [joint])),
  );
  const skeleton = model.skeleton.map((old, joint) => (joints.has(joint) ? { ...old, role } : old));
  return { model: { ...model, skeleton }, offsets };
}
