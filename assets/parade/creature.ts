import type { Model } from '../../components/values/model.ts';
import type { Role } from '../../components/values/skeleton.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { modelFromStrokes } from '../../src/sketch/model-from-strokes.ts';

export interface Drawing {
  readonly fill: number;
  readonly outline: Vec2[];
  /** A colour and the areas that have it, from the bottom up. What lies outside the outline doesn't show. */
  readonly patches: readonly (readonly [number, ...Vec2[][]])[];
  /** Areas of colour with ink around them, over the patches. */
  readonly inked?: Drawing['patches'];
  readonly lines: readonly Vec2[][];
  /** Where the rigging guesses wrong: the role that it gives, and the right one. */
  readonly roles?: Partial<Record<Role, Role>>;
  /** x, y and radius. */
  readonly eyes: readonly (readonly [number, number, number])[];
}

/** Half the width of a line, in a drawing about 400 across. It is bold, so that it reads from across a hall. */
const PEN = { outline: 3.4, detail: 2.6 };

const widths = (points: readonly Vec2[], radius: number) => points.map(() => radius);

/** It is rigged from its outline alone, as a visitor's would be, and then painted. */
export function creatureOf({ fill, outline, patches, inked = [], lines, eyes, roles }: Drawing): Model {
  const model = modelFromStrokes([outline], { fill, radii: [widths(outline, PEN.outline)] });
  const [part] = model.parts;
  const details = [...inked.flatMap(([, ...rings]) => rings), ...lines];
  const paint = {
    ...part.paint,
    patches: [...patches, ...inked].map(([colour, ...rings]) => ({ colour, rings })),
    ink: [...part.paint.ink, ...details.map((points) => ({ points, radii: widths(points, PEN.detail) }))],
    eyes: eyes.map(([x, y, radius]) => ({ centre: [x, y] as const, radius, angle: 0 })),
  };
  const skeleton = model.skeleton.map((joint) => ({ ...joint, role: roles?.[joint.role] ?? joint.role }));
  return { ...model, skeleton, sketch: false, parts: [{ ...part, paint }] };
}
