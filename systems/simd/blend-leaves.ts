import type { LayerLayout } from '../../components/values/machine.ts';
import { SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import type { Simd } from '../../components/values/simd.ts';
import type { Kernels } from './exports.ts';
import { allocate, allocateFloats, copyIn, type Heap } from './heap.ts';
import { remembered } from './mirrors.ts';

/** All layers of one layout are blended here, one after another. */
const benchFor = (heap: Heap, { blank }: LayerLayout) => ({
  blankAt: copyIn(heap, blank),
  singleAt: allocate(heap, blank.byteLength),
  wanted: allocateFloats(heap, blank.length),
});

export function createLeafBlender(heap: Heap, { sampleFrames, blendLeaf }: Kernels): Simd['blendLeaves'] {
  const benchOf = remembered((layout: LayerLayout) => benchFor(heap, layout));
  const addressOf = remembered((frames: Float32Array) => copyIn(heap, frames));
  const { floats } = heap;
  return ({ layout, poses, state: { leaves } }) => {
    const { blankAt, singleAt, wanted } = benchOf(layout);
    if (!wanted) return undefined;
    const { size } = layout;
    const turns = layout.turned.length;
    const shifts = layout.shifted.length;
    const afterTurns = size - turns * TURN_STRIDE;
    wanted.set(layout.blank);
    let isTorn = false;
    for (let i = 0; i < leaves.length; i++) {
      const { added, weight, frames, frame } = leaves[i];
      if (added || weight === 0 || !frames) continue;
      const framesAt = addressOf(frames);
      if (!framesAt) return undefined;
      const a = size * (frame | 0);
      const b = Math.min(a + size, frames.length - size);
      floats[0] = frame - (frame | 0);
      sampleFrames(weight === 1 ? wanted.byteOffset : singleAt, framesAt + 4 * a, framesAt + 4 * b, turns, afterTurns);
      if (weight === 1) continue;
      floats[0] = weight;
      if (blendLeaf(wanted.byteOffset, singleAt, blankAt, turns, shifts, afterTurns - shifts * SHIFT_STRIDE))
        isTorn = true;
    }
    poses.wanted.set(wanted);
    return isTorn;
  };
}
