// The limbs of a source, found on its abstraction hierarchy by where they lie and how they move. Names play no part.
import type { Role } from '../../components/values/skeleton.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { pathBetween, subtree, type TreePoint } from '../kinematics/bones.ts';
import { arcLength, diagonalOf, segmentLengths } from '../kinematics/polyline.ts';
import { aboutAxis, rotate } from '../kinematics/quaternion.ts';
import { DEGREE, leastBy, mean, quantile, range, sum } from '../kinematics/scalar.ts';
import { angleBetween, distance, dot, subtract } from '../kinematics/vector.ts';
import { abstractionOf, linksByNode, unbranchedPaths } from './abstraction.ts';
import { directionIn, type Motion, type Positions, spreadOf } from './motion.ts';

/** -1 is the left of the picture, and 1 its right. */
export type Side = -1 | 1;

export interface SourceLimb {
  /** `body` is a figure's trunk, or any chain of a source that is no figure. */
  readonly role: Role;
  /** The joints at which it really bends, such as shoulder, elbow and wrist. */
  readonly corners: readonly number[];
  /** All its joints from the junction to the tip. */
  readonly path: readonly number[];
  readonly side: Side;
  /** How much it moves, in radians. */
  readonly activity: number;
}

export interface Figure {
  readonly limbs: readonly SourceLimb[];
  /** Whether it has arms or legs, and so an up and a front. */
  readonly upright: boolean;
  /** The motion's poses, about the hips and facing the viewer. */
  readonly poses: readonly Positions[];
  readonly hips: number;
  /** A joint on the left of the picture and its fellow on the right, for a figure that may turn round. */
  readonly across?: readonly [number, number];
}

/** What costs less than this to prune is a finger, a toe or a helper bone. */
const TWIG = 0.07;
/** A joint that stays within this angle of straight is only there to spread a twist. */
const STRAIGHT = 4 * DEGREE;
/** A hand or a foot is at most this share of its limb, and a collar bone or a hip this share of the rest. */
const [EXTREMITY, GIRDLE] = [0.28, 0.55];

export function figureOf(motion: Motion): Figure {
  const hips = hipsOf(motion);
  const about = motion.poses.map((pose) => pose.map((point) => subtract(point, pose[hips])));
  const heights = motion.bones.map(
    (_, joint) =>
      -quantile(
        about.map((pose) => pose[joint][1]),
        0.5,
      ),
  );
  const height = (joint: number) => heights[joint];
  const typical =
    about[
      leastBy(range(about.length), (i) => sum(about[i].map((point, joint) => Math.abs(point[1] + height(joint))))) ?? 0
    ];
  const lengthOf = (path: readonly number[]) => arcLength(path.map((joint) => typical[joint]));
  const size = diagonalOf(subtree(motion.bones, hips).map((joint) => typical[joint]));
  const { tips, all } = chainsOf(motion, hips, typical);

  const tipOf = (path: readonly number[]) => path[path.length - 1];
  const pairOf = (paths: number[][]) => {
    const longest = paths.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 2);
    return longest.length === 2 && lengthOf(longest[1]) > 0.7 * lengthOf(longest[0]) ? longest : [];
  };
  const hanging = (path: number[]) => height(path[0]) - height(tipOf(path)) > 0.3 * lengthOf(path);
  const legs = pairOf(tips.filter((path) => hanging(path) && distance(typical[path[0]], typical[hips]) < 0.12 * size));
  // Collar bones may start low on the spine, so the joint after the junction counts too.
  const high = tips.filter((path) => !legs.includes(path) && Math.max(height(path[0]), height(path[1])) > 0.1 * size);
  // A hand has more than three long chains at the top, and is no figure.
  const arms = legs.length > 0 || high.length <= 3 ? pairOf(high) : [];
  const upright = legs.length + arms.length > 0 && tips.length > 2 - Math.sign(arms.length);
  if (!upright) {
    const limbs = all.map((path) => limbOf('body', path, path, 1, about, motion));
    return { limbs, upright, poses: about, hips };
  }

  const cornersOf = (path: number[]) => mainStretch(unbent(path, about), about, typical);
  const [first, second] = (legs.length ? legs : arms).map((path) => cornersOf(path)[0]);
  const apart = distance(typical[first], typical[second]) > 0.01 * size;
  const across = motion.seen || !apart ? undefined : facingOrder([first, second], about, legs);
  const poses = across ? about.map((pose) => turnedToFace(pose, across)) : about;
  const sided = (role: Role, paths: number[][]) => {
    const x = (path: number[]) => mean(poses.map((pose) => mean(path.slice(0, -1).map((joint) => pose[joint][0]))));
    return paths
      .toSorted((a, b) => x(a) - x(b))
      .map((path, i) => limbOf(role, path, cornersOf(path), i ? 1 : -1, poses, motion));
  };
  const limbs = [...sided('leg', legs), ...sided('arm', arms)];
  const head = leastBy(
    high.filter((path) => !arms.includes(path)),
    (path) => -height(tipOf(path)),
  );
  if (head) limbs.push(limbOf('head', head, [head[0], tipOf(head)], 1, poses, motion));
  const chest = (arms[0] ?? head)?.[0];
  if (chest !== undefined) {
    const trunk = pathBetween(motion.bones, hips, chest);
    limbs.push(limbOf('body', trunk, halved(trunk, typical), 1, poses, motion));
  }
  return { limbs, upright, poses, hips, across };
}

