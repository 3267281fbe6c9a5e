import type { Model } from '../../components/values/model.ts';
import type { Offsets } from '../../components/values/puppet-state.ts';
import { type Bone, boneNamed } from '../../systems/kinematics/bones.ts';
import { AniMeshError } from '../errors.ts';

/** All that modeling may change. No track is in it, so no edit can write to one. */
export interface Shape {
  readonly model: Model;
  readonly offsets: Offsets;
}

export function requireJoint(bones: readonly Bone[], argument: string, name: string): number {
  const joint = boneNamed(bones, name);
  if (joint < 0) throw new AniMeshError('gone', `${argument} names no joint: ${JSON.stringify(name)}`, { argument });
  return joint;
}
