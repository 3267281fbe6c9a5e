// Roles from joints and radii alone, by rules of our own: legs reach the ground, a head is a bulge behind a neck or
// else the limb that is thickest and highest, arms come in pairs, and a tail points away from the head.
import type { Role } from '../../../components/values/skeleton.ts';
import { subtree } from '../../../systems/kinematics/bones.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { normalize, subtract } from '../../../systems/kinematics/vector.ts';
import { type Figure, measureFigure, type ThickPoint } from './figure.ts';
import { legsAmong } from './legs.ts';
import { type Limb, limbsOf } from './limbs.ts';

/** A neck has at most this share of the radius of the bulge behind it. */
const NECK = 0.87;
/** Anything this much thinner than the bulge is its neck, even if the body gets thinner still. */
const SURE_NECK = 0.4;
/** A bulge with less than this share of the widest radius is a knuckle. */
const LEAST_BULGE = 0.25;

/** A role for each joint of a tree in stage space, listed parents first. The root's is `body`. */
export function guessRoles(tree: readonly ThickPoint[]): Role[] {
  const figure = measureFigure(tree);
  const feet = new Set(legsAmong(figure, limbsOf(figure)).map(({ tip }) => tip));
  const partings = bulgeStalks(figure, feet);
  const limbs = limbsOf(figure, partings);
  const legs = limbs.filter(({ tip }) => feet.has(tip));
  const others = limbs.filter(({ tip }) => !feet.has(tip));

  const roles = tree.map((): Role => 'body');
  const assign = (limb: Limb, role: Role) => {
    for (const bone of limb.bones) roles[bone] = role;
  };
  for (const leg of legs) assign(leg, 'leg');
  for (const [limb, role] of upperRoles(figure, others, partings, legs.length)) assign(limb, role);
  return roles;
}

/** The bones that lead from a neck into a last bulge with no feet on it: a head, a claw, a tail fin. */
function bulgeStalks({ joints, widest }: Figure, feet: ReadonlySet<number>): Set<number> {
  const bulges = new Map<number, number>();
  joints.forEach(({ radius, parent, children }, bulge) => {
    if (parent < 0 || radius <= LEAST_BULGE * widest || children.some((c) => joints[c].radius > radius)) return;
    for (let bone = bulge; bone > 0; bone = joints[bone].parent) {
      const neck = joints[joints[bone].parent];
      if (neck.radius > radius) return;
      const narrowest = neck.parent >= 0 && neck.radius <= joints[neck.parent].radius;
      if (neck.radius >= (narrowest ? NECK : SURE_NECK) * radius) continue;
      if (!subtree(joints, bone).some((b) => feet.has(b))) bulges.set(bone, Math.max(radius, bulges.get(bone) ?? 0));
      return;
    }
  });
  // The middle ball of a snowman carries another, while a head carries only smaller things.
  const isLast = ([bone, radius]: [number, number]) =>
    subtree(joints, bone).every((b) => b === bone || (bulges.get(b) ?? 0) < 0.55 * radius);
  return new Set([...bulges].filter(isLast).map(([bone]) => bone));
}

function upperRoles(figure: Figure, limbs: readonly Limb[], partings: ReadonlySet<number>, legs: number) {
  const { joints, widest, size, box } = figure;
  const root = joints[0].position;
  const views = limbs.map((limb) => {
    const skull = leastBy(limb.bones, (b) => -joints[b].radius) ?? limb.tip;
    const bulges = limb.bones.some((b) => partings.has(b));
    const end = joints[bulges ? skull : limb.tip].position;
    const [side, down] = normalize(subtract(end, joints[limb.anchor].position));
    const girth = joints[skull].radius / (widest || 1);
    const height = (box.bottom - end[1]) / (box.bottom - box.top || 1);
    return { limb, bulges, side, down, girth, height, out: (end[0] - root[0]) / (size || 1) };
  });
  type View = (typeof views)[number];
  const alike = (a: number, b: number) => Math.min(a, b) >= 0.5 * Math.max(a, b);
  const hasTwin = (a: View) =>
    views.some(
      (b) =>
        a.side * b.side < -0.04 &&
        Math.abs(a.down - b.down) < 0.9 &&
        alike(a.limb.length, b.limb.length) &&
        alike(a.girth, b.girth) &&
        a.bulges === b.bulges,
    );

  // A creature that lies on its belly has its head at the blunt end, whichever end is higher.
  const lying = legs === 0 && box.right - box.left > box.bottom - box.top;
  const headness = (view: View) =>
    lying
      ? view.girth + 0.5 * Math.abs(view.side) - view.limb.length / size + (view.bulges ? -0.5 * view.down : 0)
      : view.girth + 0.6 * view.height - 0.4 * view.down + (view.bulges ? 0.5 : 0) - (hasTwin(view) ? 0.3 : 0);
  const best = leastBy(views, (view) => -headness(view));
  const head = best && (views.length > 1 || best.down < -0.5 || best.bulges) ? best : undefined;

  const upright = legs <= 2 && !lying && (!head || Math.abs(head.out) < (0.5 * (root[1] - box.top)) / size);
  const rear = views.filter((view) => view !== head && !(upright && hasTwin(view)) && view.out * (head?.out ?? 0) <= 0);
  const tail = leastBy(
    views.length === 2 && legs === 0 ? views.filter((view) => view !== head) : rear,
    (view) => -Math.abs(view.out),
  );
  return views.map((view): [Limb, Role] => {
    if (view === head) return [view.limb, 'head'];
    return [view.limb, view === tail ? 'tail' : 'arm'];
  });
}
