// Rotations from positions. A position gives a bone's direction but not its twist, so the twist is taken from the
// joints below the bone where they show it, and is otherwise carried from the last frame and left to decay.
import type { PoseSolver, SolverBone } from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { type Bone, bonesOf } from '../kinematics/bones.ts';
import {
  axisAngleToTurn,
  dotInto,
  normalizeTurn,
  smoothstepAt,
  splitLength,
  wrapAngleAt,
} from '../kinematics/in-place.ts';
import {
  copyFloats,
  crossInto,
  multiplyInto,
  rotateInto,
  setNoTurn,
  subtractInto,
  turnBetweenInto,
} from '../kinematics/packed.ts';
import { leastBy, smoothstep } from '../kinematics/scalar.ts';
import { restSourcePose } from '../kinematics/source-pose.ts';
import { cross, length, normalize, ORIGIN, subtract } from '../kinematics/vector.ts';

const TWIST_DECAY_SECONDS = 0.5;
/** A hint shows no twist while it is within about 12° of the bone, and all of it from 30° on. */
const [HIDDEN_SINE, CLEAR_SINE] = [0.2, 0.5];

// Offsets into the scratch array. The first three have a length or an angle after their vector.
const [DIRECTION, HINT, TURN, CARRIED, COSINE, ANGLE] = [0, 4, 8, 12, 15, 16];

/** `skeleton` must come from `buildSkeleton`, with the stage's axes at every joint. */
export function createPoseSolver(skeleton: Skeleton, seconds = 0): PoseSolver {
  const bones = bonesOf(skeleton);
  const rotations = new Float32Array(4 * bones.length);
  setNoTurn(rotations, 0);
  const solverBones = bones.map((_, index) => describeBone(bones, index));
  return {
    skeleton,
    bones: solverBones,
    pose: restSourcePose(skeleton),
    rotations,
    scratch: new Float32Array(ANGLE + 1),
    seconds,
  };
}

function describeBone(bones: readonly Bone[], index: number): SolverBone {
  const { parent, joint, driver, position, children } = bones[index];
  const direction = parent < 0 ? ORIGIN : normalize(subtract(position, bones[parent].position));
  const squareTo = ([from, to]: number[]) =>
    cross(normalize(subtract(bones[to].position, bones[from].position)), direction);
  const lines = children.length === 1 ? [[index, children[0]]] : children.slice(1).map((child) => [children[0], child]);
  const line = leastBy(lines, (candidate) => -length(squareTo(candidate)));
  const side = line ? squareTo(line) : ORIGIN;
  const hint = line && { from: line[0], to: line[1], clarity: smoothstep(HIDDEN_SINE, CLEAR_SINE, length(side)) };
  return { parent, joint, driver, hint, axes: new Float32Array([...direction, ...normalize(side)]) };
}

/** Writes `solver.pose` for these positions (x, y, z for each bone), seen `solver.seconds` after the last ones. */
export function solvePose(solver: PoseSolver, positions: Float32Array): void {
  const { bones, pose, rotations, scratch } = solver;
  copyFloats(pose.translations, 0, positions, 0, 3);
  for (let index = 1; index < bones.length; index++) {
    const { parent, joint, driver, axes } = bones[index];
    const at = 4 * index;
    const local = 4 * driver;
    multiplyInto(rotations, at, rotations, 4 * parent, pose.rotations, local);
    subtractInto(scratch, DIRECTION, positions, 3 * index, positions, 3 * parent);
    splitLength(scratch, DIRECTION);
    if (scratch[DIRECTION + 3] > 0 && (axes[0] !== 0 || axes[1] !== 0 || axes[2] !== 0)) {
      swing(solver, index);
      turnBetweenInto(pose.rotations, local, rotations, 4 * parent, rotations, at);
      copyFloats(scratch, TURN, axes, 0, 3);
      findTwist(solver, index, positions);
      axisAngleToTurn(scratch, TURN);
      multiplyInto(rotations, at, rotations, at, scratch, TURN);
      normalizeTurn(rotations, at);
      turnBetweenInto(pose.rotations, local, rotations, 4 * parent, rotations, at);
    }
    subtractInto(scratch, DIRECTION, positions, 3 * index, positions, 3 * parent);
    rotateInto(pose.translations, 3 * joint, rotations, at, scratch, DIRECTION, -1);
  }
}

/** Turns the bone the shortest way from where it was carried to the direction in the scratch array. */
function swing({ bones, rotations, scratch }: PoseSolver, index: number): void {
  rotateInto(scratch, CARRIED, rotations, 4 * index, bones[index].axes, 0);
  crossInto(scratch, TURN, scratch, CARRIED, scratch, DIRECTION);
  dotInto(scratch, COSINE, scratch, CARRIED, scratch, DIRECTION);
  splitLength(scratch, TURN);
  const sine = scratch[TURN + 3];
  if (sine < 1e-5 && scratch[COSINE] < 0) {
    // Any axis square to the bone reverses it. The one nearest to z keeps a flat motion flat.
    const toward = Math.abs(scratch[DIRECTION + 2]) < 0.9 ? 2 : 1;
    for (let axis = 0; axis < 3; axis++) {
      scratch[TURN + axis] = Number(axis === toward) - scratch[DIRECTION + axis] * scratch[DIRECTION + toward];
    }
    splitLength(scratch, TURN);
  }
  scratch[TURN + 3] = Math.atan2(sine, scratch[COSINE]);
  axisAngleToTurn(scratch, TURN);
  multiplyInto(rotations, 4 * index, scratch, TURN, rotations, 4 * index);
}

/** Writes how much further to twist the bone about itself, as the angle of `TURN`. */
function findTwist(
  { bones, pose, rotations, scratch, seconds }: PoseSolver,
  index: number,
  positions: Float32Array,
): void {
  const { axes, hint, driver } = bones[index];
  dotInto(scratch, ANGLE, pose.rotations, 4 * driver, axes, 0);
  const along = scratch[ANGLE];
  const w = pose.rotations[4 * driver + 3];
  scratch[ANGLE] = 2 * Math.atan2(along, w);
  wrapAngleAt(scratch, ANGLE);
  const decay = 1 - Math.exp(-seconds / TWIST_DECAY_SECONDS);
  // A bone folded right back has no twist to speak of, and the last factor lets it be.
  scratch[TURN + 3] = -scratch[ANGLE] * decay * (along * along + w * w);
  if (!hint || hint.clarity === 0) return;

  subtractInto(scratch, HINT, positions, 3 * hint.to, positions, 3 * hint.from);
  splitLength(scratch, HINT);
  crossInto(scratch, HINT, scratch, HINT, scratch, DIRECTION);
  splitLength(scratch, HINT);
  smoothstepAt(scratch, HINT + 3, HIDDEN_SINE, CLEAR_SINE);
  const clarity = Math.min(hint.clarity, scratch[HINT + 3]);
  rotateInto(scratch, CARRIED, rotations, 4 * index, axes, 3);
  dotInto(scratch, COSINE, scratch, CARRIED, scratch, HINT);
  crossInto(scratch, HINT, scratch, CARRIED, scratch, HINT);
  dotInto(scratch, ANGLE, scratch, HINT, scratch, DIRECTION);
  // Half turns don't count: a joint that bends the other way has not flipped its bone over.
  scratch[ANGLE] = 2 * Math.atan2(scratch[ANGLE], scratch[COSINE]);
  wrapAngleAt(scratch, ANGLE);
  scratch[TURN + 3] = (clarity * scratch[ANGLE]) / 2 + (1 - clarity) * scratch[TURN + 3];
}
