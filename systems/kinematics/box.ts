import type { Model } from '../../components/values/model.ts';
import type { Box, Vec2 } from '../../components/values/space.ts';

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

export const boxAt = ([x, y]: Vec2, [width, height]: Vec2): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const middleOf = (box: Box): Vec2 => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
export const sidesOf = (box: Box): Vec2 => [box.right - box.left, box.bottom - box.top];

export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const boxAround = (boxes: readonly Box[]): Box =>
  boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const holds = (box: Box, [x, y]: Vec2): boolean =>
  x > box.left && x < box.right && y > box.top && y < box.bottom;
