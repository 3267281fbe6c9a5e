import type { Offsets } from '../../components/values/puppet-state.ts';
import type { Quat } from '../../components/values/space.ts';
import { type Bone, bonesOf } from '../../systems/kinematics/bones.ts';
import { invert, multiply, NO_TURN } from '../../systems/kinematics/quaternion.ts';
import { cumulativeOffsets } from '../../systems/kinematics/shaped-pose.ts';
import type { Shape } from './shape.ts';

/** For each bone, its offset with all those above it. */
export function wholeOffsets({ model: { skeleton }, offsets }: Shape): Quat[] {
  const turns = cumulativeOffsets(skeleton, offsets);
  return bonesOf(skeleton).map(({ driver }) => turns[driver]);
}

/** The inverse of `wholeOffsets`. Bones at a rigid fork share a turn, and the first of them sets it. */
export function offsetsFrom(bones: readonly Bone[], whole: readonly Quat[]): Offsets {
  const own = bones.flatMap(({ name, parent, driver }, bone): [string, Quat][] => {
    const turn = multiply(invert(whole[parent] ?? NO_TURN), whole[bone]);
    const isFirst = bones.findIndex((other) => other.driver === driver) === bone;
    return isFirst && Math.hypot(turn[0], turn[1], turn[2]) > 1e-7 ? [[name, turn]] : [];
  });
  return new Map(own);
}
