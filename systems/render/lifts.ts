import type { Model, Part } from '../../components/values/model.ts';
import type { Role } from '../../components/values/skeleton.ts';
import { bonesOf, subtree } from '../kinematics/bones.ts';
import { smoothstep } from '../kinematics/scalar.ts';
import { limbsOf } from '../mapping/limbs.ts';

/** From back to front. */
const ORDER: readonly Role[] = ['body', 'tail', 'leg', 'head', 'arm'];

/**
 * A drawing lies in one plane, so a waving arm would sink into the round belly, and two legs into each other. Each
 * limb is therefore lifted toward the viewer, in the depth test alone. Returns the lift of each joint of the skeleton.
 */
export function jointLifts({ skeleton, parts }: Model): Float32Array {
  const bones = bonesOf(skeleton);
  const thickness =
    2 *
    Math.max(
      ...parts.map(({ positions }) =>
        positions.reduce((most, z, i) => (i % 3 === 2 ? Math.max(most, Math.abs(z)) : most), 0),
      ),
    );
  // A model that is not flat has its own depths.
  const flat = bones.every(({ position }) => Math.abs(position[2]) < 1e-3 * thickness);
  const lifts = new Float32Array(skeleton.length);
  const limbs = flat ? limbsOf(bones).sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role)) : [];
  limbs.forEach(({ path }, rank) => {
    for (const bone of subtree(bones, path[1])) lifts[bones[bone].driver] = (rank + 1) * thickness;
  });
  return lifts;
}

export function vertexLifts({ joints, weights }: Part, lifts: Float32Array): Float32Array {
  const blended = new Float32Array(weights.length / 4);
  for (let slot = 0; slot < weights.length; slot++) blended[slot >> 2] += weights[slot] * lifts[joints[slot]];
  return blended;
}

/** Each part's place among the model's depths, from 0 in front. A layer is drawn wholly over those behind it. */
export function layersOf({ parts }: Model): number[] {
  const depths = [...new Set(parts.map(({ depth }) => depth))].sort((a, b) => a - b);
  return parts.map(({ depth }) => depths.indexOf(depth));
}

/** How much of the lifts counts in a tilted view, where the limbs' true depths take over. */
export const liftShare = (tilt: number): number => 1 - 0.97 * smoothstep(0, 0.5, Math.abs(tilt));
