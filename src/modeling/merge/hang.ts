import type { Role } from '../../../components/values/skeleton.ts';
import { type Bone, pathBetween } from '../../../systems/kinematics/bones.ts';
import { claimName, type PlacedJoint } from '../../../systems/kinematics/build-skeleton.ts';

export interface Hung {
  /** Parents first. */
  readonly joints: readonly PlacedJoint[];
  /** For each old bone, the name of the new one that is the same segment. For the root, of one that starts there. */
  readonly names: readonly string[];
}

/**
 * A part's joints, hung from a host's joint by one of their own. With `bridge` a new bone leads to that one; without,
 * it becomes the host's. The bones on the way to the old root are reversed, and so are named by their other ends.
 */
export function hang(
  joints: readonly PlacedJoint[],
  bones: readonly Bone[],
  by: number,
  onto: Bone,
  bridge: boolean,
  taken: Set<string>,
): Hung {
  const reversed = pathBetween(bones, by, 0);
  const parentOf = (joint: number) =>
    reversed.includes(joint) ? (reversed[reversed.indexOf(joint) - 1] ?? -1) : bones[joint].parent;
  // Names that are free are claimed first, so that a renamed joint never takes another's.
  const clashing = joints.map(({ name }) => taken.has(name));
  for (const { name } of joints) taken.add(name);
  const names = joints.map(({ name }, joint) =>
    joint === by && !bridge ? onto.name : clashing[joint] ? claimName(`${name}b`, taken) : name,
  );

  const isChain = bones.every(({ children }, joint) => children.length <= (joint === 0 ? 2 : 1));
  const limbRole = bones.findLast(({ role }) => role !== 'body')?.role ?? 'tail';
  const roleOf = (joint: number): Role => {
    if (joint === by) return onto.role;
    if (isChain && (by === 0 || bones[by].children.length === 0) && (by > 0 || bones[0].children.length === 1))
      return limbRole;
    // The part's own body carries on from whatever it hangs on.
    return reversed.includes(joint) || bones[joint].role === 'body' ? onto.role : bones[joint].role;
  };
  const order = [...reversed, ...[...bones.keys()].filter((joint) => !reversed.includes(joint))];
  const hung = order.slice(bridge ? 0 : 1).map((joint) => ({
    ...joints[joint],
    name: names[joint],
    parent: names[parentOf(joint)] ?? onto.name,
    role: roleOf(joint),
    // A reversed bone swings from its other end, where its limits mean nothing, and needs to turn apart at a fork.
    ...(reversed.includes(joint) ? { limits: undefined, rigid: false } : {}),
  }));
  const segment = (bone: number) => (reversed.includes(bone) ? bones[bone].parent : bone);
  return { joints: hung, names: bones.map(({ children }, bone) => names[segment(bone === 0 ? children[0] : bone)]) };
}
