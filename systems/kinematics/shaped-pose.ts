// The rest pose as modeling offsets have reshaped it.
import type { Offsets } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Quat } from '../../components/values/space.ts';
import { type Bone, bonesOf } from './bones.ts';
import { multiply, NO_TURN, rotate } from './quaternion.ts';
import { add, subtract } from './vector.ts';

/** For each joint of the skeleton, its own offset and all those above it, in the puppet's axes. */
export function cumulativeOffsets(skeleton: Skeleton, offsets: Offsets): Quat[] {
  const turns = skeleton.map(() => NO_TURN);
  if (offsets.size === 0) return turns;
  for (const { name, driver } of bonesOf(skeleton))
    turns[driver] = multiply(turns[driver], offsets.get(name) ?? NO_TURN);
  skeleton.forEach(({ parent }, joint) => {
    if (parent >= 0) turns[joint] = multiply(turns[parent], turns[joint]);
  });
  return turns;
}

export function shapedBones(skeleton: Skeleton, offsets: Offsets): Bone[] {
  const turns = cumulativeOffsets(skeleton, offsets);
  const rest = bonesOf(skeleton);
  const shaped: Bone[] = [rest[0]];
  for (const bone of rest.slice(1)) {
    const along = rotate(turns[bone.driver], subtract(bone.position, rest[bone.parent].position));
    shaped.push({ ...bone, position: add(shaped[bone.parent].position, along) });
  }
  return shaped;
}
