import type { World } from '../../components/world.ts';
import { poseJoint, poseJoints } from '../layer-blend/layer-blend.ts';
import { placeJoints } from '../skinning/place-joints.ts';
import { carryRider } from './attachments.ts';
import { stepFollowers } from './followers.ts';
import { standOnGround } from './footing.ts';
import { meetGoals } from './goals.ts';
import { limitTurn } from './limits.ts';
import { holdPins } from './pins.ts';
import { applySprings } from './springs.ts';
import { applySquash } from './squash.ts';

/** Corrects the pose that the tracks add up to. Only springs remember anything, and a seek gives them a run-up. */
export function constraints(world: World): void {
  const { puppets, components } = world;
  for (let i = 0; i < puppets.length; i++)
    if (!components.Attachment.carrier[puppets[i]]) constrainWithRiders(world, puppets[i]);
}

/** A carrier comes before what rides on it. */
function constrainWithRiders(world: World, puppet: number): void {
  constrainPuppet(world, puppet);
  const riders = world.components.Attachment.riders[puppet];
  for (let i = 0; i < riders.length; i++) constrainWithRiders(world, riders[i]);
}

/** One tick passes for its springs, unless they are `held`. */
export function constrainPuppet(world: World, puppet: number, held = false): void {
  placePuppet(world, puppet);
  const followers = world.components.Dynamics.followers[puppet];
  if (followers) {
    placeJoints(world, puppet);
    if (held || !world.simd?.runSprings(puppet, followers)) {
      if (!held) stepFollowers(world, followers, false);
      applySprings(world, followers);
    }
    poseJoints(world, puppet);
    limitPuppet(world, puppet);
    applySquash(world, puppet, followers);
  }
  standOnGround(world, puppet, held);
  meetGoals(world, puppet, held);
  holdPins(world, puppet);
}

/** The pose that springs listen to. */
export function placePuppet(world: World, puppet: number): void {
  limitPuppet(world, puppet);
  if (world.components.Attachment.carrier[puppet]) carryRider(world, puppet);
}

function limitPuppet(world: World, puppet: number): void {
  const joints = world.components.Rig.limited[puppet];
  for (let i = 0; i < joints.length; i++) if (limitTurn(world, joints[i])) poseJoint(world, joints[i]);
}
