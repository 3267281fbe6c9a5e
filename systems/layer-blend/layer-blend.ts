import { SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import type { World } from '../../components/world.ts';
import { copyFloats, multiplyInto, setNoTurn, turnBetweenInto } from '../kinematics/packed.ts';
import { slerpInto } from '../kinematics/slerp.ts';
import { followPaths } from '../paths/follow-paths.ts';
import { blendKeys, resetLook } from './blend-keys.ts';
import { blendMixedScales, blendMorphs, blendScales, resetShapes } from './blend-shapes.ts';
import { driveMorphs, holdShapes } from './drive-morphs.ts';

/** Tracks and modeling offsets → one local pose. */
export function layerBlend(world: World): void {
  for (let i = 0; i < world.puppets.length; i++) blendPuppet(world, world.puppets[i]);
}

export function blendPuppet(world: World, puppet: number): void {
  const { Rig, Layer, Morphing, PerformanceTrack, Mix, Keys } = world.components;
  if (Morphing.touched[puppet]) resetShapes(world, puppet);
  clearPose(world, puppet);
  const morphs = Morphing.slots[puppet].length > 0;
  let hasKeys = false;
  for (let track = Rig.lowestTrack[puppet]; track; track = Layer.above[track]) {
    if (PerformanceTrack.share[track] === 0) continue;
    if (!world.simd?.blendTrack(puppet, track)) blendTrack(world, track, Rig.joints[puppet]);
    if (PerformanceTrack.layout[track]?.scaled.length) blendScales(world, puppet, track);
    if (Mix.transfer[track]) blendMixedScales(world, puppet, track);
    if (morphs) blendMorphs(world, puppet, track, track);
    if (morphs) driveMorphs(world, puppet, track);
    if (Keys.transfer[track] || Mix.transfer[track]) hasKeys = true;
  }
  resetLook(world, puppet);
  for (let track = Rig.lowestTrack[puppet]; hasKeys && track; track = Layer.above[track])
    blendKeys(world, puppet, track);
  holdShapes(world, puppet);
  if (hasKeys) followPaths(world, puppet);
  if (Rig.displacement[2 * puppet] || Rig.displacement[2 * puppet + 1]) displace(world, puppet);
  poseJoints(world, puppet);
}

function displace({ components: { Rig, Pose } }: World, puppet: number): void {
  const at = 3 * Rig.joints[puppet][0];
  Pose.shift[at] += Rig.displacement[2 * puppet];
  Pose.shift[at + 1] += Rig.displacement[2 * puppet + 1];
}

function clearPose({ components: { Rig, Pose }, simd }: World, puppet: number): void {
  if (simd?.clearPose(puppet)) return;
  const joints = Rig.joints[puppet];
  const { turn, shift } = Pose;
  for (let i = 0; i < joints.length; i++) {
    const joint = joints[i];
    setNoTurn(turn, 4 * joint);
    shift[3 * joint] = shift[3 * joint + 1] = shift[3 * joint + 2] = 0;
  }
}

/** Moves the joints that a track maps toward its pose, or by its pose if it is additive. Its share says how far. */
function blendTrack({ components, scratch }: World, track: number, joints: Int32Array): void {
  const { turn, shift } = components.Pose;
  const layout = components.PerformanceTrack.layout[track];
  const pose = components.PerformanceTrack.pose[track];
  const weight = components.PerformanceTrack.share[track];
  const additive = components.Layer.additive[track];
  const mask = components.Layer.mask[track];
  if (!layout || !pose) return;
  let at = 0;
  for (let slot = 0; slot < layout.turned.length; slot++, at += TURN_STRIDE) {
    const o = 4 * joints[layout.turned[slot]];
    const share = weight * pose[at + 4];
    if (share === 0 || mask?.[slot] === 0) continue;
    if (additive) {
      setNoTurn(scratch, 0);
      slerpInto(scratch, 0, scratch, 0, pose, at, share);
      multiplyInto(turn, o, scratch, 0, turn, o);
    } else if (share === 1) copyFloats(turn, o, pose, at, 4);
    else slerpInto(turn, o, turn, o, pose, at, share);
  }
  for (let slot = 0; slot < layout.shifted.length; slot++, at += SHIFT_STRIDE) {
    if (mask?.[layout.turned.length + slot] === 0) continue;
    const o = 3 * joints[layout.shifted[slot]];
    for (let axis = 0; axis < 3; axis++)
      shift[o + axis] += (pose[at + axis] - (additive ? 0 : shift[o + axis])) * weight * pose[at + 3];
  }
}

/** Offsets reshape the rest pose first, and the turn applies after, in the puppet's axes: parent⁻¹ · turn · shaped. */
export function poseJoint({ components }: World, joint: number): void {
  const { Joint, Pose } = components;
  const { shapedRotation } = components.ModelingOffset;
  const at = 4 * joint;
  multiplyInto(Pose.localRotation, at, Pose.turn, at, shapedRotation, at);
  turnBetweenInto(Pose.localRotation, at, shapedRotation, 4 * Joint.parent[joint], Pose.localRotation, at);
  for (let i = 3 * joint; i < 3 * joint + 3; i++) Pose.localTranslation[i] = Joint.restTranslation[i] + Pose.shift[i];
}

/** All of a puppet's. */
export function poseJoints(world: World, puppet: number): void {
  if (world.simd?.poseJoints(puppet)) return;
  const joints = world.components.Rig.joints[puppet];
  for (let i = 0; i < joints.length; i++) poseJoint(world, joints[i]);
}
