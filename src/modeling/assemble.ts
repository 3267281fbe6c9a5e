// Putting meshes on a skeleton that was cut from theirs, or merged of several.
import { mat4 } from 'gl-matrix';
import type { Model, Part } from '../../components/values/model.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { boneNamed, bonesOf } from '../../systems/kinematics/bones.ts';
import { newMatrix, restMatrices } from '../../systems/kinematics/rest-pose.ts';
import { addHolds, withHolds } from './mesh/holds.ts';

/** A model, and for each of its bones the name of the new bone that takes over its skin. */
export interface Donor {
  readonly model: Model;
  readonly heirs: readonly string[];
}

export function assemble(skeleton: Skeleton, ...donors: readonly Donor[]): Model {
  const bones = bonesOf(skeleton);
  const bindPoses: mat4[] = [];
  const parts = donors.flatMap(({ model, heirs }): Part[] => {
    const old = bonesOf(model.skeleton);
    const heirOf = model.skeleton.map(() => 0);
    const named = heirs.map((name) => bones[boneNamed(bones, name)]);
    // An imported tip or fork may hold skin of its own.
    for (const [b, { name, joint }] of old.entries())
      heirOf[joint] = name === heirs[b] && skeleton[named[b].joint].rigid ? named[b].joint : named[b].driver;
    for (const [b, { driver }] of old.entries()) if (b > 0) heirOf[driver] = named[b].driver;
    for (const [joint, pose] of bindPosesOf(model).entries()) bindPoses[heirOf[joint]] ??= pose;
    return model.parts.map((part) => withHolds(part, (vertex) => addHolds(new Map(), part, vertex, 1, heirOf)));
  });
  return { skeleton, parts, inverseBinds: inverseBindsFor(skeleton, bindPoses) };
}

/** What each joint does to its skin at rest. For an imported mesh that need not be nothing. */
export const bindPosesOf = ({ skeleton, inverseBinds }: Model): mat4[] =>
  restMatrices(skeleton).map((rest, joint) =>
    mat4.multiply(rest, rest, inverseBinds.subarray(16 * joint, 16 * joint + 16)),
  );

export const inverseBindsFor = (skeleton: Skeleton, bindPoses: readonly mat4[]): Float32Array =>
  Float32Array.from(
    restMatrices(skeleton).flatMap((rest, joint) => [
      ...mat4.multiply(rest, mat4.invert(newMatrix(), rest) ?? newMatrix(), bindPoses[joint] ?? newMatrix()),
    ]),
  );
