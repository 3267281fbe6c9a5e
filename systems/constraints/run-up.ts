import { TICK_SECONDS, type World } from '../../components/world.ts';
import { blendPuppet } from '../layer-blend/layer-blend.ts';
import { retargetClips } from '../retarget/retarget.ts';
import { placeJoints } from '../skinning/place-joints.ts';
import { constrainPuppet, placePuppet } from './constraints.ts';
import { RUN_UP_TICKS, stepFollowers } from './followers.ts';

/** Plays a puppet's springs from rest, through the ticks that lead up to the clock's time. */
export function runUp(world: World, puppet: number): void {
  const followers = world.components.Dynamics.followers[puppet];
  if (!followers) return;
  const { clock } = world;
  const now = clock.seconds;
  for (let ticks = RUN_UP_TICKS; ticks > 0; ticks--) {
    clock.seconds = now - ticks * TICK_SECONDS;
    poseCarrier(world, puppet);
    retargetClips(world, puppet);
    blendPuppet(world, puppet);
    placePuppet(world, puppet);
    placeJoints(world, puppet);
    stepFollowers(world, followers, ticks === RUN_UP_TICKS);
  }
  clock.seconds = now;
  poseCarrier(world, puppet);
}

/** A rider feels its carrier's motion. The carrier's own springs stay as they are. */
function poseCarrier(world: World, rider: number): void {
  const carrier = world.components.Attachment.carrier[rider];
  if (!carrier) return;
  poseCarrier(world, carrier);
  retargetClips(world, carrier);
  blendPuppet(world, carrier);
  constrainPuppet(world, carrier, true);
}
