// An imported mesh may have been bound in another pose than the rest pose, so its vertices are not where they show.
import { mat4, vec3 } from 'gl-matrix';
import type { Model, Part } from '../../../components/values/model.ts';
import type { Vec3 } from '../../../components/values/space.ts';
import { newMatrix, restMatrices } from '../../../systems/kinematics/rest-pose.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';

/** What each joint does to its skin at rest. Undefined if that is nothing, as in every drawn model. */
export function bindPosesUnlessStill({ skeleton, inverseBinds }: Model): mat4[] | undefined {
  const poses = restMatrices(skeleton).map((rest, joint) =>
    mat4.multiply(rest, rest, inverseBinds.subarray(16 * joint, 16 * joint + 16)),
  );
  const still = newMatrix();
  return poses.every((pose) => [...pose].every((value, k) => Math.abs(value - still[k]) < 1e-3)) ? undefined : poses;
}

/** Where a vertex shows at rest, and the matrix that takes it there. */
export function pointAtRest(part: Part, vertex: number, bindPoses: readonly mat4[]): { point: Vec3; matrix: mat4 } {
  const matrix = new Array<number>(16).fill(0);
  for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++)
    mat4.multiplyScalarAndAdd(matrix, matrix, bindPoses[part.joints[slot]], part.weights[slot]);
  return { point: vectorAt(vec3.transformMat4([0, 0, 0], vectorAt(part.positions, 3 * vertex), matrix), 0), matrix };
}
