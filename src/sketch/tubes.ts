// Clothes a bare skeleton: one capsule for each bone, rigid on that bone. Their round ends meet in ball joints.
import type { Model, Part } from '../../components/values/model.ts';
import type { Role, Skeleton } from '../../components/values/skeleton.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { type Bone, bonesOf } from '../../systems/kinematics/bones.ts';
import { inverseBindsAtRest } from '../../systems/kinematics/rest-pose.ts';
import { add, cross, distance, normalize, scale, subtract } from '../../systems/kinematics/vector.ts';
import { CRAYONS } from './crayons.ts';
import { projectFromFront } from './paint.ts';
import { measureFigure } from './roles/figure.ts';
import { guessRoles } from './roles/guess-roles.ts';

/** Radii as shares of the longest way from the root to a tip: about those of a wooden mannequin. */
const GIRTH: Readonly<Record<Role, number>> = { body: 0.065, head: 0.065, leg: 0.045, arm: 0.04, tail: 0.04 };
/** A twig is at most this share of its length thick, so that fingers stay apart. */
const TWIG_GIRTH = 0.3;
const THINNEST = 0.008;
const CONTOUR = 0.008;
const SIDES = 12;
/** The latitudes of a round end's rings, from its equator. */
const LATITUDES = [0, Math.PI / 6, Math.PI / 3];

/**
 * A model of this skeleton, with its transforms unchanged and its radii and roles guessed.
 * `pose` has a position for each entry of `bonesOf`, and is what roles are guessed from if the rest pose is folded.
 */
export function modelInTubes(skeleton: Skeleton, pose?: readonly Vec3[]): Model {
  const bare = bonesOf(skeleton);
  const tree = bare.map(({ parent, position }, b) => ({ parent, position: pose?.[b] ?? position, radius: 0 }));
  const roles = guessRoles(tree);
  const { joints } = measureFigure(tree);
  const span = joints[0].reach || 1;
  const sinceFork: number[] = [];
  const bones = bare.map((bone, b) => {
    const { parent, length, reach } = joints[b];
    sinceFork[b] = length + (joints[parent]?.children.length === 1 ? sinceFork[parent] : 0);
    const radius = Math.min(GIRTH[roles[b]] * span, TWIG_GIRTH * (sinceFork[b] + reach));
    return { ...bone, role: roles[b], radius: Math.max(THINNEST * span, radius) };
  });

  const clothed = [...skeleton];
  for (const { joint, driver, parent, role, radius } of bones) {
    clothed[joint] = { ...skeleton[joint], role, radius };
    if (skeleton[driver].pivot) clothed[driver] = { ...skeleton[driver], role, radius: bones[parent].radius };
  }
  return {
    skeleton: clothed,
    inverseBinds: inverseBindsAtRest(clothed),
    parts: [tubesAround(bones, CONTOUR * span, pose ? floorStem(bare, pose) : 0)],
  };
}

/** Some rigs hang the figure from a marker on the floor. Returns how many bones lead up to its hips, or 0. */
function floorStem(bones: readonly Bone[], pose: readonly Vec3[]): number {
  const hips = bones.findIndex(({ children }) => children.length !== 1);
  const feet = Math.max(...pose.slice(hips).map(([, y]) => y));
  const legs = feet - pose[hips][1];
  return bones[hips].children.length > 1 && legs > 0 && Math.abs(pose[0][1] - feet) < 0.25 * legs ? hips : 0;
}

function tubesAround(bones: readonly Bone[], contour: number, bare: number): Part {
  const long = bones.filter(
    ({ parent, position }, bone) => bone > bare && distance(position, bones[parent].position) > 0,
  );
  const mesh: Capsules = { positions: [], normals: [], indices: [] };
  const joints: number[] = [];
  const weights: number[] = [];
  for (const bone of long.length > 0 ? long : [bones[0]]) {
    const from = bones[bone.parent] ?? bone;
    addCapsule(mesh, from.position, bone.position, bone.radius);
    while (joints.length / 4 < mesh.positions.length / 3) {
      joints.push(bone.driver, 0, 0, 0);
      weights.push(1, 0, 0, 0);
    }
  }
  const positions = new Float32Array(mesh.positions);
  const { box, uvs } = projectFromFront(positions);
  return {
    positions,
    normals: new Float32Array(mesh.normals),
    uvs,
    indices: new Uint32Array(mesh.indices),
    joints: new Uint16Array(joints),
    weights: new Float32Array(weights),
    paint: { fill: CRAYONS[0], patches: [], ink: [], eyes: [], box, contour },
    rim: 0,
    depth: 0,
  };
}

type Capsules = Record<'positions' | 'normals' | 'indices', number[]>;

function addCapsule({ positions, normals, indices }: Capsules, from: Vec3, to: Vec3, radius: number): void {
  const length = distance(from, to);
  const along: Vec3 = length > 0 ? normalize(subtract(to, from)) : [0, -1, 0];
  // A stub of a bone is drawn a little longer, or the triangles between its two ends would have no area.
  const end = add(from, scale(along, Math.max(length, 0.05 * radius)));
  const u = normalize(cross(along, Math.abs(along[2]) < 0.9 ? [0, 0, 1] : [0, 1, 0]));
  const v = cross(along, u);
  const addVertex = (centre: Vec3, latitude: number, longitude: number): number => {
    const [a, b, c] = [
      Math.cos(longitude) * Math.cos(latitude),
      Math.sin(longitude) * Math.cos(latitude),
      Math.sin(latitude),
    ];
    for (let axis = 0; axis < 3; axis++) {
      const normal = a * u[axis] + b * v[axis] + c * along[axis];
      normals.push(normal);
      positions.push(centre[axis] + radius * normal);
    }
    return positions.length / 3 - 1;
  };

  const [south, north] = [addVertex(from, -Math.PI / 2, 0), addVertex(end, Math.PI / 2, 0)];
  const rings = 2 * LATITUDES.length;
  const at = (ring: number, side: number) => north + 1 + ring * SIDES + (side % SIDES);
  for (let ring = 0; ring < rings; ring++) {
    const past = ring - LATITUDES.length;
    for (let side = 0; side < SIDES; side++) {
      addVertex(
        past < 0 ? from : end,
        past < 0 ? -LATITUDES[-past - 1] : LATITUDES[past],
        (2 * Math.PI * side) / SIDES,
      );
      const [here, beside] = [at(ring, side), at(ring, side + 1)];
      if (ring === 0) indices.push(south, beside, here);
      if (ring === rings - 1) indices.push(here, beside, north);
      else indices.push(here, beside, beside + SIDES, here, beside + SIDES, here + SIDES);
    }
  }
}
