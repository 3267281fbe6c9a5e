// A part's further paints. Whatever works on a part's paint works on any of them, once the part wears it.
import type { Model, Paint, Part } from '../../../components/values/model.ts';

/** The name of a part's own paint. */
export const PLAIN = '';

export const paintNamesOf = (parts: readonly Part[]): string[] => [
  ...new Set(parts.flatMap(({ paints = [] }) => paints.map(({ name }) => name))),
];

/** A part without a paint of this name shows its plain one. */
const paintNamed = ({ paint, paints }: Part, name: string): Paint =>
  paints?.find((other) => other.name === name)?.paint ?? paint;

export const wearing = (part: Part, name: string): Part =>
  paintNamed(part, name) === part.paint ? part : { ...part, paint: paintNamed(part, name) };

function withPaint(part: Part, name: string, paint: Paint): Part {
  if (name === PLAIN) return { ...part, paint };
  const { paints = [] } = part;
  const at = paints.findIndex((other) => other.name === name);
  return { ...part, paints: at < 0 ? [...paints, { name, paint }] : paints.with(at, { name, paint }) };
}

/** `painted` is the model as it wore that paint, after an edit of paint alone. If that changed none, the model comes back. */
export function paintedAs(model: Model, name: string, painted: Model): Model {
  const parts = model.parts.map((part, i) => {
    const { paint } = painted.parts[i];
    return paint === paintNamed(part, name) ? part : withPaint(part, name, paint);
  });
  return parts.every((part, i) => part === model.parts[i]) ? model : { ...model, parts };
}

export const addPaint = (model: Model, name: string, from: string): Model => ({
  ...model,
  parts: model.parts.map((part) => withPaint(part, name, paintNamed(part, from))),
});
