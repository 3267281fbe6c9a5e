// Rotations from positions. A position gives a bone's direction but not its twist, so the twist is taken from the
// joints below the bone where they show it, and is otherwise carried from the last frame and left to decay.
import type { PoseSolver, SolverBone } from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { type Bone, bonesOf } from '../kinematics/bones.ts';
import {
  copyFloats,
  crossInto,
  dotAt,
  multiplyInto,
  normalizeAt,
  quaternionDot,
  rotateInto,
  scaleFloats,
  setAboutAxis,
  setNoTurn,
  subtractInto,
  turnBetweenInto,
} from '../kinematics/packed.ts';
import { leastBy, smoothstep, wrapAngle } from '../kinematics/scalar.ts';
import { restSourcePose } from '../kinematics/source-pose.ts';
import { cross, length, normalize, ORIGIN, subtract } from '../kinematics/vector.ts';

const TWIST_DECAY_SECONDS = 0.5;
/** A hint shows no twist while it is within about 12° of the bone, and all of it from 30° on. */
const clarityOf = (sine: number): number => smoothstep(0.2, 0.5, sine);

// Offsets into the scratch array.
const [DIRECTION, CARRIED, HINT, TURN] = [0, 3, 6, 9];

/** `skeleton` must come from `buildSkeleton`, with the stage's axes at every joint. */
export function createPoseSolver(skeleton: Skeleton): PoseSolver {
  const bones = bonesOf(skeleton);
  const rotations = new Float32Array(4 * bones.length);
  setNoTurn(rotations, 0);
  const solverBones = bones.map((_, index) => describeBone(bones, index));
  return { skeleton, bones: solverBones, pose: restSourcePose(skeleton), rotations, scratch: new Float32Array(13) };
}

function describeBone(bones: readonly Bone[], index: number): SolverBone {
  const { parent, joint, driver, position, children } = bones[index];
  const direction = parent < 0 ? ORIGIN : normalize(subtract(position, bones[parent].position));
  const squareTo = ([from, to]: number[]) =>
    cross(normalize(subtract(bones[to].position, bones[from].position)), direction);
  const lines = children.length === 1 ? [[index, children[0]]] : children.slice(1).map((child) => [children[0], child]);
  const line = leastBy(lines, (candidate) => -length(squareTo(candidate)));
  const side = line ? squareTo(line) : ORIGIN;
  const hint = line && { from: line[0], to: line[1], clarity: clarityOf(length(side)) };
  return { parent, joint, driver, hint, axes: new Float32Array([...direction, ...normalize(side)]) };
}

/** Writes `solver.pose` for these positions (x, y, z for each bone), seen `seconds` after the last ones. */
export function solvePose(solver: PoseSolver, positions: Float32Array, seconds: number): void {
  const { bones, pose, rotations, scratch } = solver;
  const decay = 1 - Math.exp(-seconds / TWIST_DECAY_SECONDS);
  copyFloats(pose.translations, 0, positions, 0, 3);
  for (let index = 1; index < bones.length; index++) {
    const { parent, joint, driver, axes } = bones[index];
    const [at, local] = [4 * index, 4 * driver];
    multiplyInto(rotations, at, rotations, 4 * parent, pose.rotations, local);
    subtractInto(scratch, DIRECTION, positions, 3 * index, positions, 3 * parent);
    if (normalizeAt(scratch, DIRECTION) > 0 && dotAt(axes, 0, axes, 0) > 0) {
      swing(solver, index);
      turnBetweenInto(pose.rotations, local, rotations, 4 * parent, rotations, at);
      const twist = twistFor(solver, index, positions, decay);
      setAboutAxis(scratch, TURN, axes[0], axes[1], axes[2], twist);
      multiplyInto(rotations, at, rotations, at, scratch, TURN);
      scaleFloats(rotations, at, 4, 1 / Math.sqrt(quaternionDot(rotations, at, rotations, at)));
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
  const cosine = dotAt(scratch, CARRIED, scratch, DIRECTION);
  const sine = normalizeAt(scratch, TURN);
  if (sine < 1e-5 && cosine < 0) {
    // Any axis square to the bone reverses it. The one nearest to z keeps a flat motion flat.
    const toward = Math.abs(scratch[DIRECTION + 2]) < 0.9 ? 2 : 1;
    for (let axis = 0; axis < 3; axis++) {
      scratch[TURN + axis] = Number(axis === toward) - scratch[DIRECTION + axis] * scratch[DIRECTION + toward];
    }
    normalizeAt(scratch, TURN);
  }
  setAboutAxis(scratch, TURN, scratch[TURN], scratch[TURN + 1], scratch[TURN + 2], Math.atan2(sine, cosine));
  multiplyInto(rotations, 4 * index, scratch, TURN, rotations, 4 * index);
}

/** How much further to twist the bone about itself. */
function twistFor(
  { bones, pose, rotations, scratch }: PoseSolver,
  index: number,
  positions: Float32Array,
  decay: number,
): number {
  const { axes, hint, driver } = bones[index];
  const along = dotAt(pose.rotations, 4 * driver, axes, 0);
  const w = pose.rotations[4 * driver + 3];
  // A bone folded right back has no twist to speak of, and the last factor lets it be.
  const relax = -wrapAngle(2 * Math.atan2(along, w)) * decay * (along * along + w * w);
  if (!hint?.clarity) return relax;

  subtractInto(scratch, HINT, positions, 3 * hint.to, positions, 3 * hint.from);
  normalizeAt(scratch, HINT);
  crossInto(scratch, HINT, scratch, HINT, scratch, DIRECTION);
  const clarity = Math.min(hint.clarity, clarityOf(normalizeAt(scratch, HINT)));
  rotateInto(scratch, CARRIED, rotations, 4 * index, axes, 3);
  const cosine = dotAt(scratch, CARRIED, scratch, HINT);
  crossInto(scratch, HINT, scratch, CARRIED, scratch, HINT);
  // Half turns don't count: a joint that bends the other way has not flipped its bone over.
  const shown = wrapAngle(2 * Math.atan2(dotAt(scratch, HINT, scratch, DIRECTION), cosine)) / 2;
  return clarity * shown + (1 - clarity) * relax;
}
