// Tells the torso from the limbs. The torso is what joins the root to the forks that matter; toes and ears don't.
import { subtree } from '../../../systems/kinematics/bones.ts';
import { mean } from '../../../systems/kinematics/scalar.ts';
import { distance, distanceToSegment } from '../../../systems/kinematics/vector.ts';
import type { Figure } from './figure.ts';

export interface Limb {
  /** The joint of the torso that it branches from. */
  readonly anchor: number;
  /** The joint where it leaves the body: a shoulder, a hip, a neck. */
  readonly base: number;
  /** Its bones beyond the base, parents first. */
  readonly bones: readonly number[];
  readonly tip: number;
  /** From the base to the tip, along the bones. */
  readonly length: number;
  /** The mean radius of its joints. */
  readonly radius: number;
}

/** A joint with this share of the widest radius is as thick as a torso. A fork needs less. */
const THICK = 0.6;
const THICK_FORK = 0.48;
/** A fork of the torso has two branches of this share of the way that leads to it, and of the whole figure. */
const BRANCH_OF_STALK = 0.5;
const BRANCH_OF_FIGURE = 0.08;
/** Without radii, nothing but their shortness tells the bones of a face from limbs. */
const BRANCH_OF_BARE_FIGURE = 0.12;
/** A joint with less than this share of the widest radius is on a stick, whose toes may be this many sticks long.
 * Under a shin only their drop counts, since toes spread along the ground and legs go down to it. */
const STICK = 0.25;
const LONGEST_TOE = 1.4;
/** A twist bone ends within this share of its length from the bone that it helps. */
const TWIST = 0.15;
/** A bone stays inside the body for this many radii of its first joint, or twice as many if it narrows to a limb. */
const INSIDE = 1.2;
/** The share of a limb that its thick start may give to the body, so that a snake keeps its ends. */
const MOST_BODY = 0.4;
/** A stout, level start is a back, and may give more. It is no longer than this many of the widest radius. */
const MOST_BACK = 0.72;
const STOUT = 7;
/** In a bare skeleton, collar and hip bones make up at most this share of a limb. */
const MOST_GIRDLE = 0.34;
/** And each is shorter than this share of the longest bone after it, which an upper arm is not. */
const GIRDLE_BONE = 0.75;

/**
 * The limbs of a figure. Each bone in `partings` lies in a limb with all below it, however thick that is.
 * `torso` tells for each joint whether it is part of that, if this is known.
 */
export function limbsOf(
  figure: Figure,
  partings: ReadonlySet<number> = new Set(),
  torso = torsoOf(figure, partings),
): Limb[] {
  const { joints } = figure;
  return joints.flatMap(({ parent: anchor }, first) => {
    if (torso[first] || !torso[anchor]) return [];
    const top = firstBoneOutside(figure, first, partings);
    const { parent: base, tip, reach, length } = joints[top];
    const bones = subtree(joints, top);
    return [{ anchor, base, bones, tip, length: reach + length, radius: mean(bones.map((b) => joints[b].radius)) }];
  });
}

function torsoOf(figure: Figure, partings: ReadonlySet<number>): boolean[] {
  const { joints, size, widest } = figure;
  const paws = pawsOf(figure);
  const torso = joints.map((_, i) => i === 0);
  const parted = joints.map(() => false);
  const shortest = (widest > 0 ? BRANCH_OF_FIGURE : BRANCH_OF_BARE_FIGURE) * size;
  joints.forEach(({ parent, children, radius, depth }, i) => {
    parted[i] = partings.has(i) || paws.has(i) || parted[parent];
    if (i === 0 || parted[i] || children.length < 2) return;
    let above = parent;
    while (!torso[above]) above = joints[above].parent;
    const stalk = depth - joints[above].depth - joints[above].radius;
    const long = secondBranchOf(joints, i) > Math.max(BRANCH_OF_STALK * stalk, shortest);
    if (long || radius > THICK_FORK * widest || stalk < radius)
      for (let at = i; !torso[at]; at = joints[at].parent) torso[at] = true;
  });
  return torso;
}

/** The forks where a bird's stick legs spread into long toes. One that stands alone is a stick figure's hips. */
function pawsOf({ joints, widest }: Figure): Set<number> {
  const yOf = (joint: number) => joints[joint].position[1];
  const soleOf = (fork: number) => Math.max(...subtree(joints, fork).map(yOf));
  const paws = [...joints.keys()].filter((i) => {
    const { parent, children, radius, depth, reach } = joints[i];
    if (parent < 0 || children.length < 2 || radius >= STICK * widest) return false;
    let [above, hip] = [joints[parent], joints[i]];
    for (; above.parent >= 0 && above.children.length === 1; above = joints[above.parent])
      if (above.radius < STICK * widest) hip = above;
    const shin = yOf(i) - hip.position[1];
    const stick = depth - above.depth - above.radius;
    const areToes = reach < LONGEST_TOE * stick || (shin > 0 && soleOf(i) - yOf(i) < LONGEST_TOE * shin);
    return above.radius > THICK_FORK * widest && areToes;
  });
  const hasFellow = (paw: number) => {
    const toes = subtree(joints, paw);
    return joints.some((_, i) => !toes.includes(i) && yOf(i) > (yOf(paw) + soleOf(paw)) / 2);
  };
  return new Set(paws.length > 1 ? paws : paws.filter(hasFellow));
}

/** How far a fork's second longest branch reaches. The twist bones of a game rig lie along the first, and don't count. */
function secondBranchOf(joints: Figure['joints'], fork: number): number {
  const lengthOf = (child: number) => joints[child].length + joints[child].reach;
  const [main, ...sides] = joints[fork].children.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const isTwist = (side: number) =>
    distanceToSegment(joints[joints[side].tip].position, joints[fork].position, joints[main].position) <
    TWIST * lengthOf(side);
  const second = sides.find((side) => !isTwist(side));
  return second === undefined ? 0 : distance(joints[joints[second].tip].position, joints[fork].position);
}

function firstBoneOutside({ joints, widest }: Figure, first: number, partings: ReadonlySet<number>): number {
  const anchor = joints[joints[first].parent];
  const whole = joints[first].length + joints[first].reach;
  let bone = first;
  while (joints[bone].children.length === 1 && !partings.has(bone)) {
    const { parent, radius, length, depth, children } = joints[bone];
    const [from, next, way] = [joints[parent], joints[children[0]], depth - anchor.depth];
    const girdle =
      widest === 0 && way < MOST_GIRDLE * whole && next.reach > 0 && length < GIRDLE_BONE * longestFrom(bone);
    const level = Math.abs(joints[bone].position[1] - from.position[1]) < length / 2;
    const thick = radius > THICK * widest && way < (level && whole < STOUT * widest ? MOST_BACK : MOST_BODY) * whole;
    const short = length < INSIDE * from.radius * (radius < THICK * from.radius ? 2 : 1);
    const leaving = short && (bone === first || (from.radius > THICK * widest && radius < THICK * widest));
    if (!girdle && !thick && !leaving) break;
    bone = children[0];
  }
  return bone;

  function longestFrom(top: number): number {
    let longest = 0;
    for (let at = joints[top].tip; at !== top; at = joints[at].parent) longest = Math.max(longest, joints[at].length);
    return longest;
  }
}
