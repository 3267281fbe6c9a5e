// A new limb from one stroke, as a model of its own where it was drawn. A merge then grafts it on.
import type { InkStroke, Model } from '../../components/values/model.ts';
import type { Role, Skeleton } from '../../components/values/skeleton.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { buildSkeleton, placedJoints } from '../../systems/kinematics/build-skeleton.ts';
import { resample } from '../../systems/kinematics/polyline.ts';
import { inverseBindsAtRest } from '../../systems/kinematics/rest-pose.ts';
import { clamp, leastBy, mean, quantile } from '../../systems/kinematics/scalar.ts';
import { flat, onPage } from '../../systems/kinematics/vector.ts';
import { AniMeshError } from '../errors.ts';
import { modelFromStrokes } from '../sketch/model-from-strokes.ts';
import { partOf } from '../sketch/part-of.ts';
import type { Outline } from '../sketch/plane/outline.ts';
import { areaOf, between, gap, lengthOf, thinned } from '../sketch/plane/polyline.ts';
import { sizeOfModel } from './cut/cut.ts';
import { roleOfGrown } from './grown-role.ts';
import { gapToRing, regionsOfSize } from './mesh/regions.ts';
import { penOf, rimInk } from './mesh/repaint.ts';
import type { Posed } from './posed.ts';
import { endsOnOutline } from './redraw.ts';
import type { Shape } from './shape.ts';
import { coverOf, touchOf } from './touch.ts';

export interface Sprout {
  readonly model: Model;
  /** Its joint by which it hangs, and the host's that it hangs from. */
  readonly joint: number;
  readonly onto: number;
  /** Whether it reaches the body. */
  readonly touches: boolean;
}

type Pen = { radius?: number; radii?: readonly number[] };

/** Shares of the creature's size: the radius of a limb grown from a line, and how far from the body it may start. */
const [GIRTH, NEAR] = [0.035, 0.06];
/** A bone is this many radii long, within these counts. */
const BONES = { radii: 3.5, least: 2, most: 6 };

/** Whether a stroke leaves the outline and comes back, far enough out to be the two sides of a limb. */
function outlinesLimb(shape: Shape, posed: Posed, stroke: readonly Vec2[]): boolean {
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  const tip = leastBy(stroke, (point) => -gap(point, between(first, last, 0.5))) ?? first;
  const stickingOut = coverOf(shape, posed)(tip) ? 0 : (touchOf(shape, posed, tip)?.gap ?? 0);
  return (
    endsOnOutline(shape, posed, stroke) !== undefined &&
    stickingOut > Math.max(0.9 * gap(first, last), NEAR * sizeOfModel(shape.model))
  );
}

/**
 * With `radii` a plain line stays a pen line, as when drawing. Without, it is fleshed out to `radius`. In each of its
 * host's named paints it has that one's colour.
 */
export function sproutOf(shape: Shape, posed: Posed, stroke: readonly Vec2[], pen: Pen): Sprout {
  const sprout = plainSprout(shape, posed, stroke, pen);
  const { paints } = shape.model.parts[touchOf(shape, posed, flat(sprout.model.skeleton[0].translation))?.part ?? 0];
  if (!paints) return sprout;
  const parts = sprout.model.parts.map((part) => ({
    ...part,
    paints: paints.map(({ name, paint: { fill } }) => ({ name, paint: { ...part.paint, fill } })),
  }));
  return { ...sprout, model: { ...sprout.model, parts } };
}

