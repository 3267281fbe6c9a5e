// Roles from joints and radii alone, by rules of our own: legs reach the ground, a head is a bulge behind a neck or
// else the limb that is thickest and highest, arms come in pairs, and a tail points away from the head.
import type { Role } from '../../../components/values/skeleton.ts';
import { subtree } from '../../../systems/kinematics/bones.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { bulgeStalks } from './bulges.ts';
import { type Figure, measureFigure, type ThickPoint } from './figure.ts';
import { legsAmong } from './legs.ts';
import { type Limb, limbsOf } from './limbs.ts';
import { areOpposite, copiesAmong, type Look, lookOf, twinsAmong, UP } from './looks.ts';
import { type Upright, uprightOf } from './upright.ts';

/** What speaks for and against a head, beside a girth of 1. */
const HEAD = { high: 0.6, rising: 0.4, bulge: 0.5, twin: -0.3, copy: -0.7, level: 0.5 };
/** A head and a tail can pass for twins, but the tail seldom has this share of the head's girth. */
const SAME_GIRTH = 0.8;
/** A creature whose head starts further to the side of its root than this is seen from the side. */
const PROFILE = 0.1;
/** A legless creature this many times as wide as it is high lies on its belly. */
const LYING = 1.15;
/** On a creature with legs, a plain limb that is lower and thinner than this is no head. */
const LEAST_HEAD = { height: 0.45, girth: 0.5 };
/** A leftover limb shorter than this many radii of its base is a hump, and part of the body. */
const HUMP = 1.3;

/** A role for each joint of a tree in stage space, listed parents first. The root's is `body`. */
export function guessRoles(tree: readonly ThickPoint[]): Role[] {
  const figure = measureFigure(tree);
  const upright = uprightOf(tree);
  if (upright?.hips === 0) return uprightRoles(figure, upright);

  const feet = new Set(legsAmong(figure, limbsOf(figure)).map(({ tip }) => tip));
  const stalks = bulgeStalks(figure, feet);
  const limbs = limbsOf(figure, stalks);
  const looks = limbs.filter(({ tip }) => !feet.has(tip)).map((limb) => lookOf(figure, limb, stalks));
  const upper = upperRoles(figure, looks, feet.size);

  const roles = tree.map((): Role => 'body');
  for (const limb of limbs) for (const bone of limb.bones) roles[bone] = upper.get(limb) ?? 'leg';
  return roles;
}

function uprightRoles(figure: Figure, { head, legs, arms, tail, branches }: Upright): Role[] {
  const { joints } = figure;
  const torso = joints.map((_, i) => i === 0);
  for (const first of branches)
    for (let at = joints[first].parent; !torso[at]; at = joints[at].parent) torso[at] = true;

  const roleOf = (limb: Limb): Role => {
    const growsFrom = (first: number) => subtree(joints, first).includes(limb.tip);
    if (growsFrom(head)) return 'head';
    if (legs.some(growsFrom)) return 'leg';
    if (tail !== undefined && growsFrom(tail)) return 'tail';
    return isStubby(figure, limb) && !arms.some(growsFrom) ? 'body' : 'arm';
  };
  // A head with no joint for a neck hangs from the middle of the chest, and that bone is the body's.
  const partings = new Set(joints[joints[head].parent].children.length > 1 ? [] : [head]);
  const roles = joints.map((): Role => 'body');
  for (const limb of limbsOf(figure, partings, torso)) {
    const role = roleOf(limb);
    for (const bone of limb.bones) roles[bone] = role;
  }
  return roles;
}

const isStubby = ({ joints }: Figure, { length, base }: Limb) => length < HUMP * joints[base].radius;

interface Upper {
  readonly looks: readonly Look[];
  readonly legs: number;
  readonly lying: boolean;
  readonly twins: ReadonlyMap<Look, Look>;
  readonly copies: ReadonlyMap<Look, Look>;
}

function upperRoles(figure: Figure, looks: readonly Look[], legs: number): Map<Limb, Role> {
  const { box, widest } = figure;
  const lying = legs === 0 && box.right - box.left > LYING * (box.bottom - box.top);
  const copies = copiesAmong(widest === 0 && legs > 0 ? looks : []);
  const twins = new Map([...twinsAmong(looks.filter((look) => !copies.has(look))), ...copies]);
  const heads = headsOf({ looks, legs, lying, twins, copies });
  const facesUs = !lying && (heads.length !== 1 || Math.abs(heads[0].out) < PROFILE);

  const free = looks.filter((look) => !heads.includes(look));
  const couldBeTail = (look: Look) => {
    if (looks.length <= 2 && legs === 0) return true;
    if (copies.has(look)) return false;
    if (facesUs) return look.down > 0 && !free.some((other) => areOpposite(look, other));
    const paired = legs <= 2 && free.some((other) => other === twins.get(look));
    return !paired && look.out * (heads[0]?.out ?? 0) <= 0;
  };
  const tail = leastBy(free.filter(couldBeTail), ({ out }) => -Math.abs(out));

  const roleOf = (look: Look): Role => {
    if (heads.includes(look)) return 'head';
    if (look === tail) return 'tail';
    return isStubby(figure, look.limb) && !(facesUs && twins.has(look)) ? 'body' : 'arm';
  };
  return new Map(looks.map((look) => [look.limb, roleOf(look)]));
}

/** The head, or two ears that grow straight from the body, or nothing. */
function headsOf({ looks, legs, lying, twins, copies }: Upper): Look[] {
  const headness = (look: Look) => {
    const { girth, height, side, down, length, bulges } = look;
    // A creature that lies on its belly has its head at the short, blunt end, whichever end is higher.
    if (lying) return girth + HEAD.level * Math.abs(side) - length - (bulges ? HEAD.bulge * down : 0);
    const paired = (twins.has(look) ? HEAD.twin : 0) + (copies.has(look) ? HEAD.copy : 0);
    return girth + HEAD.high * height - HEAD.rising * down + (bulges ? HEAD.bulge : 0) + paired;
  };
  const best = leastBy(looks, (look) => -headness(look));
  if (!best) return [];

  const twin = twins.get(best);
  if (twin?.bulges === best.bulges) {
    if (best.perched && twin.perched) return [best, twin];
    if (legs > 0 && twin.girth >= SAME_GIRTH * best.girth) return [];
  }
  if (best.bulges) return [best];
  if (legs === 0) return looks.length > 1 || best.down < -UP ? [best] : [];
  return best.height < LEAST_HEAD.height && best.girth < LEAST_HEAD.girth ? [] : [best];
}
