import type { Part } from '../../../components/values/model.ts';
import { type Bone, bonesOf, pathBetween } from '../../../systems/kinematics/bones.ts';
import {
  buildSkeleton,
  claimName,
  type PlacedJoint,
  placedJoints,
} from '../../../systems/kinematics/build-skeleton.ts';
import { leastBy, mix } from '../../../systems/kinematics/scalar.ts';
import { assemble } from '../assemble.ts';
import { offsetsFrom, wholeOffsets } from '../offsets.ts';
import type { Shape } from '../shape.ts';
import { type Cuts, cutPoint, portionsOf } from './portions.ts';

/** One side of a cut, still where it lay in the old puppet's rest pose. */
export interface Side extends Shape {
  /** The old bone at whose cut its root lies, or 0 if it keeps the old root. */
  readonly top: number;
  readonly fraction: number;
  /** For each of its bones, the old bone that it is, or is a part of. -1 for a new one. */
  readonly origins: readonly number[];
}

export function sideOf(
  shape: Shape,
  bones: readonly Bone[],
  cuts: Cuts,
  tops: readonly number[],
  parts: readonly Part[],
  taken: Set<string>,
): Side {
  const old = placedJoints(shape.model.skeleton);
  const portions = portionsOf(bones, cuts);
  const joints: PlacedJoint[] = [];
  const origins: number[] = [];
  const put = (joint: PlacedJoint, origin: number) => origins.splice(joints.push(joint) - 1, 0, origin);
  const atCut = (bone: number, fraction: number): PlacedJoint => ({
    name: claimName('cut', taken),
    parent: old[bone].parent,
    position: cutPoint(bones, bone, fraction),
    axes: old[bones[bone].parent].axes,
    radius: mix(bones[bones[bone].parent].radius, bones[bone].radius, fraction),
  });

  for (const [bone, joint] of old.entries()) {
    const fraction = cuts.get(bone);
    const [above, below] = [bones[bone].parent, bone].map((end) => tops.includes(portions[end]));
    if (fraction === undefined) {
      if (below) put(joint, bone);
    } else if (below) {
      // Flesh may join two portions whose bones are no longer joined. A new bone then does, from what is left above.
      const end = atCut(bone, fraction);
      const left = pathBetween(bones, bones[bone].parent, 0).find((ancestor) => origins.includes(ancestor));
      put({ ...end, parent: joints[left === undefined ? 0 : origins.indexOf(left)]?.name ?? null }, -1);
      put({ ...joint, parent: end.name }, bone);
    } else if (above && fraction > 0) {
      put({ ...atCut(bone, fraction), role: joint.role, limits: joint.limits }, bone);
    }
  }

  const skeleton = buildSkeleton(joints);
  const kept = [...origins.keys()].filter((bone) => origins[bone] >= 0);
  const heirs = bones.map((_, bone) => {
    const nearest = origins.includes(bone)
      ? origins.indexOf(bone)
      : leastBy(kept, (other) => stepsBetween(bones, bone, origins[other]));
    return joints[nearest ?? 0].name;
  });
  const whole = wholeOffsets(shape);
  return {
    model: assemble(skeleton, { model: { ...shape.model, parts }, heirs }),
    offsets: offsetsFrom(
      bonesOf(skeleton),
      origins.map((origin, bone) => whole[origin < 0 ? origins[bone + 1] : origin]),
    ),
    top: tops[0],
    fraction: cuts.get(tops[0]) ?? 0,
    origins,
  };
}

/** A lost bone's skin goes to the nearest bone that is left, and to one above it before one beside it. */
const stepsBetween = (bones: readonly Bone[], lost: number, left: number): number =>
  pathBetween(bones, lost, left).length + (left < lost ? 0 : 0.5);
