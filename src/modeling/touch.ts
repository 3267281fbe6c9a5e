// Where a point that is seen on a posed puppet lies on its model.
import type { Part } from '../../components/values/model.ts';
import type { Quat, Vec2, Vec3 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { invert, multiply, rotate } from '../../systems/kinematics/quaternion.ts';
import { add, subtract, vectorAt } from '../../systems/kinematics/vector.ts';
import { strongestJoint } from './mesh/holds.ts';
import { indexTriangles } from './mesh/triangle-index.ts';
import { wholeOffsets } from './offsets.ts';
import type { Posed } from './posed.ts';
import type { Shape } from './shape.ts';

export interface Touch {
  readonly part: number;
  readonly vertex: number;
  /** The bone that holds that vertex most. */
  readonly bone: number;
  readonly gap: number;
  /** How that bone is turned from the model's rest, by tracks and offsets. */
  readonly turn: Quat;
  /** Takes a point that moves with that vertex back to the model at rest. */
  toRest(point: Vec2): Vec3;
}

/** The nearest of the first `count` vertices of each part: by default, of all. */
export function touchOf(
  shape: Shape,
  posed: Posed,
  [x, y]: Vec2,
  count = (part: Part, _index: number) => part.positions.length / 3,
): Touch | undefined {
  const { parts, skeleton } = shape.model;
  let nearest: { part: number; vertex: number; gap: number } | undefined;
  posed.vertices.forEach((vertices, part) => {
    for (let vertex = count(parts[part], part) - 1; vertex >= 0; vertex--) {
      const gap = Math.sqrt((vertices[3 * vertex] - x) ** 2 + (vertices[3 * vertex + 1] - y) ** 2);
      if (gap < (nearest?.gap ?? Infinity)) nearest = { part, vertex, gap };
    }
  });
  if (!nearest) return undefined;
  const { part, vertex } = nearest;
  const bones = bonesOf(skeleton);
  const holder = strongestJoint(parts[part], vertex);
  const bone = Math.max(
    0,
    bones.findLastIndex(({ driver }) => driver === holder),
    bones.findIndex(({ joint }) => joint === holder),
  );
  const turn = multiply(posed.turns[bone], wholeOffsets(shape)[bone]);
  const [seen, rest] = [vectorAt(posed.vertices[part], 3 * vertex), vectorAt(parts[part].positions, 3 * vertex)];
  return {
    ...nearest,
    bone,
    turn,
    toRest: (point) => add(rest, rotate(invert(turn), subtract([...point, seen[2]], seen))),
  };
}

/** A test of whether flesh is seen at a point. It goes by triangles, since a posed outline may overlap itself. */
export function coverOf({ model }: Shape, posed: Posed): (point: Vec2) => boolean {
  const indexes = model.parts.map(({ indices }, part) => indexTriangles(posed.vertices[part], indices));
  return (point) => {
    let covered = false;
    for (const index of indexes)
      index.over(point, () => {
        covered = true;
      });
    return covered;
  };
}
