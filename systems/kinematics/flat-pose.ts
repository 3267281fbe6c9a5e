import type { Vec3 } from '../../components/values/space.ts';
import type { TreePoint } from './bones.ts';
import { clockwise, rotate } from './quaternion.ts';
import { add, subtract } from './vector.ts';

/** Poses a tree in the picture's plane. `turns` holds whole turns by bone; a bone without one turns with its parent. */
export function flatPose(tree: readonly TreePoint[], turns: ReadonlyMap<number, number>, shift: Vec3): Vec3[] {
  const angles = [0];
  const positions = [add(tree[0].position, shift)];
  for (let bone = 1; bone < tree.length; bone++) {
    const { parent, position } = tree[bone];
    angles.push(turns.get(bone) ?? angles[parent]);
    positions.push(add(positions[parent], rotate(clockwise(angles[bone]), subtract(position, tree[parent].position))));
  }
  return positions;
}
