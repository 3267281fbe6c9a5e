// Legs are the limbs that a creature would stand on, if the page were upright.
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { distance, subtract } from '../../../systems/kinematics/vector.ts';
import type { Figure } from './figure.ts';
import type { Limb } from './limbs.ts';

/** A foot is at most this share of the figure's height above the lowest point. Hanging hands are higher. */
const NEAR_GROUND = 0.24;
/** How far from straight down a leg may point: a sitting bear's are splayed, but a lone leg has to be plumb. */
const SPLAYED = 78 * DEGREE;
const PLUMB = 30 * DEGREE;
/** A lone leg is straight, and thin beside the body. Otherwise it is the lower end of that body. */
const STRAIGHT = 0.6;
const THIN = 0.4;
/** And it stands under a joint with this share of the widest radius, unlike the lower lobe of a fish's tail. */
const BULK = 0.8;
/** Legs splay to both sides or to neither. A limb that trails this far to one side alone is a tail. */
const TRAILING = 42 * DEGREE;
/** It is not alone if another splays this share as far to the other side. */
const BALANCED = 0.6;
/** With this many limbs that splay from the body's lower side it is an octopus or a crab, and all of them are legs. */
const MANY = 5;
const LOWER_SIDE = 105 * DEGREE;
const CURLED_UP = 120 * DEGREE;
/** Such a limb is at most this many times as thick as a leg, and starts within as many body radii of one. */
const ALIKE = 1.5;

export function legsAmong({ joints, box, widest }: Figure, limbs: readonly Limb[]): Limb[] {
  /** From straight down, positive to the right. */
  const slant = (from: number, to: number) => {
    const [x, y] = subtract(joints[to].position, joints[from].position);
    return Math.atan2(x, y);
  };
  const splay = ({ base, tip }: Limb) => slant(base, tip);
  const lean = (limb: Limb) => Math.min(Math.abs(splay(limb)), Math.abs(slant(limb.anchor, limb.tip)));
  const lowest = ({ bones }: Limb) => Math.max(...bones.map((b) => joints[b].position[1] + joints[b].radius));
  const grounded = (limb: Limb) => box.bottom - lowest(limb) <= NEAR_GROUND * (box.bottom - box.top);
  const standing = limbs.filter((limb) => grounded(limb) && lean(limb) < SPLAYED);

  const opposed = (limb: Limb) => standing.some((other) => splay(other) / splay(limb) < -BALANCED);
  const isPair = standing.length === 2 && standing.every((a) => standing.every((b) => a.length < 2 * b.length));
  const legs = standing.filter((limb) => isPair || lean(limb) < TRAILING || opposed(limb));
  if (legs.length === 1) {
    const [{ base, bones, tip, radius, length }] = legs;
    const straight = distance(joints[base].position, joints[tip].position) > STRAIGHT * length;
    const carries = joints.some(
      (joint) => joint.radius > BULK * widest && Math.abs(joint.position[0] - joints[base].position[0]) < joint.radius,
    );
    const plumb = [tip, bones[0]].some((joint) => Math.abs(slant(base, joint)) < PLUMB);
    return straight && carries && plumb && radius < THIN * widest ? legs : [];
  }

  const thickest = Math.max(...legs.map(({ radius }) => radius));
  const hangs = (limb: Limb) =>
    limb.radius < ALIKE * thickest &&
    legs.some((leg) => distance(joints[leg.anchor].position, joints[limb.anchor].position) <= ALIKE * widest) &&
    Math.abs(slant(limb.anchor, limb.tip)) < CURLED_UP &&
    Math.abs(slant(limb.anchor, limb.base === limb.anchor ? limb.bones[0] : limb.base)) < LOWER_SIDE;
  const low = limbs.filter((limb) => legs.includes(limb) || hangs(limb));
  const fansOut = [-1, 1].every((side) => low.some((limb) => side * splay(limb) > TRAILING));
  return low.length >= MANY && fansOut ? low : legs;
}
