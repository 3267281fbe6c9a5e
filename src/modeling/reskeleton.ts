import { mat4 } from 'gl-matrix';
import type { Model, Part } from '../../components/values/model.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { forebears, heirs } from '../../systems/kinematics/lineage.ts';
import { newMatrix, restMatrices } from '../../systems/kinematics/rest-pose.ts';

/** The joints that hold a vertex, each with its weight. */
export type Holds = Map<number, number>;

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
  const parts = model.parts.map((part): Part => {
    const joints = new Uint16Array(part.joints.length);
    const weights = new Float32Array(part.weights.length);
    for (let at = 0; at < weights.length; at += 4) {
      const holds: Holds = new Map();
      for (let slot = at; slot < at + 4; slot++) {
        const heir = heirOf[part.joints[slot]];
        holds.set(heir, (holds.get(heir) ?? 0) + part.weights[slot]);
      }
      adjust?.(holds, part, at / 4);
      const strongest = [...holds]
        .filter(([, weight]) => weight > 0)
        .sort((a, b) => b[1] - a[1])
        .slice(0, 4);
      const total = strongest.reduce((sum, [, weight]) => sum + weight, 0);
      strongest.forEach(([joint, weight], slot) => {
        joints[at + slot] = joint;
        weights[at + slot] = weight / total;
      });
    }
    return { ...part, joints, weights };
  });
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
