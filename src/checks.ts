// Checks of the numbers, points and joints that callers pass in. Each throws an error that names the argument.
import type { JointPose } from '../components/values/skeleton.ts';
import { AniMeshError, badArgument } from './errors.ts';

export const MOST_JOINTS = 2048;
/** Meshes and poses are held in single precision, which has no digits to spare further out. */
const FURTHEST = 1e9;

const describe = (value: unknown): string => (typeof value === 'string' ? JSON.stringify(value) : String(value));

export function checkNumber(argument: string, value: number, low = -Infinity, high = Infinity): void {
  if (!Number.isFinite(value)) throw badArgument(argument, `must be a finite number, but is ${describe(value)}`);
  if (value < low) throw badArgument(argument, `must be at least ${low}, but is ${value}`);
  if (value > high) throw badArgument(argument, `must be at most ${high}, but is ${value}`);
}

export function checkList(argument: string, list: readonly unknown[], least = 0): void {
  if (!Array.isArray(list)) throw badArgument(argument, `must be an array, but is ${describe(list)}`);
  if (list.length < least) throw badArgument(argument, `must have at least ${least} ${least === 1 ? 'item' : 'items'}`);
}

export function checkPoint(argument: string, point: readonly number[], axes: 2 | 3): void {
  checkList(argument, point, axes);
  for (let axis = 0; axis < axes; axis++) checkNumber(`${argument}[${axis}]`, point[axis], -FURTHEST, FURTHEST);
}

/** Checks that the joints form one tree, and returns their indices with parents first, otherwise in the given order. */
export function checkTree(argument: string, joints: readonly { name: string; parent: string | null }[]): number[] {
  checkList(argument, joints, 2);
  if (joints.length > MOST_JOINTS) {
    const message = `${argument} has ${joints.length} joints, and the limit is ${MOST_JOINTS}`;
    throw new AniMeshError('too-large', message, { argument });
  }
  const indexOf = new Map<string, number>();
  joints.forEach((joint, i) => {
    if (typeof joint?.name !== 'string') throw badArgument(`${argument}[${i}].name`, 'must be a string');
    if (indexOf.has(joint.name)) throw badArgument(`${argument}[${i}].name`, `repeats ${describe(joint.name)}`);
    indexOf.set(joint.name, i);
  });
  const roots = joints.filter(({ parent }) => parent === null).length;
  if (roots !== 1) throw badArgument(argument, `must have one root, whose parent is null, but has ${roots}`);

  const order = new Set<number>();
  for (let i = 0; i < joints.length; i++) {
    const waiting: number[] = [];
    for (let at: number | undefined = i; at !== undefined && !order.has(at); ) {
      const parent: string | null = joints[at].parent;
      const place = `${argument}[${at}].parent`;
      if (parent !== null && !indexOf.has(parent)) throw badArgument(place, `names no joint: ${describe(parent)}`);
      if (waiting.push(at) > joints.length) throw badArgument(place, 'leads in a circle');
      at = parent === null ? undefined : indexOf.get(parent);
    }
    for (const at of waiting.reverse()) order.add(at);
  }
  return [...order];
}

/** Checks a pose, and returns a copy with parents first. */
export function checkPose(argument: string, joints: readonly JointPose[]): JointPose[] {
  return checkTree(argument, joints).map((i) => {
    const { name, parent, position } = joints[i];
    checkPoint(`${argument}[${i}].position`, position, 3);
    return { name, parent, position: [position[0], position[1], position[2]] };
  });
}
