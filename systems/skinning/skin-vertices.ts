import type { Part } from '../../components/values/model.ts';
import type { World } from '../../components/world.ts';
import { AFFINE } from './affine.ts';
import { firstSlotOf, morphInto } from './morphs.ts';

/** Skins a part on the CPU: for picking, for callers and for PixiJS 7. The view for PixiJS 8 does the same on the GPU. */
export function skinVertices(world: World, puppet: number, part: Part, out: Float32Array): void {
  const { Rig, Skin, Morphing } = world.components;
  const first = part.morphs ? firstSlotOf(Rig.model[puppet], Rig.model[puppet].parts.indexOf(part)) : 0;
  const positions = part.morphs ? morphInto(out, part, 'positions', Morphing.weights[puppet], first) : part.positions;
  if (world.simd?.skinVertices(puppet, part, positions, out)) return;
  const { palette } = Skin;
  const entities = Rig.joints[puppet];
  const { joints, weights } = part;
  for (let at = 0, slot = 0; slot < weights.length; at += 3) {
    const x = positions[at];
    const y = positions[at + 1];
    const z = positions[at + 2];
    let movedX = 0;
    let movedY = 0;
    let movedZ = 0;
    for (const end = slot + 4; slot < end; slot++) {
      const weight = weights[slot];
      if (weight === 0) continue;
      const m = AFFINE * entities[joints[slot]];
      movedX += weight * (palette[m] * x + palette[m + 1] * y + palette[m + 2] * z + palette[m + 3]);
      movedY += weight * (palette[m + 4] * x + palette[m + 5] * y + palette[m + 6] * z + palette[m + 7]);
      movedZ += weight * (palette[m + 8] * x + palette[m + 9] * y + palette[m + 10] * z + palette[m + 11]);
    }
    out[at] = movedX;
    out[at + 1] = movedY;
    out[at + 2] = movedZ;
  }
}
