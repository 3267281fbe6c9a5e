// From the angles that a track keeps to the local rotations that a motion warp meets.

import type { Clip } from '../../../components/values/clip.ts';
import type { PosedBone } from '../../../components/values/effect.ts';
import type { Quat } from '../../../components/values/space.ts';
import { boneNamed, bonesOf } from '../../../systems/kinematics/bones.ts';
import { clockwise, invert, multiply, NO_TURN, quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { restRotations } from '../../../systems/kinematics/rest-pose.ts';
import { wrapAngle } from '../../../systems/kinematics/scalar.ts';
import { frameAt } from '../../motion/kit/frames.ts';
import { turnsOf } from './track-frames.ts';

const turnAt = (clip: Clip, joint: number, frame: number) => quaternionAt(turnsOf(clip, joint), 4 * frame);
const twistOf = ([, , z, w]: Quat) => wrapAngle(2 * Math.atan2(z, w));

/** How far a joint is turned in the picture's plane, clockwise from the clip's rest pose. */
export const angleAt = (clip: Clip, joint: number, time: number): number =>
  twistOf(turnAt(clip, joint, frameAt(clip, time)));

/** Each on its nearest frame. A bone's turn out of the picture's plane stays as it is. */
export function posesToMeet(clip: Clip, posed: readonly PosedBone[]) {
  const { skeleton, fps } = clip;
  const [bones, rests] = [bonesOf(skeleton), restRotations(skeleton)];
  const byFrame = new Map<number, Map<string, { rotation: Quat }>>();
  for (const { joint, time, angle } of posed) {
    const [{ driver }, frame] = [bones[boneNamed(bones, joint)], frameAt(clip, time)];
    const old = turnAt(clip, driver, frame);
    const turn = multiply(clockwise(angle - twistOf(old)), old);
    const rotation = multiply(invert(rests[skeleton[driver].parent] ?? NO_TURN), multiply(turn, rests[driver]));
    byFrame.set(frame, (byFrame.get(frame) ?? new Map()).set(skeleton[driver].name, { rotation }));
  }
  return [...byFrame]
    .sort(([a], [b]) => a - b)
    .map(([frame, joints]) => ({ time: frame / fps, joints: Object.fromEntries(joints) }));
}
