import { expect, test } from 'vitest';
import { rimInk } from '../../../src/modeling/mesh/repaint.ts';

// biome-ignore format: a row for each outline
const [whole, half] = [
  [[0, 0], [200, 0], [200, 100], [0, 100]],
  [[0, 0], [100, 0], [100, 100], [0, 100]],
];
const stroke = (points) => ({ points, radii: points.map(() => 3) });
const cutLine = (ink, contour) => rimInk({ ink, contour }, [whole], half, 220);
// biome-ignore format: one line
const whisker = stroke([[50, 50], [50, 100]]);

test('a cut end gets a line as bold as the rest of the rim', () => {
  const outlined = [stroke([...whole, whole[0]])];
  expect(cutLine(outlined, 3).map(({ radii }) => radii[0])).toEqual([3]);
  expect(cutLine(outlined, 0).map(({ radii }) => radii[0])).toEqual([6]);
  expect(cutLine([whisker], 3)).toEqual([]);
});
