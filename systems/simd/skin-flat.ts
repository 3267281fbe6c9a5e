// A flat view draws between two ticks, from a palette of its own, so a world's heap is no help to it. All flat parts on
// a page take turns in one small memory instead: copying a part in and out costs a fraction of skinning it.
import type { FlatSkin } from '../../components/values/simd.ts';
import { compileKernels, kernelsOn } from './compile.ts';
import type { Kernels } from './exports.ts';
import { allocate, emptyHeap, type Heap } from './heap.ts';

/** Enough for 50,000 vertices. Pages that are never touched cost no memory. */
const ROOM = 1 << 22;

export type FlatSkinner = (rows: Float32Array, positions: Float32Array) => boolean;

/** Gives each part a skinner that does as `skinFlat` does, or else returns false. Throws as `compileKernels` does. */
export function shareFlatMemory(): (skin: FlatSkin) => FlatSkinner {
  const heap = emptyHeap(ROOM);
  const kernels = kernelsOn(heap, compileKernels());
  return (skin) => layOut({ ...heap }, kernels, skin);
}

function layOut(heap: Heap, kernels: Kernels, skin: FlatSkin): FlatSkinner {
  const { buffer } = heap.memory;
  const { floats } = heap;
  const count = skin.depths.length;
  const arrays = [skin.joints, skin.weights, skin.normals, skin.vertices, skin.depths, skin.hands];
  const [jointsAt, weightsAt, normalsAt, verticesAt, depthsAt, handsAt] = arrays.map(({ byteLength }) =>
    allocate(heap, byteLength),
  );
  const positionsAt = allocate(heap, skin.normals.byteLength);
  const paletteAt = heap.used;
  if (!positionsAt) return () => false;
  const joints = new Uint16Array(buffer, jointsAt, skin.joints.length);
  const vertices = new Float32Array(buffer, verticesAt, 4 * count);
  const depths = new Float32Array(buffer, depthsAt, count);
  const hands = new Int8Array(buffer, handsAt, count);
  return (rows, positions) => {
    if (paletteAt + rows.byteLength > heap.size) return false;
    joints.set(skin.joints);
    floats.set(skin.weights, weightsAt / 4);
    floats.set(skin.normals, normalsAt / 4);
    floats.set(positions, positionsAt / 4);
    floats.set(rows, paletteAt / 4);
    floats[0] = skin.swell;
    kernels.skinFlat(count, jointsAt, weightsAt, normalsAt, verticesAt, depthsAt, handsAt, positionsAt, paletteAt);
    skin.vertices.set(vertices);
    skin.depths.set(depths);
    skin.hands.set(hands);
    return true;
  };
}
