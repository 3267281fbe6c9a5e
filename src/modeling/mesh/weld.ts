// Two inflated parts are never stitched in 3D. Their outlines are united, and inflated again.
import type { Paint, Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy, mix, smoothstep, sum } from '../../../systems/kinematics/scalar.ts';
import type { Outline } from '../../sketch/plane/outline.ts';
import { areaOf, between, encloses, gap, passesNear, sizeOf } from '../../sketch/plane/polyline.ts';
import { wearing } from '../paint/named-paints.ts';
import { joinedPicture } from './carry-picture.ts';
import { depthIn, largestOf, nearTo, type Regions, type Ring, regionsOfSize, rounded } from './regions.ts';
import { inflatedFrom, weigherOf } from './reinflate.ts';
import { inkWhere, paintWithin, penOf, rimInk } from './repaint.ts';
import { settledPaint } from './settle-paint.ts';
import { outlineOf } from './surface.ts';

/** Where a part is grafted, and half its thickness there. */
export interface Graft {
  readonly at: Vec2;
  readonly radius: number;
}

/** How two outlines meet. */
export interface Seam {
  /** The part's outline, with a neck to the host if it did not reach it. */
  readonly guest: Ring;
  readonly united: Ring;
  /** Where the two rims cross. */
  readonly crossings: readonly Vec2[];
  /** In radii of the graft: about 2 where a limb stands square on the body, and more where it lies along it. */
  readonly width: number;
}

/** In radii of the graft: how far from the seam's ends the weights change. */
const WEIGHTS_REACH = 2;
/** A part with less than this share outside the host is no limb, and would vanish in a weld. */
const LEAST_OUTSIDE = 0.2;

/** Undefined if the two can't be one body: the part lies within the host, or they would enclose a hole. */
export function seamOf(host: Ring, part: Ring, { at, radius }: Graft, size: number): Seam | undefined {
  const regions = regionsOfSize(size);
  const shore = encloses(host, at) ? at : (leastBy(host, (point) => gap(point, at)) ?? at);
  const touching = sum(regions.intersect([host], [part]).map(areaOf)) > 0.5 * radius ** 2;
  const guest = touching ? part : (largestOf(regions.unite(part, regions.around([at, shore], radius))) ?? part);
  const union = regions.unite(host, guest);
  const united = largestOf(union);
  const hole = -Math.min(0, ...union.map(areaOf));
  if (!united || hole > 2 * radius ** 2 || areaOf(united) - areaOf(host) < LEAST_OUTSIDE * Math.abs(areaOf(part)))
    return undefined;
  if (union.filter((ring) => areaOf(ring) > 0).length > 1) return undefined;
  const crossings = united.filter((point) => [host, guest].every((ring) => passesNear(ring, point, 2e-4 * size)));
  return crossings.length > 0 ? { guest, united, crossings, width: sizeOf([crossings]) / radius } : undefined;
}

/** One smooth body of two parts on one skeleton. Weights and morphs change only near the seam, and paint stays where it was. */
export function weld(host: Part, part: Part, seam: Seam, { at, radius }: Graft, size: number): Part | undefined {
  const regions = regionsOfSize(size);
  const own = outlineOf(host);
  const outline = regions.outline(
    seam.crossings.reduce((ring, corner) => rounded(ring, corner, 0.8 * radius), seam.united),
  );
  if (!outline) return undefined;

  const middle = between(seam.crossings[0], seam.crossings[seam.crossings.length - 1], 0.5);
  const reach = sizeOf([seam.crossings]) / 2 + WEIGHTS_REACH * radius;
  // A part that hinges deep in the host drags its way out through the flesh, and needs a wider blend.
  const blend = 0.8 * radius + 0.4 * Math.max(0, depthIn(own, at));
  const [weighHost, weighPart] = [weigherOf(host), weigherOf(part)];
  const onGuestsRim = nearTo(seam.guest, 2e-3 * size);
  const shareAt = (point: Vec2) => {
    const near = 1 - smoothstep(0.6 * reach, reach, gap(point, middle));
    const far = Number((encloses(seam.guest, point) || onGuestsRim(point)) && !encloses(own, point));
    return near > 0 ? mix(far, smoothstep(-blend, blend, depthIn(seam.guest, point) - depthIn(own, point)), near) : far;
  };
  const holdsAt = (point: Vec2) => {
    const share = shareAt(point);
    const holds = share < 1 ? weighHost(point, new Map(), 1 - share) : new Map();
    return share > 0 ? weighPart(point, holds, share) : holds;
  };
  const donors = [
    { part: host, shareAt: (point: Vec2) => 1 - shareAt(point) },
    { part, shareAt },
  ];
  const paintFor = (name: string) =>
    weldedPaint(wearing(host, name), wearing(part, name), seam, outline, regions, size);
  return inflatedFrom(donors, outline, size, paintFor, holdsAt);
}

/** Where the two overlapped, the host's paint shows. */
function weldedPaint(host: Part, part: Part, { guest }: Seam, outline: Outline, regions: Regions, size: number): Paint {
  const [ours, theirs] = [outlineOf(host), outlineOf(part)];
  const [hostPaint, partPaint] = [
    paintWithin(settledPaint(host), ours, outline, size),
    paintWithin(settledPaint(part), theirs, outline, size),
  ];
  const pen = penOf(hostPaint, size);
  const area = regions.subtract(regions.grown(guest, 3 * pen), [ours]);
  const ground =
    partPaint.picture || (partPaint.fill === hostPaint.fill && hostPaint.patches.length === 0)
      ? []
      : [{ colour: partPaint.fill, rings: area }];
  const patches = partPaint.patches.map((patch) => ({ ...patch, rings: regions.intersect(patch.rings, area) }));
  // No patch can cover the host's patches for a picture, which lies under them.
  const own = partPaint.picture
    ? hostPaint.patches.map((patch) => ({ ...patch, rings: regions.subtract(patch.rings, area) }))
    : hostPaint.patches;
  const shows = (point: Vec2) => !encloses(ours, point);
  const paint = { ...hostPaint, contour: Math.max(hostPaint.contour, partPaint.contour) };
  return {
    ...paint,
    ...(partPaint.picture && { picture: joinedPicture(hostPaint, partPaint, partPaint.picture, area, outline) }),
    patches: [...own, ...ground, ...patches.filter(({ rings }) => rings.length > 0)],
    ink: [...hostPaint.ink, ...inkWhere(partPaint.ink, pen, shows), ...rimInk(paint, [ours, theirs], outline, size)],
    eyes: [...hostPaint.eyes, ...partPaint.eyes],
  };
}
