import type { Clip } from '../../components/values/clip.ts';
import type { SourcePose } from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { copyFloats, multiplyInto, rotateInto } from './packed.ts';

export const restSourcePose = (skeleton: Skeleton): SourcePose => ({
  rotations: new Float32Array(skeleton.flatMap(({ rotation }) => rotation)),
  translations: new Float32Array(skeleton.flatMap(({ translation }) => translation)),
  presence: new Float32Array(skeleton.length).fill(1),
});

/** Writes a frame over a pose that began as the clip's rest pose. */
export function readFrame(clip: Clip, frame: number, pose: SourcePose): void {
  for (let joint = 0; joint < clip.channels.length; joint++) {
    const { rotation, translation, presence } = clip.channels[joint];
    if (rotation) copyFloats(pose.rotations, 4 * joint, rotation, 4 * frame, 4);
    if (translation) copyFloats(pose.translations, 3 * joint, translation, 3 * frame, 3);
    if (presence) pose.presence[joint] = presence[frame];
  }
}

export function parentsOf(skeleton: Skeleton): Int32Array {
  const parents = new Int32Array(skeleton.length);
  for (let joint = 0; joint < parents.length; joint++) parents[joint] = skeleton[joint].parent;
  return parents;
}

/** Forward kinematics: every joint's rotation and position in stage space. */
export function poseInWorld(
  parents: Int32Array,
  pose: SourcePose,
  rotations: Float32Array,
  positions: Float32Array,
): void {
  copyFloats(rotations, 0, pose.rotations, 0, 4);
  copyFloats(positions, 0, pose.translations, 0, 3);
  for (let joint = 1; joint < parents.length; joint++) {
    const parent = parents[joint];
    multiplyInto(rotations, 4 * joint, rotations, 4 * parent, pose.rotations, 4 * joint);
    rotateInto(positions, 3 * joint, rotations, 4 * parent, pose.translations, 3 * joint);
    for (let axis = 0; axis < 3; axis++) positions[3 * joint + axis] += positions[3 * parent + axis];
  }
}

export interface WorldPose {
  readonly rotations: Float32Array;
  readonly positions: Float32Array;
}

export function worldPoseOf(skeleton: Skeleton, pose: SourcePose): WorldPose {
  const world = { rotations: new Float32Array(4 * skeleton.length), positions: new Float32Array(3 * skeleton.length) };
  poseInWorld(parentsOf(skeleton), pose, world.rotations, world.positions);
  return world;
}

export function worldPoseAt(clip: Clip, frame: number): WorldPose {
  const pose = restSourcePose(clip.skeleton);
  readFrame(clip, frame, pose);
  return worldPoseOf(clip.skeleton, pose);
}
