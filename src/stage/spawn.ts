// From values to entities. With spawn-tracks.ts, this is where an edit reaches the components.
import { addComponent, addComponents } from 'bitecs';
import { NONE } from '../../components/store.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import { despawnEntity, spawnEntity, spawnJoint, type World } from '../../components/world.ts';
import { limitJoints } from '../../systems/constraints/limits.ts';
import { multiply } from '../../systems/kinematics/quaternion.ts';
import { restRotations } from '../../systems/kinematics/rest-pose.ts';
import { cumulativeOffsets } from '../../systems/kinematics/shaped-pose.ts';
import { AFFINE, affineFromColumns } from '../../systems/skinning/affine.ts';
import { morphSlotsOf } from '../../systems/skinning/morphs.ts';

/** An entity with no joints and no tracks yet. */
export function spawnRig(world: World): number {
  const { Rig, Morphing, Look } = world.components;
  const rig = spawnEntity(world);
  addComponents(world, rig, [Rig, Morphing, Look]);
  Morphing.slots[rig] = NONE;
  Morphing.weights[rig] = new Float32Array();
  Rig.joints[rig] = new Int32Array();
  stackTracks(world, rig, NONE);
  Rig.liveliness[rig] = 1;
  Rig.displacement.fill(0, 2 * rig, 2 * rig + 2);
  return rig;
}

export function stackTracks({ components: { Rig, Layer } }: World, rig: number, tracks: readonly number[]): void {
  Rig.tracks[rig] = tracks;
  Rig.lowestTrack[rig] = tracks[0] ?? 0;
  for (const [i, track] of tracks.entries()) Layer.above[track] = tracks[i + 1] ?? 0;
}

/** The puppet's own entity lasts as long as it is on the stage, and with it what gameplay has written there. */
export function spawnPuppet(world: World, id: number): number {
  const { Rig, Steering } = world.components;
  const puppet = spawnRig(world);
  addComponent(world, puppet, Steering);
  Steering.travel[puppet] = Steering.lids[puppet] = 0;
  Steering.footing[puppet] = 1;
  Rig.id[puppet] = id;
  world.puppets.splice(world.puppets.findLastIndex((other) => Rig.id[other] < id) + 1, 0, puppet);
  return puppet;
}

export function despawnTrack(world: World, track: number): void {
  const { Mix } = world.components;
  if (Mix.transfer[track]) despawnRig(world, Mix.understudy[track]);
  despawnEntity(world, track);
}

function despawnRig(world: World, rig: number): void {
  const { Rig } = world.components;
  for (const track of Rig.tracks[rig]) despawnTrack(world, track);
  for (const joint of Rig.joints[rig]) despawnEntity(world.skeletons, joint);
  despawnEntity(world, rig);
}

export function despawnPuppet(world: World, puppet: number): void {
  despawnRig(world, puppet);
  world.puppets.splice(world.puppets.indexOf(puppet), 1);
}

export function respawnJoints(world: World, puppet: number, { model, offsets }: PuppetState): void {
  const { Rig, Joint, ModelingOffset, Pose, Skin, Morphing } = world.components;
  for (const joint of Rig.joints[puppet]) despawnEntity(world.skeletons, joint);
  const joints = Int32Array.from(model.skeleton, () => spawnJoint(world));
  const rotations = restRotations(model.skeleton);
  const turns = cumulativeOffsets(model.skeleton, offsets);
  model.skeleton.forEach(({ parent, translation, scale }, index) => {
    const joint = joints[index];
    addComponents(world.skeletons, joint, [Joint, ModelingOffset, Pose, Skin]);
    Joint.parent[joint] = joints[parent] ?? 0;
    Joint.restTranslation.set(translation, 3 * joint);
    Joint.restScale.set(scale, 3 * joint);
    Pose.localScale.set(scale, 3 * joint);
    ModelingOffset.worldTurn.set(turns[index], 4 * joint);
    ModelingOffset.shapedRotation.set(multiply(turns[index], rotations[index]), 4 * joint);
    affineFromColumns(Skin.inverseBind, AFFINE * joint, model.inverseBinds, 16 * index);
  });
  const slots = morphSlotsOf(model);
  Morphing.slots[puppet] = slots.length ? slots : NONE;
  Morphing.weights[puppet] = new Float32Array(slots.length);
  Rig.model[puppet] = model;
  Rig.joints[puppet] = joints;
  limitJoints(world, puppet);
}
