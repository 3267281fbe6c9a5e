import type { World } from '../../components/world.ts';
import { copyFloats } from '../kinematics/packed.ts';
import { AFFINE, multiplyAffine } from './affine.ts';
import { placeUnderParent } from './place-joints.ts';

/** Local pose → world pose → matrix palette. */
export function skinning(world: World): void {
  const { Skin } = world.components;
  // Every palette is written anew, so the two columns can trade places.
  const spare = Skin.previousPalette;
  Skin.previousPalette = Skin.palette;
  Skin.palette = spare;
  for (let i = 0; i < world.puppets.length; i++) skinPuppet(world, world.puppets[i]);
}

export function skinPuppet({ components, simd }: World, puppet: number): void {
  if (simd?.placeJoints(puppet, true)) return;
  const { Rig, Pose, Skin } = components;
  const joints = Rig.joints[puppet];
  for (let i = 0; i < joints.length; i++) {
    const at = AFFINE * joints[i];
    placeUnderParent(components, joints[i]);
    multiplyAffine(Skin.palette, at, Pose.world, at, Skin.inverseBind, at);
  }
}

/** After a seek or an edit there is no last tick to draw from. */
export function forgetLastTick({ components: { Rig, Skin } }: World, puppet: number): void {
  for (const joint of Rig.joints[puppet])
    copyFloats(Skin.previousPalette, AFFINE * joint, Skin.palette, AFFINE * joint, AFFINE);
}
