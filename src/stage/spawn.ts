// From values to entities. This is the one place where an edit reaches the components.
import { addComponents } from 'bitecs';
import type { RetargetedClip } from '../../components/values/packed.ts';
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import { despawnEntity, spawnEntity, type World } from '../../components/world.ts';
import { restRotations } from '../../systems/kinematics/rest-pose.ts';
import { cumulativeOffsets } from '../../systems/kinematics/shaped-pose.ts';
import { AFFINE, affineFromColumns } from '../../systems/skinning/affine.ts';

/** The puppet's own entity lasts as long as it is on the stage, and with it what gameplay has written there. */
export function spawnPuppet(world: World, id: number): number {
  const { Rig } = world.components;
  const puppet = spawnEntity(world);
  addComponents(world, puppet, [Rig]);
  Rig.id[puppet] = id;
  Rig.joints[puppet] = new Int32Array();
  Rig.tracks[puppet] = [];
  Rig.liveliness[puppet] = 1;
  world.puppets.splice(world.puppets.findLastIndex((other) => Rig.id[other] < id) + 1, 0, puppet);
  return puppet;
}

export function despawnPuppet(world: World, puppet: number): void {
  const { Rig } = world.components;
  for (const entity of [...Rig.joints[puppet], ...Rig.tracks[puppet], puppet]) despawnEntity(world, entity);
  world.puppets.splice(world.puppets.indexOf(puppet), 1);
}

export function respawnJoints(world: World, puppet: number, { model, offsets }: PuppetState): void {
  const { Rig, Joint, ModelingOffset, Pose, Skin } = world.components;
  for (const joint of Rig.joints[puppet]) despawnEntity(world, joint);
  const joints = Int32Array.from(model.skeleton, () => spawnEntity(world));
  const rotations = restRotations(model.skeleton);
  const turns = cumulativeOffsets(model.skeleton, offsets);
  model.skeleton.forEach(({ parent, translation, scale }, index) => {
    const joint = joints[index];
    addComponents(world, joint, [Joint, ModelingOffset, Pose, Skin]);
    Joint.parent[joint] = joints[parent] ?? 0;
    Joint.restTranslation.set(translation, 3 * joint);
    Joint.restScale.set(scale, 3 * joint);
    Joint.restWorldRotation.set(rotations[index], 4 * joint);
    ModelingOffset.worldTurn.set(turns[index], 4 * joint);
    affineFromColumns(Skin.inverseBind, AFFINE * joint, model.inverseBinds, 16 * index);
  });
  Rig.model[puppet] = model;
  Rig.joints[puppet] = joints;
}

/** Live tracks are not in the history. They stay, and apply last. */
export function respawnTracks(
  world: World,
  puppet: number,
  tracks: readonly TrackState[],
  retargeted: (track: TrackState) => RetargetedClip,
): void {
  const { Rig, PerformanceTrack, Playback } = world.components;
  const live = Rig.tracks[puppet].filter((track) => world.liveTracks.includes(track));
  for (const track of Rig.tracks[puppet]) if (!live.includes(track)) despawnEntity(world, track);
  const spawned = tracks.map((state) => {
    const track = spawnEntity(world);
    const clip = retargeted(state);
    addComponents(world, track, [PerformanceTrack, Playback]);
    PerformanceTrack.puppet[track] = puppet;
    PerformanceTrack.weight[track] = state.weight;
    PerformanceTrack.layout[track] = clip.transfer.layout;
    PerformanceTrack.pose[track] = new Float32Array(clip.transfer.layout.size);
    Playback.clip[track] = clip;
    Playback.start[track] = state.start;
    Playback.speed[track] = state.speed;
    Playback.loop[track] = Number(state.loop);
    Playback.seam[track] = state.seam;
    return track;
  });
  Rig.tracks[puppet] = [...spawned, ...live];
}
