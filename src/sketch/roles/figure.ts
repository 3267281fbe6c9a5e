// What the guesses of root and roles know about a creature: a tree of joints with radii, seen from the front.
import type { Box } from '../../../components/values/space.ts';
import type { TreePoint } from '../../../systems/kinematics/bones.ts';
import { distance } from '../../../systems/kinematics/vector.ts';

export interface ThickPoint extends TreePoint {
  /** Half the thickness of the body here. Zero in a bare skeleton. */
  readonly radius: number;
}

export interface FigureJoint extends ThickPoint {
  readonly children: number[];
  /** The length of the bone that ends here. */
  readonly length: number;
  /** The way along the bones from the root. */
  depth: number;
  /** The longest way on from here to a tip, and that tip. */
  reach: number;
  tip: number;
}

export interface Figure {
  readonly joints: readonly FigureJoint[];
  readonly box: Box;
  /** The diagonal of the box. */
  readonly size: number;
  /** The largest radius. */
  readonly widest: number;
}

export function measureFigure(tree: readonly ThickPoint[]): Figure {
  const joints: FigureJoint[] = [];
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  let widest = 0;
  tree.forEach(({ parent, position, radius }, i) => {
    const length = parent < 0 ? 0 : distance(position, tree[parent].position);
    const depth = (joints[parent]?.depth ?? 0) + length;
    joints[parent]?.children.push(i);
    joints.push({ parent, position, radius, children: [], length, depth, reach: 0, tip: i });
    box.left = Math.min(box.left, position[0] - radius);
    box.right = Math.max(box.right, position[0] + radius);
    box.top = Math.min(box.top, position[1] - radius);
    box.bottom = Math.max(box.bottom, position[1] + radius);
    widest = Math.max(widest, radius);
  });
  for (let i = joints.length - 1; i > 0; i--) {
    const { parent, length, reach, tip } = joints[i];
    if (reach + length >= joints[parent].reach) Object.assign(joints[parent], { reach: reach + length, tip });
  }
  return { joints, box, size: Math.hypot(box.right - box.left, box.bottom - box.top), widest };
}

/** The same tree hanging from another joint, depth first. `was` is each joint's former index. */
export function reroot(tree: readonly ThickPoint[], root: number): (ThickPoint & { was: number })[] {
  const neighbours = tree.map(({ parent }) => (parent < 0 ? [] : [parent]));
  for (const [i, { parent }] of tree.entries()) neighbours[parent]?.push(i);
  const result: (ThickPoint & { was: number })[] = [];
  const waiting = [{ was: root, parent: -1 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { was, parent } = next;
    for (const other of neighbours[was].toReversed())
      if (other !== result[parent]?.was) waiting.push({ was: other, parent: result.length });
    result.push({ parent, position: tree[was].position, radius: tree[was].radius, was });
  }
  return result;
}
