import type { Offsets } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Quat } from '../../components/values/space.ts';
import { boneNamed, bonesOf } from '../../systems/kinematics/bones.ts';
import { buildSkeleton, placedJoints } from '../../systems/kinematics/build-skeleton.ts';
import { invert, multiply, rotate, rotationBetween } from '../../systems/kinematics/quaternion.ts';
import { cumulativeOffsets, shapedBones } from '../../systems/kinematics/shaped-pose.ts';
import { subtract } from '../../systems/kinematics/vector.ts';
import { AniMeshError } from '../errors.ts';
import { reskeleton } from './reskeleton.ts';
import { requireJoint, type Shape } from './shape.ts';

/** Removes a joint, and hangs its children from its parent. In the root's place comes its first child. */
export function removeJoint(shape: Shape, joint: string): Shape {
  const joints = placedJoints(shape.model.skeleton);
  const removed = requireJoint(bonesOf(shape.model.skeleton), 'joint', joint);
  if (joints.length === 2)
    throw new AniMeshError('impossible', 'A puppet needs at least one bone', { argument: 'joint' });

  const adopter = joints[removed].parent ?? joints[1].name;
  const rest = joints.toSpliced(removed, 1).map((other) => {
    if (other.parent !== joint) return other;
    if (other.name === adopter) return { ...other, parent: null, role: 'body' as const, limits: undefined };
    // Two bones that become one have the first one's hinge, and so its limits.
    const joined = removed > 0 && joints.filter(({ parent }) => parent === joint).length === 1;
    return { ...other, parent: adopter, limits: joined ? joints[removed].limits : other.limits };
  });
  const skeleton = buildSkeleton(rest);
  return { model: reskeleton(shape.model, skeleton), offsets: offsetsKeepingHeadings(shape, skeleton) };
}

/** Offsets under which each bone points from joint to joint as it did, so that only the removed joint's bend is gone. */
function offsetsKeepingHeadings({ model, offsets }: Shape, skeleton: Skeleton): Offsets {
  if (offsets.size === 0) return offsets;
  const shaped = shapedBones(model.skeleton, offsets);
  const oldTurns = cumulativeOffsets(model.skeleton, offsets);
  const bones = bonesOf(skeleton);
  const turns: Quat[] = [oldTurns[0]];
  const kept = new Map([[bones[0].name, turns[0]]]);
  const shapedAt = (bone: number) => shaped[boneNamed(shaped, bones[bone].name)];
  const hungThere = (bone: number) => shaped[shapedAt(bone).parent] === shapedAt(bones[bone].parent);
  for (const { driver, parent } of bones.slice(1)) {
    if (turns[driver]) continue;
    // Bones at a rigid fork share a turn, and one that hung there before sets it.
    const sharing = bones[parent].children.filter((bone) => bones[bone].driver === driver);
    const bone = sharing.find(hungThere) ?? sharing[0];
    const [from, to] = [shapedAt(parent), shapedAt(bone)];
    const drawn = rotate(oldTurns[to.driver], subtract(bones[bone].position, bones[parent].position));
    turns[driver] = multiply(rotationBetween(drawn, subtract(to.position, from.position)), oldTurns[to.driver]);
    kept.set(bones[bone].name, multiply(invert(turns[bones[parent].driver]), turns[driver]));
  }
  return new Map([...kept].filter(([, [x, y, z]]) => Math.hypot(x, y, z) > 1e-9));
}
