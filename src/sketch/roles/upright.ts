// Knows the commonest drawing by its plan: a head on top of a plumb spine, two legs under it, and a limb to each side
// between them. It asks where limbs leave the spine and not how they end, so a hand may hold anything.
import { subtree } from '../../../systems/kinematics/bones.ts';
import { DEGREE, leastBy } from '../../../systems/kinematics/scalar.ts';
import { distance, subtract } from '../../../systems/kinematics/vector.ts';
import { type Figure, measureFigure, reroot, type ThickPoint } from './figure.ts';

/** Joints of the tree that was given. A limb is named by its first joint off the spine. */
export interface Upright {
  readonly hips: number;
  /** The first joint above the neck. */
  readonly head: number;
  readonly legs: readonly number[];
  readonly arms: readonly number[];
  readonly tail: number | undefined;
  /** All that leaves the spine below the head: those, and any wings or humps. */
  readonly branches: readonly number[];
}

/** A head has this share of the widest radius, unlike a knot, and its neck at most this share of its own. */
const LEAST_HEAD = 0.25;
const NECK = 0.9;
/** Where a neck is too shallow to have a joint, the head's centre is this many of its radii clear of the body. */
const PERCHED = 0.4;
/** How far from plumb a child draws a spine, and a leg. */
const PLUMB = 35 * DEGREE;
const SPLAYED = 60 * DEGREE;
/** As shares of the height from head to ground: how near to that a foot comes, and how much longer a leg is than a toe. */
const NEAR_GROUND = 0.2;
const SHORTEST_LEG = 0.15;
/** A limb's heading is taken this far outside the body, as a share of that height. A hump does not get so far. */
const CLEAR = 0.08;
/** An arm heads at least this far away from straight up and from straight down. */
const SIDEWAYS = 25 * DEGREE;
/** Two arms start level to within this share of the height, even if one waves and the other hangs. */
const LEVEL = 0.3;
/** A branch that starts or forks with this share of the widest radius is no arm, but the rest of a long body. */
const THICKEST_ARM = 0.5;

interface Branch {
  readonly first: number;
  readonly anchor: number;
  /** Where it is clear of the body: its slant from straight down, positive to the right, and its y. */
  readonly slant: number;
  readonly level: number;
  /** The largest radius there and at its forks. */
  readonly radius: number;
  readonly clear: boolean;
  readonly stands: boolean;
}

/** The plan of a figure that stands upright, wherever its tree hangs from. A bare skeleton has no head to go by. */
export function uprightOf(tree: readonly ThickPoint[]): Upright | undefined {
  const { joints, widest } = measureFigure(tree);
  const bulges = [...joints.keys()].filter((i) => {
    const { radius, parent, children } = joints[i];
    const yields = (k: number) => joints[k].radius <= radius || isPerched(joints[i], joints[k]);
    const neighbours = [parent, ...children].filter((k) => k >= 0);
    return radius > LEAST_HEAD * widest && (neighbours.length === 1 || neighbours.every(yields));
  });
  // The widest goes first, or a bobble on a hat would make arms of the ears.
  for (const bulge of bulges.sort((a, b) => joints[b].radius - joints[a].radius)) {
    const hung = reroot(tree, bulge);
    const plan = planUnderRoot(measureFigure(hung), (joint) => hung[joint].was);
    if (plan) return plan;
  }
  return undefined;
}

const isPerched = (head: ThickPoint, body: ThickPoint) =>
  distance(head.position, body.position) > body.radius + PERCHED * head.radius;

