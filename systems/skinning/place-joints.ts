// Local pose → `Pose.world`.
import type { Components, World } from '../../components/world.ts';
import { AFFINE } from './affine.ts';

/** Its parent must be placed. */
export function placeUnderParent({ Joint, Pose }: Components, joint: number): void {
  const { localRotation, localTranslation, localScale, world } = Pose;
  const x = localRotation[4 * joint];
  const y = localRotation[4 * joint + 1];
  const z = localRotation[4 * joint + 2];
  const w = localRotation[4 * joint + 3];
  const above = AFFINE * Joint.parent[joint];
  const at = AFFINE * joint;
  // The rotation's matrix, by row and column.
  const r00 = 1 - 2 * (y * y + z * z);
  const r01 = 2 * (x * y - z * w);
  const r02 = 2 * (x * z + y * w);
  const r10 = 2 * (x * y + z * w);
  const r11 = 1 - 2 * (x * x + z * z);
  const r12 = 2 * (y * z - x * w);
  const r20 = 2 * (x * z - y * w);
  const r21 = 2 * (y * z + x * w);
  const r22 = 1 - 2 * (x * x + y * y);
  const sx = localScale[3 * joint];
  const sy = localScale[3 * joint + 1];
  const sz = localScale[3 * joint + 2];
  const tx = localTranslation[3 * joint];
  const ty = localTranslation[3 * joint + 1];
  const tz = localTranslation[3 * joint + 2];
  for (let row = 0; row < AFFINE; row += 4) {
    const a = world[above + row];
    const b = world[above + row + 1];
    const c = world[above + row + 2];
    world[at + row + 3] = a * tx + b * ty + c * tz + world[above + row + 3];
    world[at + row] = (a * r00 + b * r10 + c * r20) * sx;
    world[at + row + 1] = (a * r01 + b * r11 + c * r21) * sy;
    world[at + row + 2] = (a * r02 + b * r12 + c * r22) * sz;
  }
}

/** All of a puppet's. */
export function placeJoints({ components, simd }: World, puppet: number): void {
  if (simd?.placeJoints(puppet, false)) return;
  const joints = components.Rig.joints[puppet];
  for (let i = 0; i < joints.length; i++) placeUnderParent(components, joints[i]);
}