function plainSprout(shape: Shape, posed: Posed, stroke: readonly Vec2[], pen: Pen): Sprout {
  const size = sizeOfModel(shape.model);
  const covers = coverOf(shape, posed);
  const gapAt = (point: Vec2) => (covers(point) ? 0 : (touchOf(shape, posed, point)?.gap ?? Infinity));
  const outward = gapAt(stroke[0]) <= gapAt(stroke[stroke.length - 1]) ? stroke : stroke.toReversed();
  const host = touchOf(shape, posed, outward[0]);
  const { paint } = shape.model.parts[host?.part ?? 0];
  // A picture holds nothing for a limb that was not there.
  const { picture: _, ...plain } = paint;
  const regions = regionsOfSize(size);
  const fleshed = (outline: Outline | undefined, spine: readonly Vec2[], radius: number, ink?: InkStroke): Sprout => {
    if (!outline) throw new AniMeshError('impossible', 'That stroke is too small for a limb', { argument: 'stroke' });
    const skeleton = spineOf(spine, outline, radius, roleOfGrown(shape, posed, spine[0], spine[spine.length - 1]));
    const own = { ...plain, patches: [], eyes: [], ink: ink ? [ink] : rimInk(paint, [], outline, size) };
    const parts = [partOf(outline, bonesOf(skeleton), { size, paint: own })];
    return {
      model: { skeleton, parts, inverseBinds: inverseBindsAtRest(skeleton) },
      joint: 0,
      onto: touchOf(shape, posed, spine[0])?.bone ?? 0,
      touches: true,
    };
  };

  if (outlinesLimb(shape, posed, stroke)) {
    // Its spine runs midway between its two sides.
    const ring = resample(stroke.map(onPage), 24).map(flat);
    const radius = Math.abs(areaOf(stroke)) / lengthOf(stroke);
    const spine = ring.slice(0, 12).map((point, i) => between(point, ring[24 - i], 0.5));
    const width = (paint.contour > 0 ? 1 : 2) * (pen.radii ? mean(pen.radii) : penOf(paint, size));
    return fleshed(regions.outline(stroke), spine, radius, { points: stroke, radii: stroke.map(() => width) });
  }
  if (pen.radii)
    return penSprout(shape, posed, modelFromStrokes([stroke], { radii: [pen.radii], fill: paint.fill }), gapAt, stroke);

  const radius = pen.radius ?? girthOf(shape, size);
  const line = resample(outward.map(onPage), 48).map(flat);
  const spine = thinned(line.slice(Math.max(0, line.findIndex((point) => !covers(point)) - 1)), 0.2 * radius);
  if (gapAt(line[0]) > NEAR * size || line.every(covers) || lengthOf(spine) < radius)
    throw new AniMeshError('impossible', 'Start the stroke on the creature, and draw it outward', {
      argument: 'stroke',
    });
  return fleshed(regions.outline(regions.around(spine, radius)), spine, radius);
}

/** As thick as the creature's other limbs, so that a stick figure grows a stick. */
function girthOf({ model }: Shape, size: number): number {
  const radii = model.skeleton.flatMap(({ role, pivot, radius }) =>
    (role === 'arm' || role === 'leg') && !pivot ? [radius] : [],
  );
  return radii.length > 0 ? clamp(quantile(radii, 0.5), 0.4 * GIRTH * size, 1.4 * GIRTH * size) : GIRTH * size;
}

function spineOf(spine: readonly Vec2[], outline: Outline, radius: number, role: Role): Skeleton {
  const count = clamp(Math.round(lengthOf(spine) / (BONES.radii * radius)), BONES.least, BONES.most);
  const name = (i: number) => `${role}_${i}`;
  return buildSkeleton(
    resample(spine.map(onPage), count).map((position, i) => ({
      name: name(i),
      parent: i ? name(i - 1) : null,
      position,
      radius: Math.max(radius, gapToRing(outline, flat(position))),
      role: i ? role : 'body',
    })),
  );
}

/** Any other stroke is a doodle of its own, hung by the end that is nearest to the body. */
function penSprout(
  shape: Shape,
  posed: Posed,
  drawn: Model,
  gapAt: (point: Vec2) => number,
  stroke: readonly Vec2[],
): Sprout {
  const bones = bonesOf(drawn.skeleton);
  const joint =
    leastBy(bones.keys(), (i) => gapAt(flat(bones[i].position)) + bones[i].children.length * bones[i].radius) ?? 0;
  const base = flat(bones[joint].position);
  const role = roleOfGrown(shape, posed, base, leastBy(stroke, (point) => -gap(point, base)) ?? base);
  const skeleton = buildSkeleton(
    placedJoints(drawn.skeleton).map((placed, i) => ({ ...placed, role: i ? role : 'body' })),
  );
  const touches = thinned(stroke, 0.01 * sizeOfModel(shape.model)).some(
    (point) => gapAt(point) < 0.5 * NEAR * sizeOfModel(shape.model),
  );
  return { model: { ...drawn, skeleton }, joint, onto: touchOf(shape, posed, base)?.bone ?? 0, touches };
}
