// Which bone each point of a sheet belongs to, before the weights are smoothed.
import type { Vec2 } from '../../../components/values/space.ts';
import type { Bone } from '../../../systems/kinematics/bones.ts';
import { mix } from '../../../systems/kinematics/scalar.ts';
import type { Outline } from '../plane/outline.ts';
import { between, crossesRing, encloses, gapToSegment, shareAlong } from '../plane/polyline.ts';

/** A bone as the tapered capsule that it fills. */
export interface Capsule {
  /** The index of the bone that moves this flesh. */
  readonly owner: number;
  readonly from: Vec2;
  readonly to: Vec2;
  readonly fromRadius: number;
  readonly toRadius: number;
}

/** A point that sees none of this many nearest bones takes its weights from its neighbours. */
const MOST_TRIES = 3;

export function capsulesOf(bones: readonly Bone[]): Capsule[] {
  const flat = ({ position }: Bone): Vec2 => [position[0], position[1]];
  const owners: number[] = [];
  return bones.flatMap((bone, b) => {
    const above = bones[bone.parent];
    if (!above) return [];
    // The bones that lead from the middle of a skull to its ears leave the face to the bone that carries the skull.
    const length = Math.hypot(bone.position[0] - above.position[0], bone.position[1] - above.position[1]);
    const inSkull =
      above.role === 'head' && bone.children.length > 0 && length < 1.4 * above.radius && above.radius > bone.radius;
    owners[b] = inSkull ? owners[bone.parent] : b;
    return [{ owner: owners[b], from: flat(above), to: flat(bone), fromRadius: above.radius, toRadius: bone.radius }];
  });
}

/** The capsules with an end inside the outline, or all of them if there are none. */
export function capsulesWithin(outline: Outline, capsules: readonly Capsule[]): readonly Capsule[] {
  const within = capsules.filter(({ to }) => encloses(outline, to));
  return within.length > 0 ? within : capsules;
}

/**
 * For each point: the bone whose capsule it lies deepest in, among those that it can see from inside the outline,
 * or -1. And its `reaches`: how far it is from any bone, though no less than that bone's radius.
 */
export function ownersOf(points: readonly Vec2[], outline: Outline, capsules: readonly Capsule[]) {
  const owners = new Int32Array(points.length).fill(-1);
  const reaches = new Float64Array(points.length).fill(Infinity);
  const heights = new Float64Array(capsules.length);
  points.forEach((point, i) => {
    for (let c = 0; c < capsules.length; c++) {
      const { from, to, fromRadius, toRadius } = capsules[c];
      const radius = mix(fromRadius, toRadius, shareAlong(point, from, to));
      const away = gapToSegment(point, from, to);
      heights[c] = away - radius;
      reaches[i] = Math.min(reaches[i], Math.max(away, radius));
    }
    for (let tries = 0; tries < Math.min(MOST_TRIES, capsules.length) && owners[i] < 0; tries++) {
      let best = 0;
      for (let c = 1; c < capsules.length; c++) if (heights[c] < heights[best]) best = c;
      const { owner, from, to } = capsules[best];
      if (sees(outline, point, between(from, to, shareAlong(point, from, to)))) owners[i] = owner;
      heights[best] = Infinity;
    }
  });
  return { owners, reaches };
}

/** A point of the rim starts a little way off it, or its own edge could hide everything. */
const sees = (outline: Outline, point: Vec2, target: Vec2): boolean =>
  !crossesRing(outline, between(point, target, 0.001), target);
