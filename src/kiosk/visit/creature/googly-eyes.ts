import type { Model, Paint } from '../../../../components/values/model.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { boxOfModel, diagonalOfBox } from '../../../../systems/kinematics/box.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { addEye, eyeAt } from '../../../modeling/paint/add-eye.ts';
import { type Spot, surfaceOf } from '../../../modeling/paint/surface.ts';
import type { Shape } from '../../../modeling/shape.ts';
import { applyPaint, shapeShown } from '../../../stage/paint-edits.ts';
import { editingOf, type Puppet } from '../../../stage/puppet.ts';
import { faceOf } from './face.ts';

/** In radii of the flesh that bears them. One is the larger, which is what makes them googly. */
const EYES = [
  { across: -0.4, radius: 0.42 },
  { across: 0.42, radius: 0.35 },
];
const RAISED = 0.3;
/** As a share of the creature's diagonal: on a bigger face the eyes grow no more. */
const BIGGEST_FACE = 0.15;
/** A picture has a face of its own where more than this share of its pixels is so dark. */
const DRAWN = { share: 0.015, dark: 110, samples: 24 };

function isDrawnOn({ picture, box: whole }: Paint, { at, scale }: Spot, radius: number): boolean {
  if (!picture) return false;
  const { width, height, data, box = whole } = picture;
  const offsets = range(DRAWN.samples).map((i) => radius * scale * (i / DRAWN.samples - 0.5));
  const dark = offsets.flatMap((down) =>
    offsets.filter((across) => {
      const column = Math.floor((width * (at[0] + across - box.left)) / (box.right - box.left));
      const pixel = 4 * (column + width * Math.floor((height * (at[1] + down - box.top)) / (box.bottom - box.top)));
      return data[pixel + 3] > 0 && Math.max(data[pixel], data[pixel + 1], data[pixel + 2]) < DRAWN.dark;
    }),
  );
  return dark.length > DRAWN.share * DRAWN.samples ** 2;
}

/** Two eyes where a face belongs, unless the creature has one. */
export function withEyes(model: Model): Model {
  if (model.parts.some(({ paint }) => paint.eyes.length > 0)) return model;
  const face = faceOf(model);
  if (face.radius === 0) return model;
  const size = diagonalOfBox(boxOfModel(model));
  const unit = Math.min(face.radius, BIGGEST_FACE * size);
  const { spotAt } = surfaceOf(
    model,
    model.parts.map(({ positions }) => positions),
  );
  const middle: Vec2 = [face.at[0], face.at[1] - RAISED * face.radius];
  const seen = spotAt(middle);
  if (seen && isDrawnOn(model.parts[seen.part].paint, seen, face.radius)) return model;
  let shape: Shape = { model, offsets: new Map() };
  for (const { across, radius } of EYES) {
    const spot = spotAt([middle[0] + across * unit, middle[1]]);
    if (spot) shape = addEye(shape, spot.part, eyeAt(shape, spot, size, radius * unit));
  }
  return shape.model;
}

export function giveEyes(puppet: Puppet): void {
  const editing = editingOf(puppet);
  const { model, offsets } = shapeShown(editing);
  applyPaint(editing, { model: withEyes(model), offsets });
}
