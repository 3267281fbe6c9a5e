// Finds the lumps that hang on a stalk and carry no feet: a head, a claw, a tail fin. Each is one limb, with all that
// grows from it, however thick it is.
import { subtree } from '../../../systems/kinematics/bones.ts';
import { sum } from '../../../systems/kinematics/scalar.ts';
import { normalize, subtract } from '../../../systems/kinematics/vector.ts';
import type { Figure } from './figure.ts';

/** A neck has at most this share of the radius of the bulge behind it. */
const NECK = 0.9;
/** Anything this much thinner than the bulge is its neck, even if the body gets thinner still. */
const SURE_NECK = 0.4;
/** A bulge with less than this share of the widest radius is a knuckle. */
const LEAST_BULGE = 0.25;
/** What a head carries has less than this share of its radius. The middle ball of a snowman carries more. */
const MOST_CARRIED = 0.5;
/** Two carried lumps this alike in radius are ears, however large. */
const ALIKE = 0.72;
/** A fork straight on top of another is a skull only if it has this share of that one's radius. */
const SKULL = 0.6;
/** A lump with more than this share of all the bones' length is the creature itself. */
const MOST_OF_FIGURE = 0.6;
/** In radii of a fork: arms are longer than the first, and a snout is shorter than the second. */
const SHORTEST_ARM = 1.8;
const LONGEST_SNOUT = 3.5;
/** A direction that rises by more than this is an ear's, and one that goes sideways by more may be an arm's. */
const RISING = 0.6;
const SIDEWAYS = 0.4;

/** The bones that lead into such lumps. */
export function bulgeStalks(figure: Figure, feet: ReadonlySet<number>): Set<number> {
  const { joints, widest } = figure;
  const lengthOf = (bones: readonly number[]) => sum(bones.map((bone) => joints[bone].length));
  const whole = lengthOf([...joints.keys()]);
  const stalks = new Map<number, number>();
  joints.forEach(({ radius, parent }, bulge) => {
    if (parent < 0 || radius <= LEAST_BULGE * widest) return;
    const stalk = stalkBehindNeck(figure, bulge) ?? (hasOnlyEars(figure, bulge) ? bulge : undefined);
    if (stalk === undefined) return;
    const bones = subtree(joints, stalk);
    if (bones.some((bone) => feet.has(bone)) || (feet.size > 0 && lengthOf(bones) > MOST_OF_FIGURE * whole)) return;
    stalks.set(stalk, Math.max(radius, stalks.get(stalk) ?? 0));
  });
  const isLast = ([stalk, radius]: [number, number]) => {
    const carried = subtree(joints, stalk).map((bone) => (bone === stalk ? 0 : (stalks.get(bone) ?? 0)));
    const [first, second = 0, third = 0] = carried.sort((a, b) => b - a);
    const hasEars =
      branchesOf(figure, stalk).length === 2 && branchesOf(figure, stalk).every(({ down }) => down < -RISING);
    return first < MOST_CARRIED * radius || hasEars || (second > ALIKE * first && third < ALIKE * second);
  };
  return new Set([...stalks].filter(isLast).map(([stalk]) => stalk));
}

function stalkBehindNeck({ joints }: Figure, bulge: number): number | undefined {
  const { radius, children } = joints[bulge];
  if (children.some((child) => joints[child].radius > radius)) return undefined;
  for (let bone = bulge; bone > 0; bone = joints[bone].parent) {
    const neck = joints[joints[bone].parent];
    if (neck.radius > radius) break;
    const narrowest = neck.parent >= 0 && (neck.children.length > 1 || neck.radius <= joints[neck.parent].radius);
    if (neck.radius < (narrowest ? NECK : SURE_NECK) * radius) return bone;
  }
  return undefined;
}

/** Whether a fork is a head with no neck to speak of: it has ears and a snout, and no arms. */
function hasOnlyEars(figure: Figure, fork: number): boolean {
  const { joints } = figure;
  const { parent, position, radius, children } = joints[fork];
  if (children.length < 2) return false;
  const branches = branchesOf(figure, fork);
  const low = branches.filter(({ down }) => down > -RISING);
  // With no joint for a neck, it takes a fork on top of the body and nothing but ears.
  if (parent === 0 || joints[parent].children.length > 1)
    return (
      low.length === 0 &&
      normalize(subtract(position, joints[parent].position))[1] < -RISING &&
      radius > SKULL * joints[parent].radius
    );
  // Short arms are arms only if there is a head between them.
  const isArm = ({ down, radii }: (typeof low)[number]) =>
    low.length < branches.length || (down > 0 && radii > SHORTEST_ARM);
  const isChest = [-1, 1].every((towards) => low.some((branch) => branch.side * towards > SIDEWAYS && isArm(branch)));
  return !isChest && low.every(({ radii }) => radii < LONGEST_SNOUT);
}

/** The unit direction of each branch of a joint, and its length in that joint's radii. */
function branchesOf({ joints }: Figure, fork: number) {
  const { position, radius, children } = joints[fork];
  return children.map((child) => {
    const [side, down] = normalize(subtract(joints[joints[child].tip].position, position));
    return { side, down, radii: (joints[child].length + joints[child].reach) / radius };
  });
}
