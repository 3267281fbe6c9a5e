// The limbs that are not legs, in measures that don't depend on scale, and which of them make pairs.
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { normalize, subtract } from '../../../systems/kinematics/vector.ts';
import type { Figure } from './figure.ts';
import type { Limb } from './limbs.ts';

export interface Look {
  readonly limb: Limb;
  readonly bulges: boolean;
  /** The unit direction in which it points. */
  readonly side: number;
  readonly down: number;
  /** Whether it points up from the top of the body, as an ear does. */
  readonly perched: boolean;
  /** Its largest radius, as a share of the widest. */
  readonly girth: number;
  /** How high it ends, from 0 to 1. */
  readonly height: number;
  /** As shares of the figure's diagonal: how far right of the root it starts, and its length from base and anchor. */
  readonly out: number;
  readonly length: number;
  readonly span: number;
}

/** A direction that rises by more than this points up. */
export const UP = 0.55;
/** Opposite limbs point to the two sides by this product at least, and neither has under this share of the other. */
const APART = 0.03;
const ALIKE = 0.45;
/** Twins also slope alike, to within this. */
const SAME_SLOPE = 0.5;
/** Copies are of one length, to within this share. */
const SAME_LENGTH = 0.06;

export function lookOf({ joints, widest, size, box }: Figure, limb: Limb, stalks: ReadonlySet<number>): Look {
  const [anchor, base] = [joints[limb.anchor], joints[limb.base]];
  const thickest = joints[leastBy(limb.bones, (bone) => -joints[bone].radius) ?? limb.tip];
  const bulges = limb.bones.some((bone) => stalks.has(bone));
  const end = (bulges ? thickest : joints[limb.tip]).position;
  const [side, down] = normalize(subtract(end, anchor.position));
  return {
    limb,
    bulges,
    side,
    down,
    perched: down < -UP && (anchor === base || normalize(subtract(base.position, anchor.position))[1] < -UP),
    girth: Math.max(thickest.radius, (base.radius + thickest.radius) / 2) / (widest || 1),
    height: (box.bottom - end[1]) / (box.bottom - box.top || 1),
    out: ((base.position[0] + joints[limb.bones[0]].position[0]) / 2 - joints[0].position[0]) / (size || 1),
    length: limb.length / (size || 1),
    span: (joints[limb.tip].depth - anchor.depth) / (size || 1),
  };
}

const alike = (a: number, b: number) => Math.min(a, b) >= ALIKE * Math.max(a, b);

export const areOpposite = (a: Look, b: Look): boolean =>
  a.side * b.side < -APART && alike(a.length, b.length) && alike(a.girth, b.girth);

/** For each limb that has one, a limb that looks like its mirror image. */
export const twinsAmong = (looks: readonly Look[]): Map<Look, Look> =>
  pairs(looks, (a) => looks.find((b) => areOpposite(a, b) && Math.abs(a.down - b.down) < SAME_SLOPE));

/** The same by length alone. A bare skeleton may be caught in any pose, but it is built exactly. */
export function copiesAmong(looks: readonly Look[]): Map<Look, Look> {
  const nearest = pairs(looks, (a) => leastBy(looks, (b) => (b === a ? Infinity : Math.abs(a.span - b.span))));
  return new Map(
    [...nearest].filter(([a, b]) => nearest.get(b) === a && Math.abs(a.span - b.span) < SAME_LENGTH * a.span),
  );
}

function pairs(looks: readonly Look[], partnerOf: (look: Look) => Look | undefined): Map<Look, Look> {
  const partners = new Map<Look, Look>();
  for (const look of looks) {
    const partner = partnerOf(look);
    if (partner) partners.set(look, partner);
  }
  return partners;
}
