import { bonesOf } from '../../systems/kinematics/bones.ts';
import { clamp, mix, smoothstep } from '../../systems/kinematics/scalar.ts';
import { dot, length, lerp, ORIGIN, scale, subtract } from '../../systems/kinematics/vector.ts';
import { checkNumber } from '../checks.ts';
import { MOST_FACTOR, type Push, remould } from './flesh/remould.ts';
import { trunkAround, widening } from './flesh/trunk.ts';
import { wholeAround } from './limb-around.ts';
import { requireBone } from './require-bone.ts';
import type { Shape } from './shape.ts';

/** The share of the swelling at a joint between a bone that swells and one that stays. It eases out on both sides. */
const AT_THE_EDGE = 0.5;
/** A neighbour's flesh joins in only this many of that joint's radii from its bone, so an arm leaves the belly be. */
const NEIGHBOUR_RADII = { full: 1.2, none: 2.6 };

/** Swells the flesh around a bone, or with `whole` around each bone of its limb. */
export function thicken(shape: Shape, bone: string, factor: number, whole = false): Shape {
  const bones = bonesOf(shape.model.skeleton);
  const named = requireBone(bones, bone);
  checkNumber('factor', factor, 1 / MOST_FACTOR, MOST_FACTOR);
  if (factor === 1) return shape;
  const trunk = trunkAround(
    bones,
    bones.map(({ position }) => position),
    named,
    whole,
  );
  if (trunk) return remould(shape, widening(bones, trunk, factor, whole));

  const chosen = new Set(whole ? wholeAround(bones, named) : [named]);
  const shares = bones.map(({ children }, joint) => {
    const swelling = (joint > 0 ? [joint, ...children] : children).map((other) => chosen.has(other));
    return swelling.includes(true) ? (swelling.includes(false) ? AT_THE_EDGE : 1) : 0;
  });

  // A mannequin's pieces are each rigid on one bone, with no flesh between them to ease the swelling out over.
  const inPieces = shape.model.parts.every(({ weights }) => weights.every((weight) => weight === 0 || weight === 1));
  const pushes = bones.map(({ parent, position }, end): Push | undefined => {
    if (parent < 0 || shares[parent] + shares[end] === 0 || (inPieces && !chosen.has(end))) return undefined;
    const own = chosen.has(end) ? 1 : 0;
    const start = bones[parent].position;
    const way = subtract(position, start);
    const [nearEdge, farEdge] = [parent, end].map((joint) => !inPieces && shares[joint] !== own);
    const easing = nearEdge && farEdge ? 0.5 : 1;
    const radius = Math.max(nearEdge ? bones[parent].radius : 0, farEdge ? bones[end].radius : 0) || length(way);
    return (point) => {
      const along = dot(subtract(point, start), way) / (dot(way, way) || 1);
      const fromEdge = Math.min(nearEdge ? along : Infinity, farEdge ? 1 - along : Infinity);
      const share = mix(AT_THE_EDGE, own, Math.sin((Math.PI / 2) * clamp(fromEdge / easing, -1, 1)));
      // A free end swells as a ball. At an edge the flesh only moves sideways, or it would ride over its neighbour's.
      const out = subtract(
        point,
        lerp(start, position, clamp(along, nearEdge ? -Infinity : 0, farEdge ? Infinity : 1)),
      );
      const near = own || 1 - smoothstep(NEIGHBOUR_RADII.full * radius, NEIGHBOUR_RADII.none * radius, length(out));
      return scale(out, (factor - 1) * share * near);
    };
  });
  const growths = shares.map((share) => mix(1, factor, share));
  return remould(shape, { shifts: bones.map(() => ORIGIN), pushes, growths });
}
