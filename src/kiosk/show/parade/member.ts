// One puppet of an act, with what is needed to measure it and to keep it in its place.
import type { World } from '../../../../components/world.ts';
import { boxOfModel, diagonalOfBox } from '../../../../systems/kinematics/box.ts';
import { copyFloats } from '../../../../systems/kinematics/packed.ts';
import { poseJoint } from '../../../../systems/layer-blend/layer-blend.ts';
import {
  type Extent,
  LiveExtent,
  measureExtent,
  type Outposts,
  outpostsOf,
} from '../../../../systems/render/extent.ts';
import { AFFINE } from '../../../../systems/skinning/affine.ts';
import { type Core, presentPuppet } from '../../../stage/core.ts';
import { type Arm, armOf } from './wave.ts';

export interface Member {
  readonly id: number;
  readonly entity: number;
  readonly size: number;
  readonly outposts: Outposts;
  readonly rows: Float32Array;
  readonly arm: Arm | undefined;
  /** As of the last `measure`, where its maker left it. */
  readonly extent: Extent;
}

/** How far a motion may carry the root, across, up and back, as shares of the puppet's diagonal. */
const LEASH = [0.14, 0.5, 0.14];

export function memberOf(core: Core, id: number): Member {
  const { entity, state } = presentPuppet(core, id);
  const { model } = state;
  return {
    id,
    entity,
    size: diagonalOfBox(boxOfModel(model)) || 1,
    outposts: outpostsOf(model),
    rows: new Float32Array(AFFINE * model.skeleton.length),
    arm: armOf(model),
    extent: new LiveExtent(),
  };
}

/** A maker who wandered about, or a walk that travels, must not leave the float. Small sways stay as they are. */
export function leash(world: World, { entity, size }: Member): void {
  const { Rig, Pose } = world.components;
  const root = Rig.joints[entity][0];
  for (let axis = 0; axis < 3; axis++) {
    const slack = LEASH[axis] * size;
    Pose.shift[3 * root + axis] = slack * Math.tanh(Pose.shift[3 * root + axis] / slack);
  }
  poseJoint(world, root);
}

export function measure({ components: { Rig, Skin } }: World, { entity, outposts, rows, extent }: Member): void {
  const joints = Rig.joints[entity];
  for (let i = 0; i < joints.length; i++) copyFloats(rows, AFFINE * i, Skin.palette, AFFINE * joints[i], AFFINE);
  measureExtent(extent, outposts, rows);
}
