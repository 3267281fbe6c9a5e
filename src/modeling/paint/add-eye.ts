import type { Eye, Paint } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { diagonalOfBox, middleOf } from '../../../systems/kinematics/box.ts';
import { MOST_EYES } from '../../../systems/render/eye-look.ts';
import { AniMeshError } from '../../errors.ts';
import { boxOf, gap } from '../../sketch/plane/polyline.ts';
import type { Shape } from '../shape.ts';
import { repaint } from './repaint.ts';
import type { Spot } from './surface.ts';

/** An eye's radius when none is given, as a share of its puppet's diagonal: large enough to be read across a room. */
const USUAL_RADIUS = 0.034;
/** A stroke up to this many usual radii across is a drawn eye. A smile is wider. */
const DRAWN_EYE = { across: 2.8, squareness: 0.5 };
/** The eye reaches this much beyond the ink that it covers, or a sliver would show beside it. */
const OVERLAP = 1.06;

/**
 * An eye at a spot, upright as the puppet is seen now. `radius` is in stage units. Without one, the eye suits a puppet
 * whose diagonal is `size`, and moves onto a dot or a small ring that is drawn there, and covers it.
 */
export function eyeAt({ model }: Shape, spot: Spot, size: number, radius?: number): Eye {
  const angle = Math.atan2(-spot.down[0], spot.down[1]) + 0;
  if (radius !== undefined) return { centre: spot.at, radius: radius * spot.scale, angle };
  const usual = USUAL_RADIUS * size * spot.scale;
  const drawn = drawnEye(model.parts[spot.part].paint, spot.at, usual);
  return { centre: drawn?.centre ?? spot.at, radius: Math.max(usual, OVERLAP * (drawn?.radius ?? 0)), angle };
}

/** It takes the place of any eye whose middle it lies on. */
export function addEye(shape: Shape, part: number, eye: Eye): Shape {
  return repaint(shape, (paint, i) => {
    if (i !== part) return paint;
    const others = paint.eyes.filter(({ centre, radius }) => gap(centre, eye.centre) > radius / 2);
    if (others.length >= MOST_EYES)
      throw new AniMeshError('too-large', `There is no room for more than ${MOST_EYES} eyes here. Rub one out first.`, {
        argument: 'at',
      });
    return { ...paint, eyes: [...others, eye] };
  });
}

/** The largest small, roundish stroke at a point. */
function drawnEye({ ink }: Paint, at: Vec2, usual: number): { centre: Vec2; radius: number } | undefined {
  const candidates = ink.flatMap(({ points, radii }) => {
    const box = boxOf([points]);
    const [short, long] = [box.right - box.left, box.bottom - box.top].sort((a, b) => a - b);
    const isDot = diagonalOfBox(box) < usual;
    if (long > DRAWN_EYE.across * usual || (!isDot && short < DRAWN_EYE.squareness * long)) return [];
    const centre = middleOf(box);
    const radius = points.reduce((most, point, i) => Math.max(most, gap(point, centre) + radii[i]), 0);
    return gap(at, centre) < Math.max(radius, usual / 2) ? [{ centre, radius }] : [];
  });
  return candidates.sort((a, b) => b.radius - a.radius)[0];
}
