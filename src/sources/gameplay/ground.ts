// The ground about a body as a row of heights, so that another body can stand on it without the level.
import type { World } from '../../../components/world.ts';
import { clamp, mix } from '../../../systems/kinematics/scalar.ts';
import { AFFINE } from '../../../systems/skinning/affine.ts';
import type { Figure } from '../../player/figure.ts';

/** It is felt this many times to either side, this many heights apart: far enough for a snake of the same height. */
const [SIDE, SPACING] = [6, 1 / 3];
/** In a frame of `footing` the heights come first, and then how far down the body reached. */
export const LOWEST = 2 * SIDE + 1;
export const FOOTING = LOWEST + 1;

/** Returns a function that writes the footing of a player's own puppet. Over a gap or a cliff the ground goes on level. */
export function createFeeler({ core: { world }, puppet, steering, anatomy }: Figure) {
  const { Steering } = world.components;
  const felt = new Float64Array(FOOTING);
  const dropUnder = (x: number) => dropAt(felt, 0, (x - anatomy().floor.x) / anatomy().skin.height);
  return (): Float64Array => {
    const { floor, skin } = anatomy();
    const footing = steering.ground ? Steering.footing[puppet] : 0;
    felt.fill(0);
    for (let way = -1; footing > 0 && way <= 1; way += 2)
      for (let step = 0, drop = 0; step <= SIDE; step++) {
        const below =
          (Steering.footwork[puppet]?.groundAt?.(floor.x + way * step * SPACING * skin.height) ?? NaN) - floor.y;
        if (Math.abs(below - drop) < 2 * SPACING * skin.height) drop = below;
        felt[SIDE + way * step] = footing * drop;
      }
    felt[LOWEST] = lowestOf(world, puppet, footing > 0 ? dropUnder : undefined);
    return felt;
  };
}

/** `across` is in heights of the body, from its middle. */
export function dropAt(footing: ArrayLike<number>, at: number, across: number): number {
  const place = SIDE + clamp(across / SPACING, -SIDE, SIDE);
  return mix(footing[at + Math.floor(place)], footing[at + Math.ceil(place)], place % 1);
}

/** How far down a skinned body reaches, less the drop of the ground under each joint. */
export function lowestOf(
  { components: { Rig, Pose } }: World,
  puppet: number,
  dropUnder?: (x: number) => number,
): number {
  const joints = Rig.joints[puppet];
  let lowest = -Infinity;
  for (let i = 0; i < joints.length; i++) {
    const { radius, pivot } = Rig.model[puppet].skeleton[i];
    const at = AFFINE * joints[i];
    if (!pivot) lowest = Math.max(lowest, Pose.world[at + 7] + radius - (dropUnder?.(Pose.world[at + 3]) ?? 0));
  }
  return lowest;
}
