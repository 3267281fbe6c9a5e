import type { Clip } from '../../components/values/clip.ts';
import type { JointPose } from '../../components/values/skeleton.ts';
import type { SourceFrame } from '../../components/values/source.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { createPoseSolver, solvePose } from '../../systems/capture/pose-solver.ts';
import { clipOfFrames, FLOATS_PER_JOINT, writeFrame } from '../../systems/capture/record.ts';
import { buildSkeleton } from '../../systems/kinematics/build-skeleton.ts';
import { checkList, checkNumber, checkPoint, checkTree } from '../checks.ts';
import { badArgument } from '../errors.ts';

export interface PositionRecording {
  name?: string;
  fps: number;
  joints: readonly { name: string; parent: string | null }[];
  /** For each frame, the position of each joint in stage axes. */
  frames: readonly (readonly Vec3[])[];
}

/** A clip from any tracker of points. Its skeleton is the first frame. */
export function clipFromPositions(recording: PositionRecording): Clip {
  if (typeof recording !== 'object' || !recording) throw badArgument('recording', 'must be an object');
  const { name = 'motion', fps, joints, frames } = recording;
  if (typeof name !== 'string') throw badArgument('name', 'must be a string');
  checkNumber('fps', fps, 1e-3, 1e6);
  const order = checkTree('joints', joints);
  checkList('frames', frames, 1);
  for (const [f, frame] of frames.entries()) {
    checkList(`frames[${f}]`, frame, joints.length);
    for (const joint of order) checkPoint(`frames[${f}][${joint}]`, frame[joint], 3);
  }

  const rest = order.map((i) => ({ name: joints[i].name, parent: joints[i].parent, position: frames[0][i] }));
  const ordered = frames.map((frame) => ({ positions: order.map((i) => frame[i]) }));
  return solveClip(name, rest, fps, ordered);
}

/** A clip of sound, evenly spaced frames of the skeleton `rest`, whose parents come first. */
export function solveClip(
  name: string,
  rest: readonly JointPose[],
  fps: number,
  frames: readonly Omit<SourceFrame, 'seconds'>[],
): Clip {
  const skeleton = buildSkeleton(rest);
  const solver = createPoseSolver(skeleton, 1 / fps);
  const packed = new Float32Array(3 * rest.length);
  const solved = new Float32Array(frames.length * skeleton.length * FLOATS_PER_JOINT);
  frames.forEach(({ positions, presence }, f) => {
    for (const [bone, { joint, driver }] of solver.bones.entries()) {
      packed.set(positions[bone], 3 * bone);
      solver.pose.presence[joint] = presence?.[bone] ?? 1;
      if (skeleton[driver].pivot) solver.pose.presence[driver] = solver.pose.presence[joint];
    }
    solvePose(solver, packed);
    writeFrame(solved, f, solver.pose);
  });
  return clipOfFrames(name, skeleton, fps, solved);
}
