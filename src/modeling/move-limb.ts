import type { Vec3 } from '../../components/values/space.ts';
import { type Bone, bonesOf, subtree } from '../../systems/kinematics/bones.ts';
import { invert, rotate } from '../../systems/kinematics/quaternion.ts';
import { cumulativeOffsets } from '../../systems/kinematics/shaped-pose.ts';
import { length, ORIGIN } from '../../systems/kinematics/vector.ts';
import { checkPoint } from '../checks.ts';
import { remould, stretching } from './flesh/remould.ts';
import { requireBone } from './require-bone.ts';
import type { Shape } from './shape.ts';

/** The bone that stretches when a limb slides: the one above it, or its own first where the start must stay. */
export function stretchedBy(bones: readonly Bone[], bone: number): number {
  const start = bones[bone].parent;
  return start > 0 && bones[start].children.length === 1 ? start : bone;
}

/** Slides a bone, its start and all below it, by a step in the shaped rest pose. A fork or the root stays. */
export function moveLimb(shape: Shape, bone: string, by: Vec3): Shape {
  const { skeleton } = shape.model;
  const bones = bonesOf(skeleton);
  const top = stretchedBy(bones, requireBone(bones, bone));
  checkPoint('by', by, 3);
  if (length(by) === 0) return shape;
  const step = rotate(invert(cumulativeOffsets(skeleton, shape.offsets)[bones[top].driver]), by);
  const moving = new Set(subtree(bones, top));
  const shifts = bones.map((_, other) => (moving.has(other) ? step : ORIGIN));
  return remould(shape, stretching(bones, shifts));
}
