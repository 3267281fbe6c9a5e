// Which way a figure faces.
import type { Vec3 } from '../../components/values/space.ts';
import { aboutAxis, rotate } from '../kinematics/quaternion.ts';
import { leastBy, mean, range, sum } from '../kinematics/scalar.ts';
import { dot, subtract } from '../kinematics/vector.ts';
import type { Positions } from './motion.ts';

export function turnedToFace(pose: Positions, [left, right]: readonly [number, number]): Positions {
  const [x, , z] = subtract(pose[right], pose[left]);
  return pose.map((point) => rotate(aboutAxis([0, 1, 0], Math.atan2(z, x)), point));
}

/** Orders two fellow joints so that the figure faces the viewer. Toes and knees point forward, and that tells the front. */
export function facingOrder(
  [a, b]: readonly [number, number],
  poses: readonly Positions[],
  legs: readonly number[][],
): [number, number] {
  const toViewer: Vec3 = [0, 0, -1];
  const lead = (pose: Positions) =>
    sum(
      legs.map((path) => {
        const [hip, toe] = [pose[path[0]], pose[path[path.length - 1]]];
        const bones = path.slice(1).map((joint, i) => subtract(pose[joint], pose[path[i]]));
        // A leg is a Z from the side: the thigh and the foot lead forward of the line from hip to toe, and the shin back.
        const shin =
          leastBy(range(bones.length), (i) => (pose[path[i]][1] > (hip[1] + toe[1]) * 0.35 ? -bones[i][1] : 0)) ?? 0;
        return sum(bones.map((bone, i) => (i === shin ? -1 : 1) * dot(bone, toViewer)));
      }),
    );
  const evidence = legs.length
    ? mean(poses.map((pose) => lead(turnedToFace(pose, [a, b]))))
    : poses[0][b][0] - poses[0][a][0];
  return evidence >= 0 ? [a, b] : [b, a];
}
