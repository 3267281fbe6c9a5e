import { LEAST_CROWD } from '../../components/values/simd.ts';
import type { World } from '../../components/world.ts';
import { sum } from '../kinematics/scalar.ts';
import { compileKernels } from './compile.ts';
import { createHeap, type Heap } from './heap.ts';
import { createSimd } from './kernels.ts';

/** In bytes. Pages that are never touched cost no memory. */
const LEAST_ROOM = 1 << 18;

/** Of the models that are there now. Earlier ones may have filled the last heap. */
function meshBytesOf({ puppets, components: { Rig } }: World): number {
  const parts = new Set(puppets.flatMap((puppet) => Rig.model[puppet].parts));
  return sum(
    [...parts].map(({ positions, joints, weights }) => positions.byteLength + joints.byteLength + weights.byteLength),
  );
}

/** Returns what a stage calls before time passes. It gives a crowd its `simd`, and moves it to a new heap when need be. */
export function createAccelerator(world: World): () => void {
  let compiled: WebAssembly.Module | undefined;
  let heap: Heap | undefined;
  let isRefused = false;
  /** Where the heap's columns end, and how much more its first step took: all that the crowd then played. */
  let columnsEnd = 0;
  let needed = 0;
  let isFresh = false;

  function move(): void {
    world.simd = undefined;
    try {
      compiled ??= compileKernels();
      heap = createHeap(
        world.components,
        LEAST_ROOM + 2 * needed + Math.min(heap?.meshBytes ?? 0, 2 * meshBytesOf(world)),
      );
    } catch {
      // The page's CSP forbids WebAssembly, the engine has no SIMD, or memory is short. The plain loops serve.
      isRefused = true;
      return;
    }
    columnsEnd = heap.used;
    isFresh = true;
    world.simd = createSimd(world, heap, compiled);
  }

  return () => {
    if (heap && isFresh && heap.used > columnsEnd) {
      needed = heap.used - columnsEnd;
      isFresh = false;
    }
    if (world.simd ? heap && heap.used > heap.size : !isRefused && world.puppets.length >= LEAST_CROWD) move();
  };
}
