// The limbs of a puppet, from the roles of its bones.
import type { Role } from '../../components/values/skeleton.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { type Bone, pathBetween, subtree } from '../kinematics/bones.ts';
import { arcLength, distanceToPolyline, pointsOf } from '../kinematics/polyline.ts';
import { clockwise, rotate } from '../kinematics/quaternion.ts';
import { DEGREE, leastBy, mean, mix } from '../kinematics/scalar.ts';
import { add, distance, lerp, nearestShare, subtract } from '../kinematics/vector.ts';

/** -1 is the left of the picture, and 1 its right. */
export type Side = -1 | 1;

export interface Limb {
  /** `body` is an end of a creature that has no limbs. */
  readonly role: Role;
  /** From the joint where it leaves the body. */
  readonly path: readonly number[];
  readonly length: number;
  /** The side of the body that it is on, and so the side by which it rises. */
  readonly side: Side;
  /** From its base to its end. */
  readonly heading: number;
  /** How far it can turn before its skin folds over. A stump on a potato gives little, and a long thin limb any amount. */
  readonly give: number;
  /** Whether it is a whole half of a creature that has nothing but its ends. */
  readonly whole?: boolean;
}

/** A fork this far along a limb bears fingers or toes. An earlier one bears limbs of their own. */
const EXTREMITY_FORK = 0.45;

/** The give of a limb as long as its radius. It grows with the square of that ratio. */
const STUMP_GIVE = 16 * DEGREE;

/** From left to right. */
export function limbsOf(bones: readonly Bone[]): Limb[] {
  const firsts = bones.flatMap(({ role, parent }, bone) =>
    parent >= 0 && role !== 'body' && (parent === 0 || bones[parent].role !== role) ? [bone] : [],
  );
  const paths = (firsts.length ? firsts : bones[0].children).flatMap((first) => pathsFrom(bones, first));
  const limbs = paths.map((path) => limbAlong(bones, path));
  const x = ({ path }: Limb) => mean(pointsOf(bones, path).map((point) => point[0]));
  return limbs.filter(({ length }) => length > 0).sort((a, b) => x(a) - x(b));
}

/** Any path of joints, taken as a limb. */
export function limbAlong(bones: readonly Bone[], path: readonly number[]): Limb {
  const trunk = bones.filter(({ role }) => role === 'body');
  const middle = mean((trunk.length ? trunk : bones).map(({ position }) => position[0]));
  const points = pointsOf(bones, path);
  const [base, end] = [points[0], points[points.length - 1]];
  const slenderness = arcLength(points) / mean(path.map((joint) => bones[joint].radius));
  return {
    role: bones[path[1]].role,
    path,
    length: arcLength(points),
    side: base[0] + end[0] < 2 * middle ? -1 : 1,
    heading: Math.atan2(end[1] - base[1], end[0] - base[0]),
    // A limb that is all there is turns the whole creature, and folds nothing.
    give:
      path[0] === 0 && bones[0].children.length === 1 && path.length === 2
        ? Infinity
        : STUMP_GIVE * Math.max(1, slenderness || 0) ** 2,
  };
}

function pathsFrom(bones: readonly Bone[], first: number): number[][] {
  const base = bones[first].parent;
  const lengthTo = (joint: number) => arcLength(pointsOf(bones, pathBetween(bones, base, joint)));
  // A limb that was grafted on with another role is a limb of its own.
  const isOwn = (joint: number) => bones[joint].role === bones[first].role;
  const branchesOf = (joint: number) => bones[joint].children.filter(isOwn);
  const own = subtree(bones, first).filter((joint) => pathBetween(bones, first, joint).every(isOwn));
  const tip = leastBy(own, (joint) => -lengthTo(joint)) ?? first;
  const path = pathBetween(bones, base, tip);
  const fork = path.findIndex((joint, i) => i > 0 && branchesOf(joint).length > 1);
  if (fork < 0) return [path];
  if (bones[first].role === 'head' || lengthTo(path[fork]) >= EXTREMITY_FORK * lengthTo(tip))
    return [path.slice(0, fork + 1)];
  // An imported fork turns its branches as one, so they are fingers, however long.
  const branches = branchesOf(path[fork]);
  if (branches.length > 2 && new Set(branches.map((child) => bones[child].driver)).size === 1) return [path];
  return branches.flatMap((child) => pathsFrom(bones, child));
}

/** Which way along x the creature looks: toward its head, or away from its tail. */
export function facingOf(limbs: readonly Limb[]): Side {
  const sideways = (role: Role) => limbs.find((limb) => limb.role === role && Math.abs(Math.cos(limb.heading)) > 0.3);
  return sideways('head')?.side ?? (sideways('tail')?.side === 1 ? -1 : 1);
}

const SWING_STEP = 5 * DEGREE;
/** Further than this, linear blend skinning pinches the shoulder. */
const WIDEST_SWING = 110 * DEGREE;

/** How far a limb can swing anticlockwise (negative) and clockwise before its outer half runs into the body or the head. */
export function swingRoom(bones: readonly Bone[], { path }: Limb): [number, number] {
  const own = new Set(subtree(bones, path[1]));
  const solid = bones.filter(
    ({ parent, role }, bone) => parent >= 0 && !own.has(bone) && (role === 'body' || role === 'head'),
  );
  const points = pointsOf(bones, path);
  const [base, end] = [points[0], points[points.length - 1]];
  const middle = points[Math.floor(points.length / 2)];
  const probes = [end, points.length > 2 ? middle : lerp(base, end, 0.6)];
  const thickness = bones[path[path.length - 1]].radius;
  const depthIn = (point: Vec3, bone: Bone): number => {
    const above = bones[bone.parent];
    const radius = mix(above.radius, bone.radius, nearestShare(point, above.position, bone.position));
    // Near its base a limb is always against the body.
    const margin = Math.min(thickness, 0.25 * distance(point, base));
    return radius + margin - distanceToPolyline(point, [above.position, bone.position]);
  };
  const depthsAt = (angle: number) =>
    probes.map((probe) =>
      Math.max(0, ...solid.map((bone) => depthIn(add(base, rotate(clockwise(angle), subtract(probe, base))), bone))),
    );
  const drawn = depthsAt(0);
  const room = (step: number): number => {
    let angle = 0;
    while (
      Math.abs(angle) < WIDEST_SWING &&
      depthsAt(angle + step).every((depth, i) => depth <= drawn[i] + 0.1 * thickness)
    )
      angle += step;
    return angle;
  };
  return [room(-SWING_STEP), room(SWING_STEP)];
}
