// Paints a scribble's body. A stroke along its edge only gives it colour, and one further in is a detail, in ink.
import type { Eye, InkStroke, Model, Patch } from '../../../../components/values/model.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { leastBy } from '../../../../systems/kinematics/scalar.ts';
import { regionsOfSize } from '../../../modeling/mesh/regions.ts';
import { outlineOf } from '../../../modeling/mesh/surface.ts';
import { boxOf, encloses, gap, lengthOf, passesNear, sizeOf } from '../../../sketch/plane/polyline.ts';
import { inBox } from '../layout.ts';
import type { CrayonStroke } from '../visit-api.ts';

/** The diagonal of a drawing when it is rigged. The lengths here are in its units. */
export const SIZE = 700;
const PEN = { contour: 7, detail: 4.5 };
/** In the crayon's radii: how far in a detail lies, and how far colour spreads from an edge, to cover all its flesh. */
const [DEEP, SPREAD] = [1.7, 1.6];
/** Where a limb's stroke starts a little inside the body, that is no detail. */
const STRAY = 60;
/** A stroke in another colour that is this many times as long as it is large colours something in, and needs no ink. */
const COLOURING_IN = 3;
/** A stroke is a ring if its ends are nearer than this share of its length. */
const CLOSED = 0.2;
/** A drawn eye is a dot, or roundish and no larger than this. It is in the upper part of the body. */
const EYE = { dot: 45, largest: 170, squareness: 0.55, lowest: 0.6, least: 27, level: 70 };

export interface Crayoning {
  readonly strokes: readonly CrayonStroke[];
  readonly radius: number;
}

export const isRing = (points: readonly Vec2[]): boolean =>
  gap(points[0], points[points.length - 1]) < CLOSED * lengthOf(points);

function runsOf(points: readonly Vec2[], counts: (point: Vec2) => boolean): Vec2[][] {
  const runs: Vec2[][] = [[]];
  for (const point of points)
    if (counts(point)) runs[runs.length - 1].push(point);
    else runs.push([]);
  return runs.filter((run) => run.length === points.length || lengthOf(run) > STRAY);
}

/** The highest one or two of the small round details. */
function drawnEyes(details: readonly CrayonStroke[], lowest: number): Eye[] {
  const round = details
    .flatMap(({ points }) => {
      const box = boxOf([points]);
      const [short, long] = [box.right - box.left, box.bottom - box.top].sort((a, b) => a - b);
      const centre = inBox(box, 0.5, 0.5);
      const isEye = long < EYE.dot || (long < EYE.largest && short > EYE.squareness * long && isRing(points));
      return isEye && centre[1] < lowest
        ? [{ centre, radius: Math.max(EYE.least, long / 2 + PEN.detail), angle: 0 }]
        : [];
    })
    .sort((a, b) => b.radius - a.radius);
  // A pupil is no eye of its own.
  const whole = round.filter((eye, i) =>
    round.slice(0, i).every((other) => gap(other.centre, eye.centre) > other.radius),
  );
  const [first, second] = whole.sort((a, b) => a.centre[1] - b.centre[1]);
  return whole.slice(0, second && second.centre[1] - first.centre[1] < EYE.level ? 2 : 1);
}

export function coloured(model: Model, { strokes, radius }: Crayoning): Model {
  const outlines = model.parts.map(outlineOf);
  const isDeep = (point: Vec2) =>
    outlines.some((ring) => encloses(ring, point) && !passesNear(ring, point, DEEP * radius));
  const largestFirst = strokes.toSorted((a, b) => sizeOf([b.points]) - sizeOf([a.points]));
  const fill = largestFirst[0].crayon;
  // Limbs lie under bodies, and whatever is mostly inside on top, whichever was drawn first.
  const layers = largestFirst
    .map(({ points, crayon }) => {
      const [runs, ring] = [runsOf(points, isDeep), isRing(points)];
      const level = 2 * runs.flat().length > points.length ? 2 : Number(ring);
      return { points, crayon, runs, ring, level, isDetail: runs[0]?.length === points.length };
    })
    .sort((a, b) => a.level - b.level);
  const { around } = regionsOfSize(SIZE);
  const [patches, ink]: [Patch[], InkStroke[]] = [[], []];
  for (const { points, crayon, runs, ring, isDetail } of layers) {
    if (crayon !== fill || (patches.length > 0 && !isDetail)) {
      const area =
        isDetail && ring ? points : around(ring ? [...points, points[0]] : points, (isDetail ? 1 : SPREAD) * radius);
      if (area.length > 2) patches.push({ colour: crayon, rings: [area] });
    }
    const coloursIn = crayon !== fill && lengthOf(points) > COLOURING_IN * sizeOf([points]);
    if (!coloursIn) ink.push(...runs.map((run) => ({ points: run, radii: run.map(() => PEN.detail) })));
  }
  const eyes = drawnEyes(
    layers.filter(({ isDetail }) => isDetail),
    inBox(boxOf(outlines), 0, EYE.lowest)[1],
  );
  const partAt = (point: Vec2) => leastBy(outlines.keys(), (i) => Number(!encloses(outlines[i], point)));
  const parts = model.parts.map((part, i) => ({
    ...part,
    paint: {
      ...part.paint,
      fill,
      patches,
      ink: ink.filter(({ points }) => partAt(points[0]) === i),
      eyes: eyes.filter(({ centre }) => partAt(centre) === i),
      contour: PEN.contour,
    },
  }));
  return { ...model, parts, sketch: false };
}
