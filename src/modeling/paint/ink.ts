import type { InkStroke } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { diagonalOfBox } from '../../../systems/kinematics/box.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import type { Shape } from '../shape.ts';
import { BROAD_STEP, DAB_STEP, dabsAlong } from './dabs.ts';
import { repaint } from './repaint.ts';
import { type Spot, type Surface, surfaceOf } from './surface.ts';

/**
 * Two dabs further apart on the skin than this many steps lie on either side of an edge, such as that of an arm in
 * front of the belly. Joining them would draw a line over skin that the pen never touched.
 */
const JUMP_STEPS = 8;

export interface Inked {
  readonly shape: Shape;
  /** Where the line ends, if that is on the skin. A later line can go on from there, in another pose. */
  readonly tip: Spot | undefined;
}

/**
 * Draws a line of the stage on a shape whose parts' vertices are at `posed`. It breaks where it leaves the body.
 * If it misses, the same shape comes back.
 *
 * @example
 * inkOn(shape, posed, [[-20, 0], [0, 12], [20, 0]], [2, 3, 2]);
 */
export const inkOn = (
  shape: Shape,
  posed: readonly Float32Array[],
  points: readonly Vec2[],
  radii: readonly number[],
): Shape => inkSurface(shape, surfaceOf(shape.model, posed), points, radii).shape;

export function inkSurface(
  shape: Shape,
  surface: Surface,
  points: readonly Vec2[],
  radii: readonly number[],
  from?: Spot,
): Inked {
  const { parts } = shape.model;
  const inks = new Map<number, InkStroke[]>();
  const size = diagonalOfBox(surface.box);
  let tip = from && parts[from.part]?.paint.ink.at(-1)?.points.at(-1) === from.at ? from : undefined;
  let line: { points: Vec2[]; radii: number[] } | undefined;
  for (const { at, radius } of dabsAlong(points, radii, surface.box)) {
    const spot = surface.spotAt(at);
    if (!spot) {
      tip = undefined;
      continue;
    }
    const step = spot.scale * Math.max(DAB_STEP * size, BROAD_STEP * radius);
    const apart = tip?.part === spot.part ? gap(tip.at, spot.at) : Infinity;
    // A resting pen would otherwise add a point in every frame.
    if (apart < step / 4) continue;
    const joins = apart < JUMP_STEPS * step;
    if (!joins || !line) {
      const ink = inks.get(spot.part) ?? [...parts[spot.part].paint.ink];
      const begun = joins ? ink.pop() : undefined;
      line = { points: [...(begun?.points ?? [])], radii: [...(begun?.radii ?? [])] };
      ink.push(line);
      inks.set(spot.part, ink);
    }
    line.points.push(spot.at);
    line.radii.push(radius * spot.scale);
    tip = spot;
  }
  const inked = repaint(shape, (paint, part) => {
    const ink = inks.get(part);
    return ink ? { ...paint, ink } : paint;
  });
  return { shape: inked, tip };
}
