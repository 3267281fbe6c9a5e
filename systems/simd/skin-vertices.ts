import type { Part } from '../../components/values/model.ts';
import type { Simd } from '../../components/values/simd.ts';
import type { Components } from '../../components/world.ts';
import type { Kernels } from './exports.ts';
import { allocateFloats, copyIn, type Heap } from './heap.ts';
import { remembered } from './mirrors.ts';

export function createVertexSkinner(
  heap: Heap,
  { skinVertices }: Kernels,
  Skin: Components['Skin'],
  jointsAt: (puppet: number) => number,
): Simd['skinVertices'] {
  /** All parts are skinned into one place, which stays in the cache. */
  let shared: Float32Array | undefined;
  const mirrorOf = remembered(({ positions, joints, weights }: Part) => {
    const before = heap.used;
    const positionsAt = copyIn(heap, positions);
    // The kernel reads the joint of a weight of 0 too, and a file may have put anything there.
    const indicesAt = copyIn(
      heap,
      Uint16Array.from(joints, (joint, slot) => (weights[slot] === 0 ? 0 : joint)),
    );
    const weightsAt = copyIn(heap, weights);
    if (!shared || shared.length < positions.length) shared = allocateFloats(heap, positions.length);
    heap.meshBytes += heap.used - before;
    const skinned = weightsAt ? shared?.subarray(0, positions.length) : undefined;
    return { positionsAt, indicesAt, weightsAt, skinned };
  });
  return (puppet, part, positions, out) => {
    const { positionsAt, indicesAt, weightsAt, skinned } = mirrorOf(part);
    const joints = jointsAt(puppet);
    if (!skinned || !joints) return false;
    const isMorphed = positions !== part.positions;
    if (isMorphed) skinned.set(positions);
    const from = isMorphed ? skinned.byteOffset : positionsAt;
    skinVertices(skinned.byteOffset, from, indicesAt, weightsAt, skinned.length / 3, joints, Skin.palette.byteOffset);
    out.set(skinned);
    return true;
  };
}
