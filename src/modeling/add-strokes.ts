import type { InkStroke, Model } from '../../components/values/model.ts';
import { modelFromStrokes } from '../sketch/model-from-strokes.ts';

export const inkOfModel = ({ parts }: Model): InkStroke[] => parts.flatMap(({ paint }) => paint.ink);

/** A sketch with more strokes, rigged anew as a whole. Nothing of the old skeleton is kept. */
export function addStrokes(sketch: Model, strokes: readonly InkStroke[]): Model {
  const ink = [...inkOfModel(sketch), ...strokes];
  return modelFromStrokes(
    ink.map(({ points }) => points),
    { radii: ink.map(({ radii }) => radii), fill: sketch.parts[0].paint.fill },
  );
}
