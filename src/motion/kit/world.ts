// Forward kinematics of a whole clip, in stage space: y is down.
import type { Clip } from '../../../components/values/clip.ts';
import type { Skeleton } from '../../../components/values/skeleton.ts';
import type { Quat, Vec3 } from '../../../components/values/space.ts';
import { copyFloats, multiplyInto, rotateInto } from '../../../systems/kinematics/packed.ts';
import { diagonalOf } from '../../../systems/kinematics/polyline.ts';
import { quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { restMatrices } from '../../../systems/kinematics/rest-pose.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';

/** Frame after frame, and in each frame joint after joint. */
export interface WorldFrames {
  readonly jointCount: number;
  readonly frameCount: number;
  readonly positions: Float32Array;
  readonly rotations: Float32Array;
  /** For each joint, the scale that it and those above it give at rest, taken as even on all axes. */
  readonly scales: readonly number[];
}

function restScales(skeleton: Skeleton): number[] {
  const scales: number[] = [];
  for (const { parent, scale } of skeleton)
    scales.push((scales[parent] ?? 1) * Math.cbrt(scale[0] * scale[1] * scale[2]));
  return scales;
}

/** Of the first `jointCount` joints. Parents come first, so those need no others. */
export function worldFrames(clip: Clip, jointCount = clip.skeleton.length): WorldFrames {
  const { skeleton, channels, frameCount } = clip;
  const positions = new Float32Array(3 * jointCount * frameCount);
  const rotations = new Float32Array(4 * jointCount * frameCount);
  const scales = restScales(skeleton);
  for (let joint = 0; joint < jointCount; joint++) {
    const { parent, rotation: restRotation, translation: restTranslation } = skeleton[joint];
    const { rotation = new Float32Array(restRotation), translation = new Float32Array(restTranslation) } =
      channels[joint];
    const [turnStep, shiftStep] = [channels[joint].rotation ? 4 : 0, channels[joint].translation ? 3 : 0];
    for (let frame = 0; frame < frameCount; frame++) {
      const [at, above] = [frame * jointCount + joint, frame * jointCount + parent];
      if (parent < 0) {
        copyFloats(rotations, 4 * at, rotation, turnStep * frame, 4);
        copyFloats(positions, 3 * at, translation, shiftStep * frame, 3);
        continue;
      }
      multiplyInto(rotations, 4 * at, rotations, 4 * above, rotation, turnStep * frame);
      rotateInto(positions, 3 * at, rotations, 4 * above, translation, shiftStep * frame);
      for (let k = 0; k < 3; k++)
        positions[3 * at + k] = positions[3 * above + k] + scales[parent] * positions[3 * at + k];
    }
  }
  return { jointCount, frameCount, positions, rotations, scales };
}

export const positionIn = ({ positions, jointCount }: WorldFrames, frame: number, joint: number): Vec3 =>
  vectorAt(positions, 3 * (frame * jointCount + joint));

export const rotationIn = ({ rotations, jointCount }: WorldFrames, frame: number, joint: number): Quat =>
  quaternionAt(rotations, 4 * (frame * jointCount + joint));

/** The diagonal of the skeleton at rest. Thresholds are shares of it, so that they hold in any unit. */
export const sizeOf = (skeleton: Skeleton): number =>
  diagonalOf(restMatrices(skeleton).map((matrix) => vectorAt(matrix, 12))) || 1;
