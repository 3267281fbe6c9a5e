// Any scribble as a plump toy. What it lacks to copy a person with, it is given: a lump gets limbs, and a line a head.
import { oval } from '../../../../assets/strokes.ts';
import type { Model } from '../../../../components/values/model.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { bonesOf } from '../../../../systems/kinematics/bones.ts';
import { clamp, leastBy, mean, sum } from '../../../../systems/kinematics/scalar.ts';
import { outlineOf } from '../../../modeling/mesh/surface.ts';
import { modelFromStrokes } from '../../../sketch/model-from-strokes.ts';
import { areaOf, boxOf, encloses, lengthOf, perimeterOf, sizeOf } from '../../../sketch/plane/polyline.ts';
import type { CrayonStroke } from '../visit-api.ts';
import { type Crayoning, coloured, SIZE } from './colouring.ts';
import { withEyes } from './googly-eyes.ts';

/** On the screen, a drawing that is smaller than this is a dot. */
const DOT = 50;
/** The less is drawn, the fatter its lines: they share this much flesh, as length times radius. */
const FLESH = { shared: 40_000, thinnest: 17, fattest: 46 };
/** The radius of a head that is added, and of the flesh that needs none. */
const HEAD = { added: 72, enough: 62 };
/** A body that fills this share of a circle with as long an outline is a lump, as a triangle or a cloud is. */
const LUMP = 0.58;
/** Which way the arm and the leg on a lump's right lead from its middle, and how far they stick out. */
const LIMBS = {
  ways: [
    [0.98, 0.17],
    [0.4, 0.92],
  ],
  length: 200,
} as const;

function normalized(strokes: readonly CrayonStroke[]): CrayonStroke[] {
  const lines = strokes.map(({ points }) => points);
  const [{ left, top }, size] = [boxOf(lines), sizeOf(lines)];
  if (size < DOT) return [{ points: oval(0, 0, SIZE / 3), crayon: strokes[strokes.length - 1].crayon }];
  const scaled = ([x, y]: Vec2): Vec2 => [((x - left) * SIZE) / size, ((y - top) * SIZE) / size];
  return strokes.map(({ points, crayon }) => ({ points: points.map(scaled), crayon }));
}

function rigged(lines: readonly (readonly Vec2[])[], radius: number): Model {
  return modelFromStrokes(lines, { radii: lines.map((line) => line.map(() => radius)) });
}

/** The lines that a bare body needs. */
function additionsTo(model: Model, { strokes }: Crayoning): Vec2[][] {
  const bones = bonesOf(model.skeleton);
  if (bones.every(({ radius }) => radius < HEAD.enough)) {
    const { points } = leastBy(strokes, (stroke) => -lengthOf(stroke.points)) ?? strokes[0];
    const [x, y] = leastBy([points[0], points[points.length - 1]], (end) => end[1]) ?? points[0];
    return [oval(x, y, HEAD.added)];
  }
  const outline = outlineOf(model.parts[0]);
  if (4 * Math.PI * areaOf(outline) < LUMP * perimeterOf(outline) ** 2) return [];
  const middle: Vec2 = [mean(outline.map(([x]) => x)), mean(outline.map(([, y]) => y))];
  return [-1, 1].flatMap((side) =>
    LIMBS.ways.map(([across, down]) => {
      const along = (out: number): Vec2 => [middle[0] + side * across * out, middle[1] + down * out];
      let edge = 0;
      while (encloses(outline, along(edge))) edge += FLESH.thinnest;
      return [middle, along(edge + LIMBS.length)];
    }),
  );
}

/** It needs at least one stroke. */
export function creatureOfScribble(drawn: readonly CrayonStroke[]): Model {
  const strokes = normalized(drawn);
  const lines = strokes.map(({ points }) => points);
  const radius = clamp(FLESH.shared / sum(lines.map(lengthOf)), FLESH.thinnest, FLESH.fattest);
  const bare = rigged(lines, radius);
  const additions = additionsTo(bare, { strokes, radius });
  const model = additions.length > 0 ? rigged([...lines, ...additions], radius) : bare;
  return withEyes(coloured(model, { strokes, radius }));
}
