import { bonesOf, subtree } from '../../systems/kinematics/bones.ts';
import { ORIGIN, scale, subtract } from '../../systems/kinematics/vector.ts';
import { checkNumber } from '../checks.ts';
import { MOST_FACTOR, type Push, remould } from './flesh/remould.ts';
import { requireBone } from './require-bone.ts';
import type { Shape } from './shape.ts';

/** Scales a bone and all below it about its start. */
export function scaleLimb(shape: Shape, bone: string, factor: number): Shape {
  const bones = bonesOf(shape.model.skeleton);
  const top = requireBone(bones, bone);
  checkNumber('factor', factor, 1 / MOST_FACTOR, MOST_FACTOR);
  if (factor === 1) return shape;
  const start = bones[bones[top].parent].position;
  const limb = new Set(subtree(bones, top));
  const push: Push = (point) => scale(subtract(point, start), factor - 1);
  return remould(shape, {
    shifts: bones.map(({ position }, other) => (limb.has(other) ? push(position) : ORIGIN)),
    pushes: bones.map((_, other) => (limb.has(other) ? push : undefined)),
    growths: bones.map((_, other) => (limb.has(other) ? factor : 1)),
  });
}
