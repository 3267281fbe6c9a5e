// How the joints of a skeleton before and after an edit answer to each other. Joints keep their names through every
// edit, so the names tell it all, whatever the edit was and whichever way the history is moving.
import type { Skeleton } from '../../components/values/skeleton.ts';
import { type Bone, bonesOf } from './bones.ts';

const byName = (bones: readonly Bone[]) => new Map(bones.map((bone) => [bone.name, bone]));

/** For each joint of `after`, the joint of `before` whose turn it takes over, or -1. A split bone's halves share one. */
export function forebears(before: Skeleton, after: Skeleton): number[] {
  const oldBones = bonesOf(before);
  const old = byName(oldBones);
  const bones = bonesOf(after);
  const found = after.map(() => -1);
  const oldDriver = ({ name, children }: Bone): number =>
    old.get(name)?.driver ?? (children.length === 1 ? oldDriver(bones[children[0]]) : -1);
  for (const bone of bones) found[bone.joint] = old.get(bone.name)?.joint ?? -1;
  for (const bone of bones.slice(1).reverse()) if (oldDriver(bone) >= 0) found[bone.driver] = oldDriver(bone);
  // Bones at a rigid fork share a turn. Those that hung there before keep theirs.
  for (const { name, parent, driver } of bones.slice(1)) {
    const was = old.get(name);
    if (was && oldBones[was.parent]?.name === bones[parent].name) found[driver] = was.driver;
  }
  if (!after[0].rigid) found[0] = 0;
  return found;
}

/** For each joint of `before`, the joint of `after` that holds its skin. */
export function heirs(before: Skeleton, after: Skeleton): number[] {
  const left = bonesOf(after);
  const now = byName(left);
  const bones = bonesOf(before);
  const driverOf = ({ name, parent, children }: Bone): number => {
    if (parent >= 0 && name === left[0].name) {
      // Its joint has become the root, which turns no bone. Its flesh now lies along the bone to a former sibling.
      const sibling = bones[parent].children.find((child) => bones[child].name !== name);
      if (sibling !== undefined) return driverOf(bones[sibling]);
      if (left[0].children.length === 1) return left[1].driver;
    }
    const joined = children.length === 1 ? now.get(bones[children[0]].name) : undefined;
    return (now.get(name) ?? joined)?.driver ?? (parent < 0 ? 0 : driverOf(bones[parent]));
  };
  const found = before.map(() => 0);
  for (const bone of bones.slice(1)) found[bone.joint] = now.get(bone.name)?.joint ?? driverOf(bone);
  for (const bone of bones.slice(1)) found[bone.driver] = driverOf(bone);
  return found;
}

/** Whether two skeletons have the same joints in the same order, wherever those lie. */
export const sameTree = (a: Skeleton, b: Skeleton): boolean =>
  a.length === b.length && a.every(({ name, parent }, joint) => name === b[joint].name && parent === b[joint].parent);
