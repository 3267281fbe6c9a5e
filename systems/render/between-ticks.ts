import type { World } from '../../components/world.ts';
import { mix } from '../kinematics/scalar.ts';
import { AFFINE } from '../skinning/affine.ts';

/** Writes the puppet's matrix palette as it is between the last two ticks, in the order of its skeleton. */
export function paletteBetween(rows: Float32Array, { components: { Rig, Skin }, clock }: World, puppet: number): void {
  const joints = Rig.joints[puppet];
  const { palette, previousPalette } = Skin;
  const { between } = clock;
  for (let index = 0, to = 0; index < joints.length; index++) {
    for (let at = AFFINE * joints[index], end = at + AFFINE; at < end; at += 4, to += 4) {
      rows[to] = mix(previousPalette[at], palette[at], between);
      rows[to + 1] = mix(previousPalette[at + 1], palette[at + 1], between);
      rows[to + 2] = mix(previousPalette[at + 2], palette[at + 2], between);
      rows[to + 3] = mix(previousPalette[at + 3], palette[at + 3], between);
    }
  }
}
