import { mat3, mat4, vec3 } from 'gl-matrix';
import type { Model } from '../../../components/values/model.ts';
import type { Vec3 } from '../../../components/values/space.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { newMatrix, restMatrices } from '../../../systems/kinematics/rest-pose.ts';
import { add, ORIGIN, subtract, vectorAt } from '../../../systems/kinematics/vector.ts';

/**
 * Moves each bone's joint at rest by its shift, and multiplies its radius by its growth, under a mesh that stays
 * where it is. Names, order and axes stay too, so tracks need no refitting.
 */
export function shiftJoints(model: Model, shifts: readonly Vec3[], growths: readonly number[] = []): Model {
  const boneAt: number[] = [];
  for (const [bone, { joint }] of bonesOf(model.skeleton).entries()) boneAt[joint] = bone;
  for (const [joint, { pivot, parent }] of model.skeleton.entries()) if (pivot) boneAt[joint] = boneAt[parent];

  const before = restMatrices(model.skeleton);
  const skeleton = model.skeleton.map((old, joint) => {
    const apart = subtract(shifts[boneAt[joint]], shifts[boneAt[old.parent]] ?? ORIGIN);
    const translation = add(old.translation, old.parent < 0 ? apart : intoAxes(before[old.parent], apart));
    return { ...old, translation, radius: old.radius * (growths[boneAt[joint]] ?? 1) };
  });
  const inverseBinds = model.inverseBinds.slice();
  restMatrices(skeleton).forEach((after, joint) => {
    const bind = inverseBinds.subarray(16 * joint, 16 * joint + 16);
    const back = mat4.multiply(newMatrix(), mat4.invert(after, after) ?? newMatrix(), before[joint]);
    mat4.multiply(bind, back, bind);
  });
  return { ...model, skeleton, inverseBinds };
}

/** The step that a matrix takes to `step`. One that flattens space has none, and then nothing moves. */
export function intoAxes(matrix: mat4, step: Vec3): Vec3 {
  const inverse = mat3.invert(new Array<number>(9), mat3.fromMat4(new Array<number>(9), matrix));
  return inverse ? vectorAt(vec3.transformMat3([0, 0, 0], step, inverse), 0) : ORIGIN;
}
