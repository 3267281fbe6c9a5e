import type { Quat, Vec2, Vec3 } from '../../components/values/space.ts';
import { type Bone, bonesOf } from '../../systems/kinematics/bones.ts';
import { diagonalOf } from '../../systems/kinematics/polyline.ts';
import { invert, multiply, NO_TURN, rotate } from '../../systems/kinematics/quaternion.ts';
import { cumulativeOffsets } from '../../systems/kinematics/shaped-pose.ts';
import { add, distance, length, ORIGIN, onPage, subtract } from '../../systems/kinematics/vector.ts';
import { AniMeshError } from '../errors.ts';
import { remould, stretching } from './flesh/remould.ts';
import { shiftJoints } from './flesh/shift-joints.ts';
import { slideWeights } from './flesh/slide-weights.ts';
import { requireJoint, type Shape } from './shape.ts';

/** A bone keeps this share of its length. With none it would point nowhere. */
const SHORTEST = 0.02;
/** A drawing that is turned so far that less than this share of it shows is too near edge-on to aim at. */
const EDGE_ON = 0.25;

/**
 * Moves a joint within the flesh, by a step on screen. `turn` is the whole turn that the tracks give its bone now.
 * The mesh at rest and the other joints stay.
 */
export function moveJoint(shape: Shape, joint: string, by: Vec2, turn: Quat = NO_TURN): Shape {
  const { model, offsets } = shape;
  const bones = bonesOf(model.skeleton);
  const moved = requireJoint(bones, 'joint', joint);
  const { parent, children, position, driver } = bones[moved];
  const offset = cumulativeOffsets(model.skeleton, offsets)[driver];
  const step = stepAtRest(bones, multiply(turn, offset), by);
  if (length(step) === 0) return shape;
  const to = add(position, step);
  for (const { name, position: other } of [parent, ...children].flatMap((bone) => bones[bone] ?? []))
    if (distance(to, other) < SHORTEST * distance(position, other))
      throw new AniMeshError('impossible', `${joint} would lie on ${name}`, { argument: 'to' });

  const shifts = bones.map((_, bone) => (bone === moved ? step : ORIGIN));
  const edited = { model: { ...shiftJoints(model, shifts), parts: slideWeights(model, moved, to) }, offsets };
  if (moved > 0 || !offsets.has(joint)) return edited;
  // The root's offset turns the puppet about the root, so a new root would swing it aside.
  const back = subtract(rotate(offset, step), step);
  return remould(
    edited,
    stretching(
      bones,
      bones.map(() => back),
    ),
  );
}

/** The step that shows as `[x, y]` after a turn. A flat skeleton stays flat. */
function stepAtRest(bones: readonly Bone[], turn: Quat, [x, y]: Vec2): Vec3 {
  const points = bones.map(({ position }) => position);
  const thin = 1e-4 * diagonalOf(points);
  const plain = rotate(invert(turn), onPage([x, y]));
  if (points.some(([, , z]) => Math.abs(z - points[0][2]) > thin)) return plain;
  const [across, down] = [rotate(turn, [1, 0, 0]), rotate(turn, [0, 1, 0])];
  const shown = across[0] * down[1] - across[1] * down[0];
  if (Math.abs(shown) < EDGE_ON) return onPage(plain);
  return [(x * down[1] - y * down[0]) / shown, (y * across[0] - x * across[1]) / shown, 0];
}