/** The root, unless it is only a marker on the floor with the figure at the end of a bone that stretches. */
function hipsOf({ bones, poses }: Motion): number {
  const [stem] = unbranchedPaths(bones).filter((path) => path[0] === 0);
  const fork = stem[stem.length - 1];
  if (bones[0].children.length > 1 || bones[fork].children.length < 2) return 0;
  const lengths = segmentLengths(stem.map((joint) => poses[0][joint]));
  const lowest = Math.max(...subtree(bones, fork).map((joint) => poses[0][joint][1]));
  const standsOnLegs =
    lowest - poses[0][fork][1] > 0.3 * diagonalOf(subtree(bones, fork).map((joint) => poses[0][joint]));
  const reach = poses.map((pose) => distance(pose[0], pose[fork]));
  const stretches = Math.max(...reach) > 1.1 * sum(lengths) || sum(lengths) === 0;
  return stretches || (standsOnLegs && subtree(bones, fork).length > 8) ? fork : 0;
}

/** The chains of the first level without twigs, running away from the hips. `tips` are those that end free. */
function chainsOf({ bones }: Motion, hips: number, pose: Positions): { all: number[][]; tips: number[][] } {
  const joints = subtree(bones, hips);
  const tree = joints.map(
    (joint): TreePoint => ({ parent: joints.indexOf(bones[joint].parent), position: pose[joint] }),
  );
  const levels = abstractionOf(tree);
  const { links } = levels.find(({ nextCost }) => nextCost >= TWIG) ?? levels[0];
  const around = linksByNode(links);
  // A chain may run up to the hips and down again, as two legs do where nothing else is left. That is two.
  const all = links.flatMap(({ chain: { path } }) => {
    const top = path.indexOf(Math.min(...path));
    return [path.slice(0, top + 1).reverse(), path.slice(top)].filter((half) => half.length > 1);
  });
  const named = (paths: number[][]) => paths.map((path) => path.map((joint) => joints[joint]));
  return { all: named(all), tips: named(all.filter((path) => around.get(path[path.length - 1])?.length === 1)) };
}

function limbOf(
  role: Role,
  path: readonly number[],
  corners: readonly number[],
  side: Side,
  poses: readonly Positions[],
  motion: Motion,
): SourceLimb {
  const inView = motion.seen?.[corners[1]] ?? true;
  const activity = inView ? mean(corners.slice(1).map((joint, i) => spreadOf(poses, corners[i], joint))) : 0;
  return { role, path, corners, side, activity };
}

/** Without the joints that never bend, or lie on the one before. One in the middle stays, as the elbow that it may be. */
function unbent(path: readonly number[], poses: readonly Positions[]): number[] {
  const total = arcLength(path.map((joint) => poses[0][joint]));
  const apart = path.filter((joint, i) => i === 0 || distance(poses[0][joint], poses[0][path[i - 1]]) > 0.01 * total);
  const lengths = segmentLengths(apart.map((joint) => poses[0][joint]));
  return apart.filter((joint, i) => {
    if (i === 0 || i === apart.length - 1 || Math.min(lengths[i - 1], lengths[i]) > 0.2 * total) return true;
    return poses.some(
      (pose) => angleBetween(directionIn(pose, apart[i - 1], joint), directionIn(pose, joint, apart[i + 1])) > STRAIGHT,
    );
  });
}

/** A limb without its girdle and its extremity. Sampled along with it, they would hide the swing of its long bones. */
function mainStretch(path: readonly number[], poses: readonly Positions[], typical: Positions): number[] {
  const lengthOf = (from: number, to?: number) => arcLength(path.slice(from, to).map((joint) => typical[joint]));
  let end = path.length;
  while (end > 3 && lengthOf(end - 2) <= EXTREMITY * lengthOf(0)) end--;
  const bendAt = (i: number) =>
    mean(
      poses.map((pose) => angleBetween(directionIn(pose, path[0], path[i]), directionIn(pose, path[i], path[i + 1]))),
    );
  const starts = range(end - 2).filter((i) => i > 0 && lengthOf(0, i + 1) <= GIRDLE * lengthOf(0, end));
  const start = leastBy(starts, (i) => -bendAt(i) * lengthOf(i, i + 2)) ?? 0;
  return path.slice(start, end);
}

function halved(path: readonly number[], pose: Positions): number[] {
  const [first, last] = [path[0], path[path.length - 1]];
  const middle = leastBy(path.slice(1, -1), (joint) =>
    Math.abs(distance(pose[joint], pose[first]) - distance(pose[joint], pose[last])),
  );
  return middle === undefined ? [first, last] : [first, middle, last];
}

function turnedToFace(pose: Positions, [left, right]: readonly [number, number]): Positions {
  const [x, , z] = subtract(pose[right], pose[left]);
  return pose.map((point) => rotate(aboutAxis([0, 1, 0], Math.atan2(z, x)), point));
}

/** Orders two fellow joints so that the figure faces the viewer. Toes and knees point forward, and that tells the front. */
function facingOrder(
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
