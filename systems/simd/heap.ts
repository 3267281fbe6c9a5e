// A world's WebAssembly memory. It never grows and nothing in it is freed: when it is full, the world moves to a new one.
import type { Components } from '../../components/world.ts';

const PAGE = 65536;
/** A cache line, which is also enough for a load that reads a little past the end of an array. */
const ALIGNMENT = 64;

export interface Heap {
  readonly memory: WebAssembly.Memory;
  readonly floats: Float32Array;
  readonly integers: Int32Array;
  /** In bytes. What did not fit counts as used too, so the next heap can be made large enough. */
  readonly size: number;
  used: number;
  /** The share of `used` that meshes took, which come only when someone asks for vertices. */
  meshBytes: number;
}

const padded = (bytes: number): number => ALIGNMENT * Math.ceil(bytes / ALIGNMENT);

/** Returns an address, or 0 if there is no room. */
export function allocate(heap: Heap, bytes: number): number {
  const at = heap.used;
  heap.used += padded(bytes);
  return heap.used <= heap.size ? at : 0;
}

/** Returns the address of a copy, or 0. */
export function copyIn(heap: Heap, array: ArrayBufferView): number {
  const at = allocate(heap, array.byteLength);
  if (at) new Uint8Array(heap.floats.buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), at);
  return at;
}

/** Room that plain code reads or writes too. */
export function allocateFloats(heap: Heap, count: number): Float32Array | undefined {
  const first = allocate(heap, 4 * count) / 4;
  return first ? heap.floats.subarray(first, first + count) : undefined;
}

export function emptyHeap(room: number): Heap {
  const memory = new WebAssembly.Memory({ initial: Math.ceil((room + 2 * ALIGNMENT) / PAGE) });
  const [floats, integers] = [new Float32Array(memory.buffer), new Int32Array(memory.buffer)];
  // The first floats carry arguments.
  return { memory, floats, integers, size: floats.byteLength - ALIGNMENT, used: ALIGNMENT, meshBytes: 0 };
}

/** Moves the columns of the joints into a new memory, which has at least `room` bytes more. */
export function createHeap({ Joint, ModelingOffset, Pose, Skin }: Components, room: number): Heap {
  const components: Record<string, Float32Array | Int32Array>[] = [Joint, ModelingOffset, Pose, Skin];
  const columns = components.flatMap(Object.values).reduce((total, column) => total + padded(column.byteLength), 0);
  const heap = emptyHeap(columns + room);
  const { floats, integers } = heap;
  for (const component of components)
    for (const [name, column] of Object.entries(component)) {
      const first = allocate(heap, column.byteLength) / 4;
      component[name] = (column instanceof Int32Array ? integers : floats).subarray(first, first + column.length);
      component[name].set(column);
    }
  return heap;
}
