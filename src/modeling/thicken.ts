import { bonesOf } from '../../systems/kinematics/bones.ts';
import { mix, smoothstep } from '../../systems/kinematics/scalar.ts';
import { lerp, nearestShare, ORIGIN, scale, subtract } from '../../systems/kinematics/vector.ts';
import { checkNumber } from '../checks.ts';
import { MOST_FACTOR, type Push, remould } from './flesh/remould.ts';
import { wholeAround } from './limb-around.ts';
import { requireBone } from './require-bone.ts';
import type { Shape } from './shape.ts';

/** Where a swelling meets flesh that stays, only this share of it is left, so that it tapers and makes no step. */
const AT_THE_EDGE = 0.3;

/** Swells the flesh around a bone, or with `whole` around each bone of its limb. The joints stay. */
export function thicken(shape: Shape, bone: string, factor: number, whole = false): Shape {
  const bones = bonesOf(shape.model.skeleton);
  const named = requireBone(bones, bone);
  checkNumber('factor', factor, 1 / MOST_FACTOR, MOST_FACTOR);
  if (factor === 1) return shape;
  const chosen = new Set(whole ? wholeAround(bones, named) : [named]);
  /** For each joint, the share of the swelling that the chosen bones have there. */
  const shares = bones.map(({ children }, joint) => {
    const meeting = joint > 0 ? [joint, ...children] : children;
    return meeting.every((other) => chosen.has(other)) ? 1 : AT_THE_EDGE;
  });

  const pushes = bones.map(({ parent, position }, other): Push | undefined => {
    if (!chosen.has(other)) return undefined;
    const start = bones[parent].position;
    return (point) => {
      const along = nearestShare(point, start, position);
      const share = mix(shares[along < 0.5 ? parent : other], 1, smoothstep(0, 0.5, Math.min(along, 1 - along)));
      return scale(subtract(point, lerp(start, position, along)), factor ** share - 1);
    };
  });
  // A joint's radius is that of the bones on both its sides, so one at the edge grows by half as much.
  const growths = bones.map(({ children }, joint) => {
    if (shares[joint] === 1) return factor;
    return chosen.has(joint) || (children.length === 1 && chosen.has(children[0])) ? Math.sqrt(factor) : 1;
  });
  return remould(shape, { shifts: bones.map(() => ORIGIN), pushes, growths });
}
