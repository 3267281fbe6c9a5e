import type { Binding } from '../../components/values/binding.ts';
import { type Bone, boneNamed, bonesAlong, pathBetween } from '../kinematics/bones.ts';
import { leastBy } from '../kinematics/scalar.ts';
import { distance } from '../kinematics/vector.ts';
import { withPaths } from './refit.ts';

/**
 * Carries a binding to a new rig of the same drawing, whose names mean nothing. Each chain is laid on the path whose
 * ends lie nearest to its own, the chains that end in a tip first, and no bone is taken twice.
 */
export function relay(binding: Binding, before: readonly Bone[], after: readonly Bone[]): Binding {
  const taken = new Set<number>();
  const endsOf = (target: readonly string[]) =>
    [target[0], target[target.length - 1]].map((name) => before[boneNamed(before, name)]);
  const tipsFirst = binding.chains.toSorted(
    (a, b) => endsOf(a.target)[1].children.length - endsOf(b.target)[1].children.length,
  );
  const paths = new Map(
    tipsFirst.map((chain): [typeof chain, number[][]] => {
      if (chain.target.length === 1) return [chain, [[0]]];
      const [first, last] = endsOf(chain.target);
      const nearest = (joints: Iterable<number>, to: Bone) =>
        leastBy(joints, (joint) => distance(after[joint].position, to.position));
      const end = nearest(
        [...after.keys()].filter((joint) => joint > 0 && !taken.has(joint)),
        last,
      );
      if (end === undefined) return [chain, []];
      const above = pathBetween(after, end, 0);
      const blocked = above.findIndex((joint) => taken.has(joint));
      const path = pathBetween(after, nearest(above.slice(1, blocked < 0 ? undefined : blocked + 1), first) ?? 0, end);
      for (const bone of bonesAlong(path)) taken.add(bone);
      return [chain, [path]];
    }),
  );
  return withPaths(binding, after, (chain) => paths.get(chain) ?? []);
}
