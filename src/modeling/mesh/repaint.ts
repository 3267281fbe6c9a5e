// Paint for a new outline: the old line goes where the rim no longer is, and a new one is drawn where it is now.
import type { InkStroke, Paint } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { mean, mix, sum } from '../../../systems/kinematics/scalar.ts';
import type { Outline } from '../../sketch/plane/outline.ts';
import { between, encloses, gap, lengthOf, perimeterOf, subdivided } from '../../sketch/plane/polyline.ts';
import { pictureWithin } from './carry-picture.ts';
import { nearTo } from './regions.ts';

/** The pen's radius as a share of the creature, where there is no ink to go by. */
const PEN = 0.0055;
/** On a picture, whose own lines may be hair-thin or missing, a bold line would stand out. */
const PEN_ON_PICTURE = 0.0022;
/** Work grows as the pen gets finer, so it is taken to be at least this. */
const FINEST = 0.001;
/** Where the outline lies around the ink, the ink's middle is up to this share of the creature inside it. */
const INSET = 0.016;
const INKED_RIM = 0.25;

export const penOf = ({ ink, contour, picture }: Paint, size: number): number =>
  Math.max(
    FINEST * size,
    contour || mean(ink.map(({ radii }) => mean(radii))) || (picture ? PEN_ON_PICTURE : PEN) * size,
  );

/** The stretches of strokes that pass a test. Strokes that fail it somewhere are first sampled finely, so that they end where they should. */
export function inkWhere(ink: readonly InkStroke[], step: number, keeps: (point: Vec2) => boolean): InkStroke[] {
  return ink.flatMap((stroke) => {
    const fine = stroke.points.flatMap((point, i) => {
      const before = Math.max(0, i - 1);
      const steps = Math.max(1, Math.ceil(gap(stroke.points[before], point) / step));
      return Array.from({ length: steps }, (_, k) => {
        const at = between(stroke.points[before], point, (k + 1) / steps);
        return { at, radius: mix(stroke.radii[before], stroke.radii[i], (k + 1) / steps), kept: keeps(at) };
      });
    });
    if (fine.every(({ kept }) => kept)) return [stroke];
    const runs: { points: Vec2[]; radii: number[] }[] = [];
    fine.forEach(({ at, radius, kept }, i) => {
      if (!kept) return;
      if (!fine[i - 1]?.kept) runs.push({ points: [], radii: [] });
      runs[runs.length - 1].points.push(at);
      runs[runs.length - 1].radii.push(radius);
    });
    return runs;
  });
}

/** What of a settled paint, made for the outline `old`, belongs on the new one. */
export function paintWithin(paint: Paint, old: Outline, outline: Outline, size: number): Paint {
  const pen = penOf(paint, size);
  const band = paint.contour > 0 ? 1.2 * pen : Math.max(INSET * size, 2 * pen);
  const [onOldRim, onRim, showsOnRim] = [nearTo(old, band), nearTo(outline, band), nearTo(outline, 2 * pen)];
  const keeps = (point: Vec2) => (onOldRim(point) ? onRim(point) : showsOnRim(point) || encloses(outline, point));
  return {
    ...paint,
    ...(paint.picture && { picture: pictureWithin(paint, paint.picture, old, outline, size) }),
    ink: inkWhere(paint.ink, pen, keeps),
    eyes: paint.eyes.filter(({ centre }) => encloses(outline, centre)),
  };
}

/** Whether more than a few details of its ink reach the rim. */
function isRimInked({ ink }: Paint, rim: Outline, pen: number): boolean {
  const onRim = inkWhere(ink, pen, nearTo(rim, 2 * pen));
  return sum(onRim.map(({ points }) => lengthOf(points))) > INKED_RIM * perimeterOf(rim);
}

/** A line along each stretch of an outline that lies on none of the old ones, the first of which is the paint's own. */
export function rimInk(paint: Paint, olds: readonly Outline[], outline: Outline, size: number): InkStroke[] {
  const pen = penOf(paint, size);
  // Where the view's contour is the whole line, ink would make the new stretch twice as bold as the rest.
  if (paint.contour > 0 && olds.length > 0 && !isRimInked(paint, olds[0], pen)) return [];
  const ring = subdivided(outline, pen);
  const onOlds = olds.map((old) => nearTo(old, 0.3 * pen));
  const fresh = ring.map((point) => !onOlds.some((onOld) => onOld(point)));
  const nearFresh = new Set(
    ring.filter((_, i) => [-2, -1, 0, 1, 2].some((k) => fresh[(i + k + ring.length) % ring.length])),
  );
  // Only the inner half of a line on the rim shows. The view adds the outer half where the part has a contour.
  const radius = paint.contour > 0 ? pen : 2 * pen;
  const points = [...ring, ring[0]];
  const runs: Vec2[][] = [];
  points.forEach((point, i) => {
    if (!nearFresh.has(point)) return;
    if (i === 0 || !nearFresh.has(points[i - 1])) runs.push([]);
    runs[runs.length - 1].push(point);
  });
  return runs.map((run) => ({ points: run, radii: run.map(() => radius) }));
}
