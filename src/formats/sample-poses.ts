import type { Clip } from '../../components/values/clip.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { quaternionAt } from '../../systems/kinematics/quaternion.ts';
import { restMatrices } from '../../systems/kinematics/rest-pose.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { vectorAt } from '../../systems/kinematics/vector.ts';

/** The clip's skeleton with the transforms of one frame. */
export function skeletonAt({ skeleton, channels }: Clip, frame: number): Skeleton {
  return skeleton.map((joint, i) => {
    const { rotation, translation } = channels[i];
    return {
      ...joint,
      rotation: rotation ? quaternionAt(rotation, 4 * frame) : joint.rotation,
      translation: translation ? vectorAt(translation, 3 * frame) : joint.translation,
    };
  });
}

/** Where each joint of the clip's skeleton is in one frame. */
export const poseAt = (clip: Clip, frame: number): Vec3[] =>
  restMatrices(skeletonAt(clip, frame)).map((matrix) => vectorAt(matrix, 12));

/** At most `most` poses, spread evenly from the first frame to the last. */
export function samplePoses(clip: Clip, most: number): Vec3[][] {
  const count = Math.min(most, clip.frameCount);
  return range(count).map((i) => poseAt(clip, Math.round((i * (clip.frameCount - 1)) / Math.max(1, count - 1))));
}
