import type { JointLimits, JointPose, Role, Skeleton } from '../../components/values/skeleton.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { restMatrices } from './rest-pose.ts';
import { vectorAt } from './vector.ts';

/** A point of a tree. Lists of them come parents first, and the root's parent is -1. */
export interface TreePoint {
  readonly parent: number;
  readonly position: Vec3;
}

/** A visible joint at rest, with the bone that ends at it. `parent` and `children` count bones. */
export interface Bone extends TreePoint {
  readonly name: string;
  readonly children: readonly number[];
  /** This joint's index in the skeleton. */
  readonly joint: number;
  /** The skeleton index whose rotation turns this bone: a pivot or the parent joint. The root turns itself. */
  readonly driver: number;
  readonly radius: number;
  readonly role: Role;
  readonly limits?: JointLimits;
}

/** The skeleton without its pivots, root first. */
export function bonesOf(skeleton: Skeleton): Bone[] {
  const matrices = restMatrices(skeleton);
  const bones: (Bone & { children: number[] })[] = [];
  const boneAt: number[] = [];
  skeleton.forEach(({ name, parent: driver, pivot, radius, role, limits }, joint) => {
    const parent = boneAt[driver] ?? -1;
    boneAt[joint] = pivot ? parent : bones.length;
    if (pivot) return;
    bones[parent]?.children.push(bones.length);
    const position = vectorAt(matrices[joint], 12);
    bones.push({ name, parent, children: [], joint, driver: Math.max(0, driver), position, radius, role, limits });
  });
  return bones;
}

export const boneNamed = (bones: readonly { readonly name: string }[], name: string): number =>
  bones.findIndex((bone) => bone.name === name);

/** The joints from `first` to `last`, both included. The way may lead up the tree before it leads down. */
export function pathBetween(tree: readonly { readonly parent: number }[], first: number, last: number): number[] {
  const [up, down] = [[first], [last]];
  for (let [a, b] = [first, last]; a !== b; ) {
    if (a > b) {
      a = tree[a].parent;
      up.push(a);
    } else {
      b = tree[b].parent;
      down.push(b);
    }
  }
  return [...up, ...down.reverse().slice(1)];
}

/** The bones along a path of joints. Parents come first, so the later of two neighbours names the bone between them. */
export const bonesAlong = (path: readonly number[]): number[] =>
  path.slice(1).map((joint, i) => Math.max(joint, path[i]));

/** A joint and all below it, parents first. */
export function subtree(tree: readonly { readonly parent: number }[], top: number): number[] {
  const inside = new Set([top]);
  for (let i = top + 1; i < tree.length; i++) if (inside.has(tree[i].parent)) inside.add(i);
  return [...inside];
}

/** Joints that name their parents, as a tree. */
export const treeOf = (joints: readonly JointPose[]): TreePoint[] =>
  joints.map(({ parent, position }) => ({ parent: parent === null ? -1 : boneNamed(joints, parent), position }));
