import { AFFINE } from '../../systems/skinning/affine.ts';
import type { Core } from '../stage/core.ts';

/** A respawn forgets the last tick, so the picture would skip to this one's end. This keeps it for what stays the same. */
export function keepingDrawn({ world, present }: Core, respawn: () => void): void {
  const { Rig, Skin } = world.components;
  const before = [...present].map(([id, { entity, state }]) => ({
    id,
    model: state.model,
    joints: Rig.joints[entity],
  }));
  const kept = { palette: Skin.palette.slice(), previousPalette: Skin.previousPalette.slice() };
  respawn();
  for (const { id, model, joints } of before) {
    const after = present.get(id);
    if (after?.state.model !== model) continue;
    for (const column of ['palette', 'previousPalette'] as const)
      for (const [i, joint] of joints.entries())
        Skin[column].set(
          kept[column].subarray(AFFINE * joint, AFFINE * (joint + 1)),
          AFFINE * Rig.joints[after.entity][i],
        );
  }
}
