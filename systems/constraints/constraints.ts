import type { World } from '../../components/world.ts';
import { poseJoint } from '../layer-blend/layer-blend.ts';
import { limitTurn } from './limits.ts';

/** Corrects the pose that the tracks add up to. It remembers nothing, so seeking gives what playing does. */
export function constraints(world: World): void {
  for (const puppet of world.puppets) constrainPuppet(world, puppet);
}

export function constrainPuppet(world: World, puppet: number): void {
  const joints = world.components.Limit.joints[puppet];
  for (let i = 0; i < joints.length; i++) if (limitTurn(world, joints[i])) poseJoint(world, joints[i]);
}
