// The pose as it is drawn: between the last two ticks.

import type { mat2d } from 'gl-matrix';
import type { Part } from '../../components/values/model.ts';
import type { World } from '../../components/world.ts';
import { mix } from '../../systems/kinematics/scalar.ts';
import { AFFINE } from '../../systems/skinning/affine.ts';
import { type Anatomy, findBone } from './anatomy.ts';
import { xThrough, yThrough } from './placement.ts';
import type { Capsule, Point } from './player-api.ts';

/** A puppet, and the space in which it is asked for. */
export interface Seen {
  readonly world: World;
  readonly puppet: number;
  readonly anatomy: Anatomy;
  readonly matrix: mat2d;
}

/** Where a joint's matrix takes a point of the skin as it was bound. */
function skinned({ world, puppet }: Seen, joint: number, point: ArrayLike<number>, at: number, axis: number): number {
  const { Rig, Skin } = world.components;
  const row = AFFINE * Rig.joints[puppet][joint] + 4 * axis;
  let total = 0;
  for (let k = 0; k < 4; k++)
    total +=
      mix(Skin.previousPalette[row + k], Skin.palette[row + k], world.clock.between) * (k < 3 ? point[at + k] : 1);
  return total;
}

function drawnJoint(seen: Seen, bone: number): Point {
  const { bones, bound } = seen.anatomy;
  const x = skinned(seen, bones[bone].joint, bound[bone], 0, 0);
  const y = skinned(seen, bones[bone].joint, bound[bone], 0, 1);
  return { x: xThrough(seen.matrix, x, y), y: yThrough(seen.matrix, x, y) };
}

function skinnedVertex(seen: Seen, { positions, joints, weights }: Part, vertex: number, axis: number): number {
  let total = 0;
  for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++)
    if (weights[slot] > 0) total += weights[slot] * skinned(seen, joints[slot], positions, 3 * vertex, axis);
  return total;
}

/** By a joint's own name, or by what it serves as. */
export function drawnPlace(seen: Seen, name: string): Point {
  const { anatomy, matrix } = seen;
  const spot = anatomy.spots.get(name);
  if (!spot) return drawnJoint(seen, findBone(anatomy, name));
  const [x, y] = [0, 1].map((axis) => skinnedVertex(seen, anatomy.model.parts[spot.part], spot.vertex, axis));
  return { x: xThrough(matrix, x, y), y: yThrough(matrix, x, y) };
}

/** The root has no bone, so it borrows its first child's. */
const endsOf = ({ bones }: Anatomy, bone: number) => (bone > 0 ? [bones[bone].parent, bone] : [0, 1]);

export function drawnHeading(seen: Seen, bone: number): number {
  const [from, to] = endsOf(seen.anatomy, bone).map((end) => drawnJoint(seen, end));
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function restHeading({ anatomy, matrix }: Seen, bone: number): number {
  const [from, to] = endsOf(anatomy, bone).map((end) => anatomy.bones[end].position);
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  return Math.atan2(matrix[1] * x + matrix[3] * y, matrix[0] * x + matrix[2] * y);
}

export function drawnCapsules(seen: Seen): Capsule[] {
  const { bones } = seen.anatomy;
  const points = bones.map((_, bone) => drawnJoint(seen, bone));
  const scale = Math.sqrt(Math.abs(seen.matrix[0] * seen.matrix[3] - seen.matrix[1] * seen.matrix[2]));
  return bones.slice(1).map(({ name, role, parent, radius }, i) => {
    // A limb starts deep in the body, whose thickness is not its own.
    const above = bones[parent].role === role ? bones[parent].radius : Math.min(radius, bones[parent].radius);
    return { joint: name, role, from: points[parent], to: points[i + 1], radius: (scale * (radius + above)) / 2 };
  });
}

/** The bone whose skin is at a point. Where a limb lies over the body, it is the limb's, as that is drawn in front. */
export function boneAtPoint(seen: Seen, { x, y }: Point): string | undefined {
  const { bones, model } = seen.anatomy;
  const hit = new Set<number>();
  for (const part of model.parts) {
    const { positions, joints, weights, indices } = part;
    const corners = new Float64Array((2 * positions.length) / 3);
    for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
      const across = skinnedVertex(seen, part, vertex, 0);
      const down = skinnedVertex(seen, part, vertex, 1);
      corners[2 * vertex] = xThrough(seen.matrix, across, down) - x;
      corners[2 * vertex + 1] = yThrough(seen.matrix, across, down) - y;
    }
    for (let at = 0; at < indices.length; at += 3) {
      if (!surroundsOrigin(corners, 2 * indices[at], 2 * indices[at + 1], 2 * indices[at + 2])) continue;
      const held = weights.subarray(4 * indices[at], 4 * indices[at] + 4);
      hit.add(joints[4 * indices[at] + held.indexOf(Math.max(...held))]);
    }
  }
  const touched = bones.filter(
    ({ driver, joint }, bone) => bone > 0 && (hit.has(driver) || (hit.has(joint) && bones[bone].children.length === 0)),
  );
  return (touched.findLast(({ role }) => role !== 'body') ?? touched[0] ?? (hit.size > 0 ? bones[0] : undefined))?.name;
}

function surroundsOrigin(corners: Float64Array, a: number, b: number, c: number): boolean {
  const ab = corners[a] * corners[b + 1] - corners[a + 1] * corners[b];
  const bc = corners[b] * corners[c + 1] - corners[b + 1] * corners[c];
  const ca = corners[c] * corners[a + 1] - corners[c + 1] * corners[a];
  return ab + bc + ca !== 0 && ((ab >= 0 && bc >= 0 && ca >= 0) || (ab <= 0 && bc <= 0 && ca <= 0));
}
