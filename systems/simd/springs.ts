import { type Followers, LINK } from '../../components/values/dynamics.ts';
import type { Simd } from '../../components/values/simd.ts';
import type { Components } from '../../components/world.ts';
import { KEPT } from '../constraints/followers.ts';
import { MOST_SINE } from '../constraints/springs.ts';
import type { Kernels } from './exports.ts';
import { allocateFloats, copyIn, type Heap } from './heap.ts';

export function createSpringRunner(heap: Heap, kernels: Kernels, { Mirror }: Components): Simd['runSprings'] {
  const { stepFollowers, applySprings } = kernels;
  const { floats } = heap;

  /** The springs' memory itself moves into the heap. */
  function mirror(puppet: number, followers: Followers) {
    const linksAt = copyIn(heap, followers.links);
    const memory = allocateFloats(heap, followers.memory.length);
    memory?.set(followers.memory);
    followers.memory = memory ?? followers.memory;
    const count = followers.links.length / LINK.length;
    Mirror.springs[puppet] = { followers, linksAt, memoryAt: memory?.byteOffset ?? 0, count };
    return Mirror.springs[puppet];
  }

  return (puppet, followers) => {
    const known = Mirror.springs[puppet];
    const { linksAt, memoryAt, count } = known?.followers === followers ? known : mirror(puppet, followers);
    if (!memoryAt) return false;
    floats[0] = KEPT;
    stepFollowers(linksAt, memoryAt, count);
    floats[0] = MOST_SINE;
    applySprings(linksAt, memoryAt, count);
    return true;
  };
}
