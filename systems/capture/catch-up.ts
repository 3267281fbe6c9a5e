// Views draw between the last two ticks, and a fast screen has frames with no tick at all. A performer would feel both
// as lag. So their share of the pose is worked out anew for each frame, and is put into both of the palettes.
import type { World } from '../../components/world.ts';
import { constrainPuppet } from '../constraints/constraints.ts';
import { blendPuppet } from '../layer-blend/layer-blend.ts';
import { retargetLive } from '../retarget/retarget.ts';
import { AFFINE } from '../skinning/affine.ts';
import { skinPuppet } from '../skinning/skinning.ts';
import { followSource } from './capture.ts';

/** The transfer's own easing goes on in the ticks alone, as it will when the take is played. With 0 nothing would move. */
const INSTANT = 1e-9;

/** Poses each performed puppet as its source is at the coming tick, or else at the wall clock. No time passes. */
export function catchUp(world: World, toTick: boolean): void {
  // What a host's system does to the pose would be missing.
  if (world.hostSystems.posed.length > 0) return;
  for (let i = 0; i < world.liveTracks.length; i++) {
    const track = world.liveTracks[i];
    if (!followSource(world, track, toTick)) continue;
    retargetLive(world, track, INSTANT);
    poseAgain(world, world.components.PerformanceTrack.puppet[track]);
  }
}

function poseAgain(world: World, puppet: number): void {
  addToLastTick(world, puppet, -1);
  blendPuppet(world, puppet);
  constrainPuppet(world, puppet, true);
  skinPuppet(world, puppet);
  addToLastTick(world, puppet, 1);
  const riders = world.components.Attachment.riders[puppet];
  for (let i = 0; i < riders.length; i++) poseAgain(world, riders[i]);
}

function addToLastTick({ components: { Rig, Skin } }: World, puppet: number, sign: number): void {
  const joints = Rig.joints[puppet];
  const { palette, previousPalette } = Skin;
  for (let i = 0; i < joints.length; i++)
    for (let at = AFFINE * joints[i], end = at + AFFINE; at < end; at++) previousPalette[at] += sign * palette[at];
}
