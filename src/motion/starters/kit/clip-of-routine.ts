// Writes a routine as a clip on the model's own skeleton, which then plays joint for joint.
import { mat4, vec3 } from 'gl-matrix';
import type { Clip } from '../../../../components/values/clip.ts';
import type { Quat, Vec3 } from '../../../../components/values/space.ts';
import { clipOfFrames, FLOATS_PER_JOINT, writeFrame } from '../../../../systems/capture/record.ts';
import { clockwise, invert, multiply, rotate } from '../../../../systems/kinematics/quaternion.ts';
import { newMatrix, restMatrices, restRotations } from '../../../../systems/kinematics/rest-pose.ts';
import { leastBy, range } from '../../../../systems/kinematics/scalar.ts';
import { cumulativeOffsets } from '../../../../systems/kinematics/shaped-pose.ts';
import { restSourcePose } from '../../../../systems/kinematics/source-pose.ts';
import { add, subtract, vectorAt } from '../../../../systems/kinematics/vector.ts';
import { rootTravel } from '../../../../systems/mapping/twins.ts';
import type { Shape } from '../../../modeling/shape.ts';
import { type Body, bodyOf } from './body.ts';
import { followThrough } from './follow-through.ts';
import type { Starter } from './pose.ts';
import { type Placed, solve } from './solve.ts';

/** A root that is within this share of the creature's size of its height at rest is standing. */
const LEVEL = 1e-3;

export function clipOfRoutine(name: string, starter: Starter, shape: Shape): Clip {
  const { skeleton } = shape.model;
  const body = bodyOf(shape);
  const { seconds, fps, distance = 0, rounds = 1, floppiness = 1, rooted = false, pose } = starter(body);
  const count = Math.round(seconds * fps);
  const poses = range(count).map((frame) => pose(frame / count));
  const stiff = poses.map((each) => solve(body, each));
  const drags = followThrough(body, stiff, fps, floppiness);
  const placed = poses.map((each, frame) => solve(body, each, drags[frame]));

  // A clip that plays in place rises and falls from its first frame, so that is the one nearest to standing.
  const [x, y, z] = body.bones[0].position;
  // Follow-through lifts a body that lies on its tail. A rooted routine needs no such frame, and starts at rest.
  const heights = (rooted ? stiff : placed).map(({ ends }) => ends[0][1]);
  const first = leastBy(range(count), (frame) => Math.max(LEVEL * body.size, Math.abs(heights[frame] - y))) ?? 0;
  const travelAt = (frame: number) => (poses[frame % count].travel ?? 0) + distance * Math.floor(frame / count);
  const localPose = createLocalPose(shape, body);

  const locals = placed.map((each) => {
    // The root takes no sway and no crouch of the first frame, which playing in place would drop. Its pivots do.
    const [root] = each.ends;
    return localPose(each, rooted || skeleton[0].rigid ? root : [x, y + root[1] - placed[first].ends[0][1], z]);
  });

  const frames = new Float32Array((rounds * count + 1) * skeleton.length * FLOATS_PER_JOINT);
  for (const frame of range(rounds * count + 1)) {
    const local = locals[(first + frame) % count];
    const translations = local.translations.slice();
    translations[0] += travelAt(first + frame) - travelAt(first);
    writeFrame(frames, frame, { ...local, translations });
  }
  return clipOfFrames(name, skeleton, fps, frames);
}

/** Rotations leave the modeling offsets out, since the stage puts them in. Translations must allow for them. */
function createLocalPose({ model: { skeleton }, offsets }: Shape, { bones, fixed }: Body) {
  const rest = restRotations(skeleton);
  const shaped = cumulativeOffsets(skeleton, offsets);
  const intoAxes = restMatrices(skeleton).map((matrix) => {
    matrix[12] = matrix[13] = matrix[14] = 0;
    return mat4.invert(matrix, matrix) ?? newMatrix();
  });
  const { ruler } = rootTravel(skeleton, 1, false);
  const rulerBone = bones.findIndex(({ joint }) => joint === ruler);

  return ({ turns, starts, ends }: Placed, root: Vec3) => {
    const wholeTurns: Quat[] = [];
    const positions: Vec3[] = [];
    bones.forEach(({ joint, driver }, bone) => {
      [wholeTurns[joint], positions[joint]] = [clockwise(turns[bone]), bone ? ends[bone] : root];
      if (bone && !fixed[bone]) [wholeTurns[driver], positions[driver]] = [wholeTurns[joint], starts[bone]];
    });
    // Playing in place measures the rise and fall by the longest bone, which must therefore keep its length.
    const above = skeleton[ruler].parent;
    if (rulerBone > 0) {
      const along = subtract(ends[rulerBone], starts[rulerBone]);
      if (skeleton[above].pivot) positions[above] = subtract(positions[ruler], along);
      else positions[ruler] = add(positions[above], along);
    }

    const pose = restSourcePose(skeleton);
    skeleton.forEach(({ parent }, joint) => {
      const [rotation, position] = [multiply(wholeTurns[joint], rest[joint]), positions[joint]];
      if (parent < 0) {
        pose.rotations.set(rotation);
        pose.translations.set(position);
        return;
      }
      pose.rotations.set(multiply(invert(multiply(wholeTurns[parent], rest[parent])), rotation), 4 * joint);
      const along = rotate(invert(multiply(wholeTurns[parent], shaped[parent])), subtract(position, positions[parent]));
      pose.translations.set(vectorAt(vec3.transformMat4([0, 0, 0], along, intoAxes[parent]), 0), 3 * joint);
    });
    return pose;
  };
}
