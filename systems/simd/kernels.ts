// The calls from the systems into `assembly`.
import { type RetargetedClip, TURN_STRIDE } from '../../components/values/packed.ts';
import type { Simd } from '../../components/values/simd.ts';
import type { World } from '../../components/world.ts';
import { createLeafBlender } from './blend-leaves.ts';
import { kernelsOn } from './compile.ts';
import { allocate, type Heap } from './heap.ts';
import { copyReadyFrames, mirrorRig, mirrorTrack, remembered } from './mirrors.ts';
import { createVertexSkinner } from './skin-vertices.ts';
import { createSpringRunner } from './springs.ts';

export function createSimd({ components, scratch }: World, heap: Heap, compiled: WebAssembly.Module): Simd {
  const { Rig, Joint, ModelingOffset, Pose, Skin, PerformanceTrack, Layer, Mirror } = components;
  const kernels = kernelsOn(heap, compiled);
  const { useColumns, sampleFrames, clearPose, blendTrack, poseJoints, placeJoints } = kernels;
  const { floats } = heap;
  const framesOf = remembered(({ frames }: RetargetedClip) => ({ at: allocate(heap, frames.byteLength), copied: 0 }));
  // biome-ignore format: a row for each component
  useColumns(...[
    Joint.parent, Joint.restTranslation,
    ModelingOffset.shapedRotation,
    Pose.turn, Pose.shift, Pose.localRotation, Pose.localTranslation, Pose.localScale, Pose.world,
    Skin.inverseBind,
  ].map(({ byteOffset }) => byteOffset));
  Mirror.joints.fill(undefined);
  Mirror.springs.fill(undefined);

  function jointsAt(puppet: number): number {
    if (Mirror.joints[puppet] !== Rig.joints[puppet]) mirrorRig(components, heap, puppet);
    return Mirror.jointsAt[puppet];
  }

  function poseAt(track: number, puppet: number): number {
    if (Mirror.pose[track] !== PerformanceTrack.pose[track] || Mirror.joints[track] !== Rig.joints[puppet])
      mirrorTrack(components, heap, framesOf, track);
    return Mirror.poseAt[track];
  }

  return {
    blendLeaves: createLeafBlender(heap, kernels),
    runSprings: createSpringRunner(heap, kernels, components),
    skinVertices: createVertexSkinner(heap, kernels, Skin, jointsAt),
    sampleFrames(track, retargeted, { from, to }, before) {
      const pose = poseAt(track, PerformanceTrack.puppet[track]);
      const frames = Mirror.frames[track];
      if (!pose || !frames?.at) return false;
      if (frames.copied < retargeted.ready) copyReadyFrames(heap, frames, retargeted);
      const { size } = retargeted.transfer.layout;
      const a = frames.at + 4 * (before * size + from);
      const b = before + 1 < retargeted.ready ? a + 4 * size : a;
      const turnFloats = Math.min(to, Mirror.turns[track] * TURN_STRIDE) - from;
      floats[0] = scratch[0];
      sampleFrames(pose + 4 * from, a, b, turnFloats / TURN_STRIDE, to - from - turnFloats);
      return true;
    },
    clearPose(puppet) {
      const at = jointsAt(puppet);
      if (at) clearPose(at, Mirror.jointCount[puppet]);
      return at > 0;
    },
    blendTrack(puppet, track) {
      floats[0] = PerformanceTrack.share[track];
      if (floats[0] < 0 || floats[0] > 1 || Layer.additive[track]) return false;
      const at = poseAt(track, puppet);
      if (at) blendTrack(at, Mirror.targetsAt[track], Mirror.turns[track], Mirror.shifts[track]);
      return at > 0;
    },
    poseJoints(puppet) {
      const at = jointsAt(puppet);
      if (at) poseJoints(at, Mirror.jointCount[puppet]);
      return at > 0;
    },
    placeJoints(puppet, withPalette) {
      const at = jointsAt(puppet);
      if (at) placeJoints(at, Mirror.jointCount[puppet], withPalette ? Skin.palette.byteOffset : 0);
      return at > 0;
    },
  };
}
