// Constraints run before skinning, so they work out for themselves where the few joints that they need are.
import type { World } from '../../components/world.ts';
import { rotateInto } from '../kinematics/packed.ts';
import { AFFINE } from '../skinning/affine.ts';
import { placeUnderParent } from '../skinning/place-joints.ts';

/** Brings `Pose.world` up to date for a joint and all above it. */
export function placeJoint(world: World, joint: number): void {
  const parent = world.components.Joint.parent[joint];
  if (parent > 0) placeJoint(world, parent);
  placeUnderParent(world.components, joint);
}

/** Puts at the start of `scratch` the axis about which a placed joint's `Pose.turn` turns it clockwise on screen. */
export function viewAxisOf({ components: { Joint, ModelingOffset, Pose }, scratch }: World, joint: number): void {
  const parent = Joint.parent[joint];
  const { world: rows } = Pose;
  const at = AFFINE * parent;
  // The direction that neither x nor y on screen depends on. Its sign is right under a mirroring scale too.
  const x = rows[at + 1] * rows[at + 6] - rows[at + 2] * rows[at + 5];
  const y = rows[at + 2] * rows[at + 4] - rows[at] * rows[at + 6];
  const z = rows[at] * rows[at + 5] - rows[at + 1] * rows[at + 4];
  const length = Math.sqrt(x * x + y * y + z * z);
  const unit = length > 0 ? 1 / length : 0;
  scratch[0] = unit * x;
  scratch[1] = unit * y;
  scratch[2] = length > 0 ? unit * z : 1;
  if (length > 0) rotateInto(scratch, 0, ModelingOffset.shapedRotation, 4 * parent, scratch, 0);
}
