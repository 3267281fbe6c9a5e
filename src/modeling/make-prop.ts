import type { Model, Part, PropLayer } from '../../components/values/model.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { boxOfModel } from '../../systems/kinematics/box.ts';
import { buildSkeleton } from '../../systems/kinematics/build-skeleton.ts';
import { inverseBindsAtRest } from '../../systems/kinematics/rest-pose.ts';
import { smoothNormals } from '../../systems/kinematics/smooth-normals.ts';
import { bindPosesUnlessStill, pointAtRest, transformedPart } from './flesh/bind-poses.ts';
import type { Shape } from './shape.ts';
import { shapedVertices } from './shaped-vertices.ts';

/** A round prop still needs bones of some length, as a share of its radius. */
const SHORTEST = 0.2;

/**
 * The model's meshes as one stiff piece, all held by a root in their middle. Two hidden bones along the longer side
 * carry no skin: they are what a pointer hits, and what other puppets attach to.
 */
export function makeProp(shape: Shape, prop: PropLayer): Model {
  const { model, offsets } = shape;
  const poses = bindPosesUnlessStill(model);
  const shaped = offsets.size > 0 ? shapedVertices(shape) : undefined;
  const atRest = model.parts.map((bound, i) => {
    const part = poses ? transformedPart(bound, (vertex) => pointAtRest(bound, vertex, poses).matrix) : bound;
    return shaped ? { ...part, positions: shaped[i], normals: smoothNormals(shaped[i], part.indices) } : part;
  });
  const { left, top, right, bottom } = boxOfModel({ ...model, parts: atRest });
  const [x, y, across, down] = [(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2];
  const radius = Math.min(across, down);
  const reach = Math.max(across - radius, down - radius, SHORTEST * radius) || 1;
  const endAt = (sign: number): Vec3 => (across > down ? [x + sign * reach, y, 0] : [x, y + sign * reach, 0]);
  const [{ name }] = model.skeleton;
  const skeleton = buildSkeleton([
    { name, parent: null, position: [x, y, 0], radius, rigid: true },
    ...[-1, 1].map((sign, i) => ({ name: `${name}_end${i + 1}`, parent: name, position: endAt(sign), radius })),
  ]);
  const parts = atRest.map(
    (part): Part => ({
      ...part,
      joints: new Uint16Array(part.joints.length),
      weights: part.weights.map((_, slot) => (slot % 4 === 0 ? 1 : 0)),
    }),
  );
  return { skeleton, inverseBinds: inverseBindsAtRest(skeleton), parts, mirrored: model.mirrored, prop };
}
