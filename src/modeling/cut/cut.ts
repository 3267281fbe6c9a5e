import type { Model, Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { bonesOf, subtree } from '../../../systems/kinematics/bones.ts';
import { boxOfModel, diagonalOfBox } from '../../../systems/kinematics/box.ts';
import { clamp, mix } from '../../../systems/kinematics/scalar.ts';
import { flat } from '../../../systems/kinematics/vector.ts';
import { gap, turn } from '../../sketch/plane/polyline.ts';
import { sharesOf } from '../mesh/holds.ts';
import type { Blade } from '../mesh/split-outline.ts';
import { flatPoints } from '../mesh/surface.ts';
import type { Posed } from '../posed.ts';
import type { Shape } from '../shape.ts';
import type { Cuts } from './portions.ts';
import { shareOut } from './share-out.ts';
import { type Side, sideOf } from './side.ts';

export interface Parted {
  /** The one with the old root comes first. */
  readonly sides: readonly Side[];
  /** Pieces with no bone in them, still weighted to the old skeleton. */
  readonly offcuts: readonly Part[];
}

/** A cut through a joint leaves this share of a bone on each side, so that no bone is without length. */
const LEAST_STUB = 0.05;

export const sizeOfModel = (model: Model): number => diagonalOfBox(boxOfModel(model)) || 1;

/** Cuts along a segment, as the puppet is posed. Only flesh that the knife passes right through is parted. */
export function cutAlong(shape: Shape, posed: Posed, from: Vec2, to: Vec2): Parted | undefined {
  const length = gap(from, to);
  if (length === 0) return undefined;
  const sideOfKnife = (point: Vec2) => turn(from, to, point) / length;
  const along = ([x, y]: Vec2) => ((x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1])) / length ** 2;
  const bladeThrough = (points: readonly Vec2[]): Required<Blade> => ({
    values: points.map(sideOfKnife),
    reaches: (a, b, share) => Math.abs(mix(along(points[a]), along(points[b]), share) - 0.5) <= 0.5,
  });

  const { values, reaches } = bladeThrough(posed.joints.map(flat));
  const cuts = new Map<number, number>();
  for (const [bone, { parent }] of bonesOf(shape.model.skeleton).entries()) {
    if (parent < 0 || values[parent] > 0 === values[bone] > 0) continue;
    const fraction = values[parent] / (values[parent] - values[bone]);
    if (reaches(parent, bone, fraction)) cuts.set(bone, clamp(fraction, LEAST_STUB, 1 - LEAST_STUB));
  }
  return part(
    shape,
    cuts,
    posed.vertices.map((vertices) => bladeThrough(flatPoints(vertices))),
  );
}

/** Parts a bone and all below it from the rest, along the line where their weights cross. */
export function cutOff(shape: Shape, limb: number): Parted | undefined {
  const bones = bonesOf(shape.model.skeleton);
  const below = subtree(bones, limb);
  if (limb === 0 || below.length === bones.length - 1) return undefined;
  const own = new Set(below.flatMap((bone) => [bones[bone].joint, bones[bone].driver]));
  const blades = shape.model.parts.map((mesh) => ({ values: sharesOf(mesh, (joint) => Number(own.has(joint)) - 0.5) }));
  const parted = part(shape, new Map([[limb, 0]]), blades);
  return parted?.sides.length === 2 ? parted : undefined;
}

function part(shape: Shape, cuts: Cuts, blades: readonly Blade[]): Parted | undefined {
  const bones = bonesOf(shape.model.skeleton);
  const shares = shareOut(shape.model, bones, cuts, blades, sizeOfModel(shape.model));
  if (!shares?.sides.length) return undefined;
  const taken = new Set(shape.model.skeleton.map(({ name }) => name));
  return {
    sides: shares.sides.map(({ portions, parts }) => sideOf(shape, bones, shares.cuts, portions, parts, taken)),
    offcuts: shares.offcuts,
  };
}
