import { type Bone, subtree } from '../../systems/kinematics/bones.ts';

/** The bones of the limb that a bone is in, parents first. For a bone of the body: it and all that hangs from it. */
export function limbAround(bones: readonly Bone[], bone: number): number[] {
  let top = bone;
  while (bones[top].role !== 'body' && bones[top].parent > 0 && bones[bones[top].parent].role === bones[top].role)
    top = bones[top].parent;
  return subtree(bones, top);
}

/** The same, but for a bone of the body it is the whole body, without its limbs. */
export const wholeAround = (bones: readonly Bone[], bone: number): number[] =>
  bones[bone].role === 'body'
    ? bones.flatMap(({ role }, other) => (other > 0 && role === 'body' ? [other] : []))
    : limbAround(bones, bone);
