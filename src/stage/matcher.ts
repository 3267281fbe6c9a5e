import type { Mapping } from '../../components/values/mapping.ts';
import type { JointPose } from '../../components/values/skeleton.ts';
import { type Bone, boneNamed } from '../../systems/kinematics/bones.ts';
import { shapedBones } from '../../systems/kinematics/shaped-pose.ts';
import { type Hierarchy, hierarchyOf, matchHierarchies } from '../../systems/mapping/match.ts';
import { checkPose } from '../checks.ts';
import type { Shape } from '../modeling/shape.ts';

/** Matches poses against one puppet, whose levels are built once for each edit. */
export function createMatcher(): (shape: Shape, pose: readonly JointPose[]) => Mapping {
  let built: (Shape & { bones: Bone[]; hierarchy: Hierarchy }) | undefined;
  return ({ model, offsets }, pose) => {
    const joints = checkPose('pose', pose);
    if (built?.model !== model || built.offsets !== offsets) {
      const bones = shapedBones(model.skeleton, offsets);
      built = { model, offsets, bones, hierarchy: hierarchyOf(bones, 'puppet') };
    }
    const { bones, hierarchy } = built;
    const tree = joints.map(({ parent, position }) => ({
      parent: parent === null ? -1 : boneNamed(joints, parent),
      position,
    }));
    const ends = (names: readonly { name: string }[], path: readonly number[]): [string, string] => [
      names[path[0]].name,
      names[path[path.length - 1]].name,
    ];
    return matchHierarchies(hierarchyOf(tree, 'source'), hierarchy).map(({ source, target }) => ({
      from: ends(joints, source),
      to: ends(bones, target),
    }));
  };
}
