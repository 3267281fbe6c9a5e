import type { Binding, ChainBinding } from '../../components/values/binding.ts';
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
  const endsOf = ({ target }: ChainBinding) =>
    [target[0], target[target.length - 1]].map((name) => boneNamed(before, name));
  const nearest = (joints: readonly number[], old: number) =>
    leastBy(joints, (joint) => distance(after[joint].position, before[old].position));

  function pathFor(chain: ChainBinding): number[] | undefined {
    if (chain.target.length === 1) return [0];
    const [first, last] = endsOf(chain);
    const [upper, lower] = first < last ? [first, last] : [last, first];
    // What is only handed on shares its bone with another chain.
    const isFree = (path: readonly number[]) => chain.handedOn || !bonesAlong(path).some((bone) => taken.has(bone));
    const joints = [...after.keys()];
    const end = nearest(
      joints.filter((joint) => joint > 0 && isFree([after[joint].parent, joint])),
      lower,
    );
    if (end === undefined) return undefined;
    if (chain.handedOn) return [after[end].parent, end];
    const overFork = !pathBetween(before, lower, 0).includes(upper);
    const starts = (overFork ? joints : pathBetween(after, end, 0)).filter(
      (joint) => joint !== end && isFree(pathBetween(after, joint, end)),
    );
    const path = pathBetween(after, nearest(starts, upper) ?? after[end].parent, end);
    for (const bone of bonesAlong(path)) taken.add(bone);
    return first < last ? path : path.reverse();
  }

  const branchesAtEnd = (chain: ChainBinding) => before[Math.max(...endsOf(chain))].children.length;
  const tipsFirst = binding.chains.toSorted((a, b) => branchesAtEnd(a) - branchesAtEnd(b));
  const paths = new Map(tipsFirst.map((chain) => [chain, pathFor(chain)]));
  return withPaths(binding, after, (chain) => {
    const path = paths.get(chain);
    return { paths: path ? [path] : [] };
  });
}
