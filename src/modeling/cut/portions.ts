// A skeleton between its cuts. A portion is named by the cut bone at its top, and the root's by 0.
import type { Vec3 } from '../../../components/values/space.ts';
import type { Bone } from '../../../systems/kinematics/bones.ts';
import { lerp } from '../../../systems/kinematics/vector.ts';

/** By bone: how far along it the cut lies. At 0 the whole bone goes with what is below it. */
export type Cuts = ReadonlyMap<number, number>;

/** A bone, or one side of a cut one. */
export interface Stretch {
  readonly bone: number;
  readonly portion: number;
  readonly from: Vec3;
  readonly to: Vec3;
}

/** For each joint, the portion that it lies in. */
export function portionsOf(bones: readonly Bone[], cuts: Cuts): number[] {
  const portions: number[] = [];
  for (const [bone, { parent }] of bones.entries())
    portions.push(bone === 0 || cuts.has(bone) ? bone : portions[parent]);
  return portions;
}

export const cutPoint = (bones: readonly Bone[], bone: number, fraction: number): Vec3 =>
  lerp(bones[bones[bone].parent].position, bones[bone].position, fraction);

export function stretchesOf(bones: readonly Bone[], cuts: Cuts): Stretch[] {
  const portions = portionsOf(bones, cuts);
  return bones.slice(1).flatMap(({ parent, position }, i) => {
    const [bone, fraction] = [i + 1, cuts.get(i + 1) ?? 0];
    const at = cutPoint(bones, bone, fraction);
    const below = { bone, portion: portions[bone], from: at, to: position };
    return fraction > 0 ? [{ bone, portion: portions[parent], from: bones[parent].position, to: at }, below] : [below];
  });
}
