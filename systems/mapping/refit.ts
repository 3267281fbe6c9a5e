import type { Binding, ChainBinding } from '../../components/values/binding.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { type Bone, boneNamed, bonesAlong, bonesOf, pathBetween } from '../kinematics/bones.ts';
import { forebears } from '../kinematics/lineage.ts';
import { bindChain } from './bind-chain.ts';

/** Carries a binding over an edit of the skeleton. Only chains whose own joints changed are sampled anew. */
export function refit(binding: Binding, before: Skeleton, after: Skeleton): Binding {
  const [old, bones] = [bonesOf(before), bonesOf(after)];
  const sourceOf = new Map(binding.twins.map(({ target, source }) => [target, source]));
  const twins = forebears(before, after).flatMap((forebear, joint) => {
    const source = sourceOf.get(before[forebear]?.name);
    return source === undefined ? [] : [{ target: after[joint].name, source }];
  });
  return { ...withPaths(binding, bones, (chain) => pathsAfter(chain, old, bones)), twins };
}

/** Lays each chain along the paths that `pathsOf` gives it: none, one or several. */
export function withPaths(
  binding: Binding,
  bones: readonly Bone[],
  pathsOf: (chain: ChainBinding) => number[][],
): Binding {
  const chains: ChainBinding[] = [];
  const places: number[] = [];
  for (const chain of binding.chains) {
    const paths = pathsOf(chain);
    const carrier = chain.ridesOn ? places[chain.ridesOn.chain] : -1;
    const ridesOn = chain.ridesOn && carrier >= 0 ? { ...chain.ridesOn, chain: carrier } : undefined;
    places.push(paths.length ? chains.length : -1);
    for (const path of paths) {
      const untouched =
        path.length === chain.target.length && path.every((joint, i) => bones[joint].name === chain.target[i]);
      chains.push(untouched ? { ...chain, ridesOn } : bindChain({ ...chain, ridesOn }, bones, path));
    }
  }
  return { ...binding, chains };
}

function pathsAfter({ target }: ChainBinding, old: readonly Bone[], bones: readonly Bone[]): number[][] {
  if (target.length === 1) return [[0]];
  const now = (joint: number) => boneNamed(bones, old[joint].name);
  const oldPath = target.map((name) => boneNamed(old, name));
  const kept = oldPath.map(now).filter((joint) => joint >= 0);
  const [first, last] = [oldPath[0], oldPath[oldPath.length - 1]];
  const [top, bottom] = first < last ? [first, last] : [last, first];
  // Without its top joint, the chain's top bone reaches up to the next one.
  if (now(top) < 0 && kept.length) {
    const above = bones[kept[top === first ? 0 : kept.length - 1]].parent;
    if (above >= 0) kept.splice(top === first ? 0 : kept.length, 0, above);
  }
  if (kept.length > 1) return [pathBetween(bones, kept[0], kept[kept.length - 1])];
  // Its one bone is gone. What hung from it must go on turning, or those chains would lose what they inherited.
  const heirs = bonesAlong(oldPath).flatMap((bone) =>
    bone === bottom && now(bone) < 0 ? old[bone].children.map(now) : [],
  );
  return heirs.length
    ? heirs.filter((bone) => bone > 0).map((bone) => [bones[bone].parent, bone])
    : now(bottom) === 0
      ? [[0]]
      : [];
}
