// Steps 2 and 5: from outlines to one skeleton, rooted and with roles.
import type { Role, Skeleton } from '../../../components/values/skeleton.ts';
import { buildSkeleton } from '../../../systems/kinematics/build-skeleton.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import type { Outline } from '../plane/outline.ts';
import { sizeOf } from '../plane/polyline.ts';
import { reroot, type ThickPoint } from '../roles/figure.ts';
import { findRoot } from '../roles/find-root.ts';
import { guessRoles } from '../roles/guess-roles.ts';
import { jointsOf, withStub } from './joints-of.ts';

/** An island over this share of the creature's diagonal gets bones of its own. */
const OWN_BONES = 0.15;
/** A wild scribble is rigged as if it were a detail of a larger drawing, until it has no more joints than this. */
const MOST_JOINTS = 96;

export const hasOwnBones = (outline: Outline, size: number): boolean => sizeOf([outline]) > OWN_BONES * size;

/** The skeleton of some islands, of which the first is the main one. */
export function skeletonOf(outlines: readonly Outline[], size = sizeOf(outlines)): Skeleton {
  const rigged = outlines.filter((outline, i) => i === 0 || hasOwnBones(outline, size));
  let joints: ThickPoint[] = [];
  for (let scale = size; joints.length === 0 || joints.length >= MOST_JOINTS; scale *= 1.5)
    joints = linked(rigged.map((outline) => jointsOf(outline, scale)));

  const tree = withStub(reroot(joints, findRoot(joints)));
  const roles = guessRoles(tree);
  const names = namesOf(tree, roles);
  return buildSkeleton(
    tree.map(({ parent, position, radius }, i) => ({
      name: names[i],
      parent: names[parent] ?? null,
      position,
      radius,
      role: roles[i],
    })),
  );
}

/** One tree from many: the nearest of the others is hung on by a bone across the gap, again and again. */
function linked([main, ...others]: readonly ThickPoint[][]): ThickPoint[] {
  const joints = [...main];
  while (others.length > 0) {
    const pairs = others.flatMap((tree, island) =>
      tree.map(({ position, radius }, joint) => {
        const away = (i: number) => distance(position, joints[i].position) - radius - joints[i].radius;
        const host = leastBy(joints.keys(), away) ?? 0;
        return { island, joint, host, away: away(host) };
      }),
    );
    const { island, joint, host } = leastBy(pairs, ({ away }) => away) ?? pairs[0];
    const first = joints.length;
    for (const { parent, position, radius } of reroot(others.splice(island, 1)[0], joint))
      joints.push({ parent: parent < 0 ? host : first + parent, position, radius });
  }
  return joints;
}

/** `root`, `body1`, `body2` and so on, and for a limb's joints its role, its number and theirs: `leg2_1`. */
function namesOf(tree: readonly ThickPoint[], roles: readonly Role[]): string[] {
  const counts = new Map<string, number>();
  const numbered = (stem: string) => {
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    return `${stem}${counts.get(stem)}`;
  };
  const stems: string[] = [];
  return tree.map(({ parent }, i) => {
    if (roles[i] === 'body') return i === 0 ? 'root' : numbered('body');
    stems[i] = stems[parent] ?? `${numbered(roles[i])}_`;
    return numbered(stems[i]);
  });
}