function planUnderRoot(figure: Figure, was: (joint: number) => number): Upright | undefined {
  const { joints, box, widest } = figure;
  const height = box.bottom - joints[0].position[1] + joints[0].radius;
  const plumb = plumbLine(figure);
  const neck = plumb.findIndex((joint, i) => {
    const { radius, children } = joints[joint];
    if (radius >= NECK * joints[0].radius) return children.length > 1 && isPerched(joints[0], joints[joint]);
    return radius < NECK * joints[0].radius && (children.length > 1 || joints[plumb[i + 1]]?.radius >= radius);
  });
  if (neck < 0) return undefined;
  const branchesAt = (joint: number) => joints[joint].children.map((first) => branchOf(figure, first, height));
  const end = plumb.findLastIndex((joint) => branchesAt(joint).filter(({ stands }) => stands).length > 1);
  if (end < neck) return undefined;
  const spine = plumb.slice(neck, end + 1);
  const branches = spine.flatMap(branchesAt).filter(({ first }) => !spine.includes(first));

  const standing = branches.filter(({ anchor, stands }) => stands && anchor === plumb[end]);
  const legs = standing.sort((a, b) => Math.abs(a.slant) - Math.abs(b.slant)).slice(0, 2);
  const others = branches.filter((branch) => branch.clear && !legs.includes(branch));
  const toSide = (side: number) =>
    others.filter(
      ({ slant, level, radius }) =>
        Math.abs(side * slant - Math.PI / 2) < Math.PI / 2 - SIDEWAYS &&
        radius < THICKEST_ARM * widest &&
        legs.every((leg) => level < leg.level),
    );
  const tilt = ([left, right]: Branch[]) => Math.abs(left.level - right.level);
  const arms = leastBy(
    toSide(-1).flatMap((left) => toSide(1).map((right) => [left, right])),
    tilt,
  );
  if (!arms || tilt(arms) > LEVEL * height) return undefined;

  // One more limb under the arms is a tail. With several it is an octopus, a beetle or a dog.
  const low = others.filter((branch) => arms.every((arm) => branch.level > arm.level));
  if (low.length > 1) return undefined;
  const firsts = (some: readonly Branch[]) => some.map(({ first }) => was(first));
  return {
    hips: was(plumb[end]),
    head: was(plumb[neck - 1]),
    legs: firsts(legs),
    arms: firsts(arms),
    tail: firsts(low).at(0),
    branches: firsts(branches),
  };
}

function slantOf({ joints }: Figure, from: number, to: number): number {
  const [x, y] = subtract(joints[to].position, joints[from].position);
  return Math.atan2(x, y);
}

/** The joints from the root straight down, which may run on into a leg. */
function plumbLine(figure: Figure): number[] {
  const line = [0];
  for (const joint of line) {
    const lean = (child: number) => Math.abs(slantOf(figure, joint, child));
    const next = leastBy(figure.joints[joint].children, lean);
    if (next !== undefined && lean(next) < PLUMB) line.push(next);
  }
  return line;
}

function branchOf(figure: Figure, first: number, height: number): Branch {
  const { joints, box } = figure;
  const anchor = joints[first].parent;
  const outside = (joint: number) => distance(joints[joint].position, joints[anchor].position) - joints[anchor].radius;
  const bones = subtree(joints, first);
  const clear = bones.find((joint) => outside(joint) > CLEAR * height);
  const at = clear ?? joints[first].tip;
  const foot = leastBy(bones, (joint) => -joints[joint].position[1]) ?? first;
  const [from, to] = [joints[at].parent, at].map((joint) => joints[joint].position[1]);
  // Between two joints, so that a long bone and two short ones give the same level.
  const share = Math.min(1, (CLEAR * height - outside(joints[at].parent)) / (outside(at) - outside(joints[at].parent)));
  const stands =
    box.bottom - joints[foot].position[1] - joints[foot].radius < NEAR_GROUND * height &&
    joints[foot].position[1] - joints[anchor].position[1] > SHORTEST_LEG * height &&
    Math.abs(slantOf(figure, anchor, at)) < SPLAYED;
  const level = clear === undefined ? to : from + share * (to - from);
  const forks = bones.filter((joint) => joints[joint].children.length > 1);
  const radius = Math.max(...[at, ...forks].map((joint) => joints[joint].radius));
  return { first, anchor, slant: slantOf(figure, anchor, at), level, radius, clear: clear !== undefined, stands };
}
