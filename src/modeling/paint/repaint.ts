import type { Paint } from '../../../components/values/model.ts';
import type { Shape } from '../shape.ts';

/** The shape with each part's paint changed. If no paint changes, it is the same shape, and so makes no undo step. */
export function repaint(shape: Shape, change: (paint: Paint, part: number) => Paint): Shape {
  const { model, offsets } = shape;
  const parts = model.parts.map((part, i) => {
    const paint = change(part.paint, i);
    return paint === part.paint ? part : { ...part, paint };
  });
  return parts.every((part, i) => part === model.parts[i]) ? shape : { model: { ...model, parts }, offsets };
}
