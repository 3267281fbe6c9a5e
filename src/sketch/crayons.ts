import type { Vec2 } from '../../components/values/space.ts';

/** The fills that a new creature can get, as 0xRRGGBB. All are light enough for dark ink to read on. */
export const CRAYONS: readonly number[] = [
  0xf7b267, // apricot
  0xf79d8a, // coral
  0xf8d66d, // butter
  0xb5d68b, // pea
  0x8fd3c1, // mint
  0x9ec9ee, // sky
  0xcdb4ea, // lilac
  0xf6b3cb, // rose
];

/** A crayon picked by the shape of a stroke, whatever its place and size. */
export function crayonFor(stroke: readonly Vec2[]): number {
  let hash = stroke.length;
  for (let i = 1; i < stroke.length; i++) {
    const quadrant = Number(stroke[i][0] > stroke[i - 1][0]) + 2 * Number(stroke[i][1] > stroke[i - 1][1]);
    hash = (31 * hash + quadrant) % 65521;
  }
  return CRAYONS[hash % CRAYONS.length];
}
