import { quat } from 'gl-matrix';
import type { JointChannels } from '../../../components/values/clip.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import type { BvhHierarchy, BvhJoint } from './parse-hierarchy.ts';
import type { BvhMotion } from './parse-motion.ts';

const TURN_ABOUT = [quat.rotateX, quat.rotateY, quat.rotateZ] as const;

/** Each joint's rotations and translations, still in the file's own axes and units. */
export function decodeChannels({ joints, width }: BvhHierarchy, { frameCount, values }: BvhMotion): JointChannels[] {
  const adding = addsToOffsets(joints, values);

  const translationsOf = ({ offset, positions, parent }: BvhJoint) => {
    const translations = new Float32Array(3 * frameCount);
    for (let frame = 0; frame < frameCount; frame++) {
      for (let axis = 0; axis < 3; axis++) translations[3 * frame + axis] = offset[axis];
      for (const { axis, column } of positions) {
        translations[3 * frame + axis] = values[frame * width + column] + (adding && parent >= 0 ? offset[axis] : 0);
      }
    }
    return translations;
  };

  const rotationsOf = ({ rotations: channels }: BvhJoint) => {
    const rotations = new Float32Array(4 * frameCount);
    const turn: quat = [0, 0, 0, 1];
    const previous: quat = [0, 0, 0, 1];
    for (let frame = 0; frame < frameCount; frame++) {
      quat.identity(turn);
      for (const { axis, column } of channels) TURN_ABOUT[axis](turn, turn, values[frame * width + column] * DEGREE);
      // An angle that wraps from 180° to -180° negates the quaternion. Neighbouring frames keep to one side.
      quat.scale(previous, turn, quat.dot(turn, previous) < 0 ? -1 : 1);
      for (let i = 0; i < 4; i++) rotations[4 * frame + i] = previous[i];
    }
    return rotations;
  };

  return joints.map((joint) => ({
    rotation: frameCount && joint.rotations.length ? rotationsOf(joint) : undefined,
    translation: frameCount && joint.positions.length ? translationsOf(joint) : undefined,
  }));
}

/**
 * As in Blender, a position channel replaces the offset. But MakeHuman writes differences from the offset, and its
 * figures would collapse. They show by lying nearer to zero than to the offsets.
 */
function addsToOffsets(joints: readonly BvhJoint[], firstRow: Float32Array): boolean {
  let lead = 0;
  for (const { offset, positions } of joints.slice(1)) {
    for (const { axis, column } of positions) {
      lead += Math.abs(firstRow[column] - offset[axis]) - Math.abs(firstRow[column]);
    }
  }
  return lead > 0;
}
