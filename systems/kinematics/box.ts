import type { Model } from '../../components/values/model.ts';
import type { Box } from '../../components/values/space.ts';

/** Around vertices (x, y, z each), as seen from the front. */
export function boxOfVertices(...meshes: readonly Float32Array[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const positions of meshes) {
    for (let at = 0; at < positions.length; at += 3) {
      left = Math.min(left, positions[at]);
      right = Math.max(right, positions[at]);
      top = Math.min(top, positions[at + 1]);
      bottom = Math.max(bottom, positions[at + 1]);
    }
  }
  return { left, top, right, bottom };
}

export const boxOfModel = ({ parts }: Model): Box => boxOfVertices(...parts.map(({ positions }) => positions));

export const diagonalOfBox = ({ left, top, right, bottom }: Box): number => Math.hypot(right - left, bottom - top);
