import { bonesOf } from '../../systems/kinematics/bones.ts';
import { clockwise, invert, multiply, NO_TURN } from '../../systems/kinematics/quaternion.ts';
import { cumulativeOffsets } from '../../systems/kinematics/shaped-pose.ts';
import { checkNumber } from '../checks.ts';
import { requireJoint, type Shape } from './shape.ts';

/** Turns a bone and all below it, clockwise on screen. The root turns the whole puppet. The model stays as it is. */
export function bend({ model, offsets }: Shape, bone: string, radians: number): Shape {
  const bones = bonesOf(model.skeleton);
  const { parent } = bones[requireJoint(bones, 'bone', bone)];
  checkNumber('radians', radians);
  // An offset applies inside those above it, so the screen's axis is first taken into theirs.
  const above = parent < 0 ? NO_TURN : cumulativeOffsets(model.skeleton, offsets)[bones[parent].driver];
  const turn = multiply(invert(above), multiply(clockwise(radians), above));
  return { model, offsets: new Map(offsets).set(bone, multiply(turn, offsets.get(bone) ?? NO_TURN)) };
}
