// A skeleton at rest, seen in stage space.
import { mat4 } from 'gl-matrix';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Quat } from '../../components/values/space.ts';
import { multiply } from './quaternion.ts';

/** Doubles, so that edit after edit does not wear the skeleton down. */
export const newMatrix = (): mat4 => mat4.identity(new Array<number>(16));

export function restMatrices(skeleton: Skeleton): mat4[] {
  const matrices: mat4[] = [];
  for (const { parent, rotation, translation, scale } of skeleton) {
    const local = mat4.fromRotationTranslationScale(newMatrix(), rotation, translation, scale);
    matrices.push(parent < 0 ? local : mat4.multiply(local, matrices[parent], local));
  }
  return matrices;
}

export function restRotations(skeleton: Skeleton): Quat[] {
  const rotations: Quat[] = [];
  for (const { parent, rotation } of skeleton)
    rotations.push(parent < 0 ? rotation : multiply(rotations[parent], rotation));
  return rotations;
}

/** The inverse bind matrices of a mesh that was bound to the skeleton at rest. */
export const inverseBindsAtRest = (skeleton: Skeleton): Float32Array =>
  new Float32Array(restMatrices(skeleton).flatMap((matrix) => Array.from(mat4.invert(matrix, matrix) ?? newMatrix())));
