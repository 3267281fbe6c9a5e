// An attachment is a turn and a shift of the rider's root, so all that reads a pose sees it as a track's doing.
import type { World } from '../../components/world.ts';
import { copyFloats, multiplyInto, rotateInto, setNoTurn } from '../kinematics/packed.ts';
import { slerpInto } from '../kinematics/slerp.ts';
import { poseJoint } from '../layer-blend/layer-blend.ts';
import { AFFINE } from '../skinning/affine.ts';
import { placeJoint } from './place-joint.ts';

/** A joint's turn from the model's rest, with its modeling offsets and all the turns above it. */
export function wholeTurnInto(out: Float32Array, o: number, { components }: World, joint: number): void {
  copyFloats(out, o, components.ModelingOffset.worldTurn, 4 * joint, 4);
  for (let at = joint; at > 0; at = components.Joint.parent[at])
    multiplyInto(out, o, components.Pose.turn, 4 * at, out, o);
}

/** Takes a rider along with its carrier's joint. The carrier must have its final pose. */
export function carryRider(world: World, rider: number): void {
  const { Attachment, Pose, Rig } = world.components;
  const { scratch } = world;
  const { carried } = Attachment;
  const root = Rig.joints[rider][0];
  const joint = Attachment.joint[rider];
  // A puppet that is held at rest for the pen must be where the pen draws.
  const share = Rig.liveliness[rider];
  placeJoint(world, joint);
  wholeTurnInto(carried, 4 * rider, world, Attachment.driver[rider]);
  multiplyInto(carried, 4 * rider, carried, 4 * rider, Attachment.turn, 4 * rider);
  for (let k = 0; k < 3; k++) scratch[k] = Pose.localTranslation[3 * root + k] - Attachment.anchor[3 * rider + k];
  rotateInto(scratch, 0, carried, 4 * rider, scratch, 0);
  for (let k = 0; k < 3; k++) {
    const wanted = Pose.world[AFFINE * joint + 4 * k + 3] + scratch[k];
    Pose.shift[3 * root + k] += share * (wanted - Pose.localTranslation[3 * root + k]);
  }
  setNoTurn(scratch, 0);
  slerpInto(carried, 4 * rider, scratch, 0, carried, 4 * rider, share);
  multiplyInto(Pose.turn, 4 * root, carried, 4 * rider, Pose.turn, 4 * root);
  poseJoint(world, root);
}
