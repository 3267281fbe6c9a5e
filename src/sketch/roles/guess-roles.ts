// Roles from joints and radii alone, by rules of our own: legs reach the ground, a head is a bulge behind a neck or
// else the limb that is thickest and highest, arms come in pairs, and a tail points away from the head.
import type { Role } from '../../../components/values/skeleton.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { normalize, subtract } from '../../../systems/kinematics/vector.ts';
import { bulgeStalks } from './bulges.ts';
import { type Figure, measureFigure, type ThickPoint } from './figure.ts';
import { legsAmong } from './legs.ts';
import { type Limb, limbsOf } from './limbs.ts';

/** A limb that is not a leg, in measures that don't depend on scale. */
interface Look {
  readonly limb: Limb;
  readonly bulges: boolean;
  /** The unit direction in which it points. */
  readonly side: number;
  readonly down: number;
  /** Its largest radius, as a share of the widest. */
  readonly girth: number;
  /** How high it ends, from 0 to 1. */
  readonly height: number;
  /** How far to the right of the root it starts, and how long it is, as shares of the figure's diagonal. */
  readonly out: number;
  readonly length: number;
}

/** What speaks for a head, beside a girth of 1. */
const HEAD = { high: 0.6, rising: 0.4, bulge: 0.5, twin: -0.3, level: 0.5 };
/** Twins point to opposite sides, about as steeply, and neither is twice as long or as thick as the other.
 * A head and a tail can pass for twins, but are seldom of the `same` girth. */
const TWIN = { apart: 0.03, slope: 0.5, ratio: 0.45, same: 0.8 };
/** A direction that rises by more than this points up. */
const UP = 0.55;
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
  const feet = new Set(legsAmong(figure, limbsOf(figure)).map(({ tip }) => tip));
  const stalks = bulgeStalks(figure, feet);
  const limbs = limbsOf(figure, stalks);
  const looks = limbs.filter(({ tip }) => !feet.has(tip)).map((limb) => lookOf(figure, limb, stalks));
  const upper = upperRoles(figure, looks, feet.size);

  const roles = tree.map((): Role => 'body');
  for (const limb of limbs) for (const bone of limb.bones) roles[bone] = upper.get(limb) ?? 'leg';
  return roles;
}

function lookOf({ joints, widest, size, box }: Figure, limb: Limb, stalks: ReadonlySet<number>): Look {
  const thickest = joints[leastBy(limb.bones, (bone) => -joints[bone].radius) ?? limb.tip];
  const bulges = limb.bones.some((bone) => stalks.has(bone));
  const end = (bulges ? thickest : joints[limb.tip]).position;
  const [side, down] = normalize(subtract(end, joints[limb.anchor].position));

  const base = joints[limb.base];
  return {
    limb,
    bulges,
    side,
    down,
    girth: Math.max(thickest.radius, (base.radius + thickest.radius) / 2) / (widest || 1),
    height: (box.bottom - end[1]) / (box.bottom - box.top || 1),
    out: ((base.position[0] + joints[limb.bones[0]].position[0]) / 2 - joints[0].position[0]) / (size || 1),
    length: limb.length / (size || 1),
  };
}

function upperRoles({ joints, box }: Figure, looks: readonly Look[], legs: number): Map<Limb, Role> {
  const alike = (a: number, b: number) => Math.min(a, b) >= TWIN.ratio * Math.max(a, b);
  const areOpposite = (a: Look, b: Look) =>
    a.side * b.side < -TWIN.apart && alike(a.length, b.length) && alike(a.girth, b.girth);
  const twinOf = (a: Look) => looks.find((b) => areOpposite(a, b) && Math.abs(a.down - b.down) < TWIN.slope);

  // A creature that lies on its belly has its head at the short, blunt end, whichever end is higher.
  const lying = legs === 0 && box.right - box.left > LYING * (box.bottom - box.top);
  const headness = (look: Look) => {
    const { girth, height, side, down, length, bulges } = look;
    if (lying) return girth + HEAD.level * Math.abs(side) - length - (bulges ? HEAD.bulge * down : 0);
    return girth + HEAD.high * height - HEAD.rising * down + (bulges ? HEAD.bulge : 0) + (twinOf(look) ? HEAD.twin : 0);
  };
  const isPerched = ({ down, limb: { anchor, base } }: Look) =>
    down < -UP && (anchor === base || normalize(subtract(joints[base].position, joints[anchor].position))[1] < -UP);
  const best = leastBy(looks, (look) => -headness(look));
  const twin = best && twinOf(best);
  // Without a third limb to be the head, a pair that points up is ears, and a pair on a two-legged body is arms.
  const ears = best && twin && best.bulges === twin.bulges && isPerched(best) && isPerched(twin);
  const unlikely = (look: Look) =>
    legs > 0 ? look.height < LEAST_HEAD.height && look.girth < LEAST_HEAD.girth : looks.length === 1 && look.down > -UP;
  const headless = best && !best.bulges && unlikely(best);
  const armsOnly =
    best && twin && !ears && legs > 0 && best.bulges === twin.bulges && twin.girth > TWIN.same * best.girth;
  const head = headless || armsOnly ? undefined : best;

  const facesUs = !lying && (!head || ears || Math.abs(head.out) < PROFILE);
  const free = looks.filter((look) => look !== head && !(ears && look === twin));
  const couldBeTail = (look: Look) => {
    if (looks.length <= 2 && legs === 0) return true;
    if (facesUs) return look.down > 0 && !free.some((other) => areOpposite(look, other));
    return look.out * (head?.out ?? 0) <= 0 && !(legs <= 2 && free.some((other) => other === twinOf(look)));
  };
  const tail = leastBy(free.filter(couldBeTail), ({ out }) => -Math.abs(out));

  const roleOf = (look: Look): Role => {
    if (!free.includes(look)) return 'head';
    if (look === tail) return 'tail';
    return look.limb.length < HUMP * joints[look.limb.base].radius && !(facesUs && twinOf(look)) ? 'body' : 'arm';
  };
  return new Map(looks.map((look) => [look.limb, roleOf(look)]));
}
