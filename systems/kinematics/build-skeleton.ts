import { mat4 } from 'gl-matrix';
import type { JointLimits, JointPose, RestJoint, Role, Skeleton } from '../../components/values/skeleton.ts';
import type { Quat, Vec3 } from '../../components/values/space.ts';
import { bonesOf } from './bones.ts';
import { NO_TURN } from './quaternion.ts';
import { newMatrix, restMatrices } from './rest-pose.ts';
import { ORIGIN } from './vector.ts';

/** A visible joint in stage space. */
export interface PlacedJoint extends JointPose {
  /** Its axes in stage space; the matrix's own translation is ignored. Default: the stage's. */
  axes?: mat4;
  rigid?: boolean;
  radius?: number;
  role?: Role;
  limits?: JointLimits;
}

/**
 * A skeleton from one tree of joints, listed parents first. Each branch of a fork gets a pivot, and so does each
 * bone at the root, whose own rotation is kept for the whole body.
 */
export function buildSkeleton(joints: readonly PlacedJoint[]): Skeleton {
  const taken = new Set(joints.map(({ name }) => name));
  const branches = new Map<string | null, number>();
  for (const { parent } of joints) branches.set(parent, (branches.get(parent) ?? 0) + 1);

  const skeleton: RestJoint[] = [];
  const placed = new Map<string | null, { index: number; inverse: mat4 }>();
  for (const { name, parent: parentName, position, axes, rigid = false, radius = 0, role = 'body', limits } of joints) {
    const above = placed.get(parentName);
    let parent = above?.index ?? -1;
    if (above && !skeleton[parent].rigid && (parent === 0 || branches.get(parentName) !== 1)) {
      const still = { translation: ORIGIN, rotation: NO_TURN, scale: [1, 1, 1] } as const;
      skeleton.push({
        ...still,
        name: claimName(`${name}_pivot`, taken),
        parent,
        pivot: true,
        rigid: false,
        radius: skeleton[parent].radius,
        role,
      });
      parent = skeleton.length - 1;
    }
    const matrix = mat4.copy(newMatrix(), axes ?? newMatrix());
    [matrix[12], matrix[13], matrix[14]] = position;
    const local = above ? mat4.multiply(newMatrix(), above.inverse, matrix) : matrix;
    placed.set(name, { index: skeleton.length, inverse: mat4.invert(newMatrix(), matrix) ?? newMatrix() });
    skeleton.push({ name, parent, ...decompose(local), pivot: false, rigid, radius, role, ...(limits && { limits }) });
  }
  return skeleton;
}

/** The inverse of `buildSkeleton`, in the order of `bonesOf`. */
export function placedJoints(skeleton: Skeleton): PlacedJoint[] {
  const matrices = restMatrices(skeleton);
  return bonesOf(skeleton).map(({ name, parent, position, joint, radius, role, limits }, _, bones) => {
    const { rigid } = skeleton[joint];
    return { name, parent: bones[parent]?.name ?? null, position, axes: matrices[joint], rigid, radius, role, limits };
  });
}

/** `wanted`, numbered if it is taken. The result is added to `taken`. */
export function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}${count}`;
  taken.add(name);
  return name;
}

function decompose(matrix: mat4): { translation: Vec3; rotation: Quat; scale: Vec3 } {
  const rotation: [number, number, number, number] = [0, 0, 0, 1];
  const translation: [number, number, number] = [0, 0, 0];
  const scale: [number, number, number] = [1, 1, 1];
  mat4.decompose(rotation, translation, scale, matrix);
  return { translation, rotation, scale };
}
