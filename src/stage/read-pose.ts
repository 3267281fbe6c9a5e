import type { JointPose } from '../../components/values/skeleton.ts';
import type { Quat } from '../../components/values/space.ts';
import type { World } from '../../components/world.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { multiply, NO_TURN, quaternionAt } from '../../systems/kinematics/quaternion.ts';
import { cross, dot, vectorAt } from '../../systems/kinematics/vector.ts';
import { AFFINE } from '../../systems/skinning/affine.ts';
import { skinVertices } from '../../systems/skinning/skin-vertices.ts';
import type { Posed } from '../modeling/posed.ts';

export interface PosedMesh {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  indices: Uint32Array;
}

export function posedJoints({ components: { Rig, Pose } }: World, puppet: number): JointPose[] {
  const { skeleton } = Rig.model[puppet];
  return skeleton.flatMap(({ name, parent, pivot }, index): JointPose[] => {
    if (pivot) return [];
    const at = AFFINE * Rig.joints[puppet][index];
    const above = skeleton[parent]?.pivot ? skeleton[skeleton[parent].parent] : skeleton[parent];
    return [
      { name, parent: above?.name ?? null, position: [Pose.world[at + 3], Pose.world[at + 7], Pose.world[at + 11]] },
    ];
  });
}

/** For each part. */
function posedVertices(world: World, puppet: number): Float32Array[] {
  return world.components.Rig.model[puppet].parts.map((part) => {
    const positions = new Float32Array(part.positions.length);
    skinVertices(world, puppet, part, positions);
    return positions;
  });
}

/** All parts as one mesh. */
export function posedMesh(world: World, puppet: number): PosedMesh {
  const { parts } = world.components.Rig.model[puppet];
  const positions = new Float32Array(parts.reduce((total, part) => total + part.positions.length, 0));
  const indices = new Uint32Array(parts.reduce((total, part) => total + part.indices.length, 0));
  let [floats, corners] = [0, 0];
  for (const part of parts) {
    skinVertices(world, puppet, part, positions.subarray(floats, floats + part.positions.length));
    indices.set(part.indices, corners);
    if (floats > 0) for (let i = corners; i < corners + part.indices.length; i++) indices[i] += floats / 3;
    floats += part.positions.length;
    corners += part.indices.length;
  }
  return { positions, indices };
}

/** For each bone, the turn that the tracks give it with all those above it. */
export function wholeTurns({ components: { Rig, Pose } }: World, puppet: number): Quat[] {
  const { skeleton } = Rig.model[puppet];
  const turns: Quat[] = [];
  for (const [index, { parent }] of skeleton.entries())
    turns.push(multiply(turns[parent] ?? NO_TURN, quaternionAt(Pose.turn, 4 * Rig.joints[puppet][index])));
  return bonesOf(skeleton).map(({ driver }) => turns[driver]);
}

export const posedOf = (world: World, puppet: number): Posed => ({
  joints: posedJoints(world, puppet).map(({ position }) => position),
  turns: wholeTurns(world, puppet),
  vertices: posedVertices(world, puppet),
});

/** How much a bone is magnified now, by all the scales above it: the cube root of its change of volume. */
export function posedScale({ components: { Rig, Pose } }: World, puppet: number, bone: number): number {
  const at = AFFINE * Rig.joints[puppet][bonesOf(Rig.model[puppet].skeleton)[bone].driver];
  const [a, b, c] = [0, 4, 8].map((row) => vectorAt(Pose.world, at + row));
  return Math.cbrt(Math.abs(dot(a, cross(b, c))));
}
