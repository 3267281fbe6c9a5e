// A creature that is all body, such as an egg or a worm, has only its two ends to perform with.
import { type Bone, pathBetween } from '../kinematics/bones.ts';
import { DEGREE } from '../kinematics/scalar.ts';
import { type Limb, limbAlong } from './limbs.ts';

/** How far a half can curl for each radius of its length, while the other squeezes the same skin. */
const GIVE_PER_RADIUS = 14 * DEGREE;

/** Each end from the root on, so that the whole body bends and not just its tip. None if the creature has more to it. */
export function endsOf(bones: readonly Bone[], limbs: readonly Limb[]): Limb[] {
  const paths = limbs.map(({ path }) => pathBetween(bones, 0, path[path.length - 1]));
  const apart = new Set(paths.map((path) => path[1])).size === paths.length;
  if (limbs.length > 2 || !apart || limbs.some(({ role }) => role === 'arm' || role === 'leg')) return [];
  return limbs.map(({ role, side }, i): Limb => {
    const end = { ...limbAlong(bones, paths[i]), role, side, whole: true };
    if (limbs.length === 1) return end;
    // Upright, both lie on the middle line. Each of the performer's sides must still get one.
    return { ...end, side: i === 0 ? -1 : 1, give: (GIVE_PER_RADIUS * end.length) / bones[0].radius };
  });
}
