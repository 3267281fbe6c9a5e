import type { Bone } from '../../systems/kinematics/bones.ts';
import { AniMeshError } from '../errors.ts';
import { requireJoint } from './shape.ts';

/** For edits that need a bone with two ends. */
export function requireBone(bones: readonly Bone[], name: string): number {
  const bone = requireJoint(bones, 'bone', name);
  if (bone === 0) throw new AniMeshError('impossible', `No bone ends at the root, ${name}`, { argument: 'bone' });
  return bone;
}
