import { mat4 } from 'gl-matrix';
import type { Model, Part } from '../../components/values/model.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { forebears, heirs } from '../../systems/kinematics/lineage.ts';
import { newMatrix, restMatrices } from '../../systems/kinematics/rest-pose.ts';
import { addHolds, type Holds, withHolds } from './mesh/holds.ts';

/**
 * Moves a model onto an edited skeleton. The mesh stays as it is, and each weight passes to its joint's heir.
 * It works on the weights alone, so it serves imported meshes as well as drawn ones.
 */
export function reskeleton(
  model: Model,
  skeleton: Skeleton,
  adjust?: (holds: Holds, part: Part, vertex: number) => void,
): Model {
  const heirOf = heirs(model.skeleton, skeleton);
  const parts = model.parts.map((part) =>
    withHolds(part, (vertex) => {
      const holds = addHolds(new Map(), part, vertex, 1, heirOf);
      adjust?.(holds, part, vertex);
      return holds;
    }),
  );
  return { skeleton, parts, inverseBinds: carriedBinds(model, skeleton) };
}

/** Each joint moves its skin at rest as its forebear did, which for an imported mesh need not be not at all. */
function carriedBinds({ skeleton: before, inverseBinds }: Model, after: Skeleton): Float32Array {
  const [old, rest] = [restMatrices(before), restMatrices(after)];
  const binds = new Float32Array(16 * after.length);
  forebears(before, after).forEach((found, joint) => {
    const forebear = Math.max(0, found);
    const atRest = mat4.multiply(newMatrix(), old[forebear], inverseBinds.subarray(16 * forebear, 16 * forebear + 16));
    binds.set(mat4.multiply(atRest, mat4.invert(newMatrix(), rest[joint]) ?? newMatrix(), atRest), 16 * joint);
  });
  return binds;
}
