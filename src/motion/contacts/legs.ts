// The leg above a foot, from the skeleton's shape alone.
import type { Clip } from '../../../components/values/clip.ts';
import type { RestJoint, Role, Skeleton } from '../../../components/values/skeleton.ts';
import type { Vec3 } from '../../../components/values/space.ts';
import { pathBetween, subtree } from '../../../systems/kinematics/bones.ts';
import { diagonalOf } from '../../../systems/kinematics/polyline.ts';
import { restMatrices } from '../../../systems/kinematics/rest-pose.ts';
import { leastBy, range, sum } from '../../../systems/kinematics/scalar.ts';
import { angleBetween, distance, distanceToSegment, subtract, vectorAt } from '../../../systems/kinematics/vector.ts';
import { hubOf } from '../kit/ground.ts';

/** All of these are indices of the skeleton. */
export interface Leg {
  /** The joint that was asked for. */
  readonly foot: number;
  /** From the hip to the ankle. Bone i runs from point i to point i + 1, and is turned by the parent of the latter. */
  readonly points: readonly number[];
  /** What may touch the ground: an ankle and its toes, or else `foot` alone. */
  readonly soles: readonly number[];
  /** From the hip to the ankle, along the bones. */
  readonly length: number;
}

/** As shares of the skeleton's size: a shorter branch is a toe or a finger, and a shorter bone is none. */
const [LEAST_LIMB, LEAST_BONE] = [0.1, 1e-3];
/** A branch that stays within this share of the skeleton's size from a limb, and ends before it, only twists its skin. */
const [ALONGSIDE, ENDS_BEFORE] = [0.03, 0.9];
/** Against a limb's long bones, those of a pelvis or a foot are this short. */
const SHORT_BONE = 0.6;
/** Radians. A short bone at this angle to the next is a pelvis, and not the upper half of a thigh. */
const ASKEW = 0.4;
/** The most of a limb's length that is foot. */
const MOST_FOOT = 0.33;

/** Only a drawing's roles tell where a limb starts. Those of an imported skeleton take in its pelvis and its toes. */
export const drawnRole = (joint: RestJoint): Role => (joint.radius > 0 && !joint.rigid ? joint.role : 'body');

/** Where the limbs part. Some files turn the body about a root on the floor, and then it lies below the hub in the tree. */
export function trunkOf(clip: Clip): number {
  const hub = hubOf(clip);
  for (let joint = hub; ; ) {
    const children = range(clip.skeleton.length).filter((child) => clip.skeleton[child].parent === joint);
    if (children.length !== 1) return children.length > 1 ? joint : hub;
    [joint] = children;
  }
}

/** The leg of each joint, or undefined for one that no bone can move apart from the body. */
export function legsAbove(skeleton: Skeleton, feet: readonly number[]): (Leg | undefined)[] {
  const rest = restMatrices(skeleton).map((matrix) => vectorAt(matrix, 12));
  const size = diagonalOf(rest);
  const lengths = skeleton.map(({ parent }, joint) => (parent < 0 ? 0 : distance(rest[joint], rest[parent])));
  const children = skeleton.map((): number[] => []);
  const reach = [...lengths];
  for (let joint = skeleton.length - 1; joint > 0; joint--) {
    const { parent } = skeleton[joint];
    children[parent].unshift(joint);
    reach[parent] = Math.max(reach[parent], lengths[parent] + reach[joint]);
  }

  const isLimb = (branch: number, limb: readonly number[]) =>
    reach[branch] > LEAST_LIMB * size &&
    (reach[branch] > ENDS_BEFORE * reach[limb[1]] ||
      subtree(skeleton, branch).some((joint) => awayFrom(rest, limb, rest[joint]) > ALONGSIDE * size));

  /** From where it leaves the body to its furthest tip. */
  function limbThrough(foot: number): number[] {
    let tip = foot;
    while (children[tip].length > 0) tip = leastBy(children[tip], (child) => -reach[child]) ?? children[tip][0];
    const limb = pathBetween(skeleton, foot, tip);
    const role = drawnRole(skeleton[foot]);
    while (limb[0] > 0 && drawnRole(skeleton[limb[0]]) === role) {
      limb.unshift(skeleton[limb[0]].parent);
      if (role === 'body' && children[limb[0]].some((child) => child !== limb[1] && isLimb(child, limb))) break;
    }
    return limb;
  }

  return feet.map((foot) => {
    const limb = limbThrough(foot);
    let ends = limb.slice(1).filter((joint) => lengths[joint] > LEAST_BONE * size);
    const isShort = (bone: number, among: readonly number[]) =>
      among.some((other) => lengths[bone] < SHORT_BONE * lengths[other]);
    const turnsBody = skeleton[ends[0]]?.parent === limb[0] && (limb[0] === 0 || children[limb[0]].length > 1);
    const boneTo = (joint: number) => subtract(rest[joint], rest[skeleton[joint].parent]);
    const isPelvis = ([bone, next]: readonly number[]) =>
      drawnRole(skeleton[foot]) === 'body' && isShort(bone, ends) && angleBetween(boneTo(bone), boneTo(next)) > ASKEW;
    if (turnsBody) ends = ends.slice(1);
    while (ends.length > 2 && isPelvis(ends)) ends = ends.slice(1);

    const lengthOf = (joints: readonly number[]) => sum(joints.map((joint) => lengths[joint]));
    let count = ends.length;
    while (
      count > 2 &&
      isShort(ends[count - 1], ends.slice(1)) &&
      lengthOf(ends.slice(count - 1)) < MOST_FOOT * lengthOf(ends)
    )
      count--;
    const bones = ends.slice(0, count).filter((joint) => joint <= foot);
    if (bones.length === 0) return undefined;
    const soles = foot === ends[count - 1] ? ends.slice(count - 1) : [foot];
    return { foot, points: [skeleton[bones[0]].parent, ...bones], soles, length: lengthOf(bones) };
  });
}

const awayFrom = (rest: readonly Vec3[], limb: readonly number[], point: Vec3): number =>
  Math.min(...limb.slice(1).map((joint, i) => distanceToSegment(point, rest[limb[i]], rest[joint])));
