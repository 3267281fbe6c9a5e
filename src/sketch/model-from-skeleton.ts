import type { Model } from '../../components/values/model.ts';
import type { JointPose } from '../../components/values/skeleton.ts';
import { buildSkeleton } from '../../systems/kinematics/build-skeleton.ts';
import { checkPose } from '../checks.ts';
import { modelInTubes } from './tubes.ts';

/**
 * A model with exactly these joints, clothed in round tubes. They may come in any order, and must form one tree.
 *
 * @example
 * modelFromSkeleton([
 *   { name: 'shoulder', parent: null, position: [0, 0, 0] },
 *   { name: 'hand', parent: 'shoulder', position: [200, 0, 0] },
 * ]);
 */
export function modelFromSkeleton(joints: readonly JointPose[]): Model {
  return modelInTubes(buildSkeleton(checkPose('joints', joints)));
}
