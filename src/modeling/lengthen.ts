import { bonesOf } from '../../systems/kinematics/bones.ts';
import { add, ORIGIN, scale, subtract } from '../../systems/kinematics/vector.ts';
import { checkNumber } from '../checks.ts';
import { MOST_FACTOR, remould, stretching } from './flesh/remould.ts';
import { wholeAround } from './limb-around.ts';
import { requireBone } from './require-bone.ts';
import type { Shape } from './shape.ts';

/** Stretches a bone from its start, or with `whole` each bone of its limb. What hangs below rides along. */
export function lengthen(shape: Shape, bone: string, factor: number, whole = false): Shape {
  const bones = bonesOf(shape.model.skeleton);
  const named = requireBone(bones, bone);
  checkNumber('factor', factor, 1 / MOST_FACTOR, MOST_FACTOR);
  if (factor === 1) return shape;
  const chosen = new Set(whole ? wholeAround(bones, named) : [named]);
  const shifts = bones.map(() => ORIGIN);
  for (const [other, { parent, position }] of bones.entries()) {
    if (chosen.has(other))
      shifts[other] = add(shifts[parent], scale(subtract(position, bones[parent].position), factor - 1));
    else if (parent >= 0) shifts[other] = shifts[parent];
  }
  return remould(shape, stretching(bones, shifts));
}
