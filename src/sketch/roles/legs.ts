// Legs are the limbs that a creature would stand on, if the page were upright.
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { angleBetween, subtract } from '../../../systems/kinematics/vector.ts';
import type { Figure } from './figure.ts';
import type { Limb } from './limbs.ts';

/** A foot is at most this share of the figure's height above the lowest point. Hanging hands are higher. */
const NEAR_GROUND = 0.24;
/** How far from straight down a leg may point: a sitting bear's are splayed, but a lone leg has to be plumb. */
const SPLAYED = 72 * DEGREE;
const PLUMB = 30 * DEGREE;
/** A lone leg is thin beside the body. Otherwise it is the lower end of that body. */
const THIN = 0.4;
/** With this many limbs that leave the body's lower side it is an octopus or a crab, and all of them are legs. */
const MANY = 5;
const LOWER_SIDE = 100 * DEGREE;

export function legsAmong({ joints, box, widest }: Figure, limbs: readonly Limb[]): Limb[] {
  const slant = (from: number, to: number) =>
    angleBetween(subtract(joints[to].position, joints[from].position), [0, 1, 0]);
  const lowest = ({ bones }: Limb) => Math.max(...bones.map((b) => joints[b].position[1] + joints[b].radius));
  const grounded = (limb: Limb) => box.bottom - lowest(limb) <= NEAR_GROUND * (box.bottom - box.top);

  const legs = limbs.filter((limb) => grounded(limb) && slant(limb.anchor, limb.tip) < SPLAYED);
  if (legs.length === 1) {
    const [{ base, tip, radius }] = legs;
    return slant(base, tip) < PLUMB && radius < THIN * widest ? legs : [];
  }
  const thickest = Math.max(...legs.map(({ radius }) => radius));
  const low = limbs.filter(
    (limb) => legs.includes(limb) || (limb.radius < 1.5 * thickest && slant(limb.anchor, limb.bones[0]) < LOWER_SIDE),
  );
  return legs.length > 2 && low.length >= MANY ? low : legs;
}
