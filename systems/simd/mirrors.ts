// What the kernels read besides the joints' columns is brought into the heap when they first meet it.
import type { RetargetedClip } from '../../components/values/packed.ts';
import type { FramesMirror } from '../../components/values/simd.ts';
import type { Components } from '../../components/world.ts';
import { allocateFloats, copyIn, type Heap } from './heap.ts';

/** So that puppets share the copy of a value, for as long as that lives. */
export function remembered<Value extends object, Mirror>(mirror: (value: Value) => Mirror): (value: Value) => Mirror {
  const known = new WeakMap<Value, Mirror>();
  return (value) => {
    let found = known.get(value);
    if (found === undefined) {
      found = mirror(value);
      known.set(value, found);
    }
    return found;
  };
}

export function mirrorRig({ Rig, Mirror }: Components, heap: Heap, puppet: number): void {
  const joints = Rig.joints[puppet];
  Mirror.joints[puppet] = joints;
  Mirror.jointCount[puppet] = joints.length;
  Mirror.jointsAt[puppet] = copyIn(heap, joints);
}

/** Frames are retargeted as they are needed, and so are copied then. */
export function copyReadyFrames(heap: Heap, mirror: FramesMirror, { frames, ready, transfer }: RetargetedClip): void {
  const from = mirror.copied * transfer.layout.size;
  heap.floats.set(frames.subarray(from, ready * transfer.layout.size), mirror.at / 4 + from);
  mirror.copied = ready;
}

/** The track's pose itself moves into the heap, since plain code reads and writes it too. */
export function mirrorTrack(
  { Rig, PerformanceTrack, Playback, Layer, Mirror }: Components,
  heap: Heap,
  framesOf: (clip: RetargetedClip) => FramesMirror,
  track: number,
): void {
  const [layout, old, clip] = [PerformanceTrack.layout[track], PerformanceTrack.pose[track], Playback.clip[track]];
  Mirror.poseAt[track] = 0;
  if (!layout || !old) return;
  const joints = Rig.joints[PerformanceTrack.puppet[track]];
  const mask = Layer.mask[track];
  const targets = [...layout.turned, ...layout.shifted].map((joint, slot) => (mask?.[slot] === 0 ? 0 : joints[joint]));
  Mirror.targetsAt[track] = copyIn(heap, Int32Array.from(targets));
  const pose = allocateFloats(heap, old.length) ?? old;
  pose.set(old);
  PerformanceTrack.pose[track] = Mirror.pose[track] = pose;
  if (pose !== old) Mirror.poseAt[track] = pose.byteOffset;
  Mirror.joints[track] = joints;
  Mirror.turns[track] = layout.turned.length;
  Mirror.shifts[track] = layout.shifted.length;
  Mirror.frames[track] = clip && framesOf(clip);
}
