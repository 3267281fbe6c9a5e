// Random trees and motions for property tests. They are built from small integers, so that failures shrink well.
import fc from 'fast-check';
import { aboutAxis, multiply, NO_TURN, rotate } from '../../systems/kinematics/quaternion.ts';
import { add, normalize, subtract } from '../../systems/kinematics/vector.ts';
import { clipOf, treeOf } from './skeletons.js';

export const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 2015, numRuns });

export const pick = (items, number) => items[number % items.length];

const vector = fc
  .tuple(...[0, 1, 2].map(() => fc.integer({ min: -60, max: 60 })))
  .filter((offset) => Math.hypot(...offset) > 10);

/** Branched and 3D, with the joints `prefix`0, `prefix`1 and so on. */
export const trees = (prefix, most = 9) =>
  fc
    .array(fc.tuple(fc.constantFrom(0, 0, 1, 2, 5), vector), { minLength: 2, maxLength: most, size: 'max' })
    .map((bones) => {
      const joints = [{ name: `${prefix}0`, parent: null, position: [10, 20, 0] }];
      for (const [back, offset] of bones) {
        const parent = joints[Math.max(0, joints.length - 1 - back)];
        joints.push({ name: prefix + joints.length, parent: parent.name, position: add(parent.position, offset) });
      }
      return joints;
    });

/** Axes for `wriggle`. */
export const wriggles = fc.array(vector, { minLength: 3, maxLength: 3 });

/** The positions of a tree whose bones each swing about an axis. At time 0 it is at rest. */
export function wriggled(joints, axes, seconds) {
  const turns = [NO_TURN];
  const positions = [joints[0].position];
  treeOf(joints).forEach(({ parent, position }, bone) => {
    if (bone === 0) return;
    const own = aboutAxis(normalize(pick(axes, bone)), 0.9 * Math.sin(seconds * (2 + (bone % 4))));
    turns[bone] = multiply(turns[parent], own);
    positions[bone] = add(positions[parent], rotate(turns[bone], subtract(position, joints[parent].position)));
  });
  return positions;
}

export const wriggle = (joints, axes) => clipOf(joints, 1, (seconds) => wriggled(joints, axes, seconds));

/** A tree with a clip of it. */
export const motions = (prefix) => fc.tuple(trees(prefix), wriggles).map(([joints, axes]) => ({ joints, axes }));
