// Moving a puppet gives it a new model. So that it is still drawn as an instance, it is known again by its arrays.
import type { Model, Part } from '../../components/values/model.ts';
import type { Vec2 } from '../../components/values/space.ts';
import type { Costume } from './costume.ts';
import { jointLifts } from './lifts.ts';

/** Rounding may put a vertex off by this share of the model's size. */
const ROUNDING = 2e-5;
const KEPT: readonly (keyof Part)[] = [
  'paint',
  'paints',
  'normals',
  'uvs',
  'indices',
  'joints',
  'weights',
  'rim',
  'depth',
];

/** How far the model lies from the costume's, if it looks just the same otherwise. */
export function shiftFrom({ model: known, measures }: Costume, model: Model): Vec2 | undefined {
  if (known === model) return [0, 0];
  const { parts, skeleton } = known;
  if (!alike(parts, model.parts, (a, b) => KEPT.every((key) => a[key] === b[key]))) return undefined;
  const [x, y] = [0, 1].map((k) => model.parts[0].positions[k] - parts[0].positions[k]);
  const near = (a: Float32Array, b: Float32Array, shift = [0, 0, 0]) =>
    a.length === b.length && a.every((value, i) => Math.abs(b[i] - value - shift[i % 3]) <= ROUNDING * measures.size);
  const sameShape = (a: Part, b: Part) =>
    near(a.positions, b.positions, [x, y, 0]) &&
    alike(a.morphs ?? [], b.morphs ?? [], (c, d) => near(c.positions, d.positions) && near(c.normals, d.normals));
  const isCopy =
    alike(skeleton, model.skeleton, (a, b) => a.radius === b.radius) &&
    alike(parts, model.parts, sameShape) &&
    near(measures.lifts, jointLifts(model));
  return isCopy ? [x, y] : undefined;
}

const alike = <T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean): boolean =>
  a.length === b.length && a.every((item, i) => same(item, b[i]));
