import type { Paint, Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { inflate } from '../../sketch/body/inflate.ts';
import { sheetOf } from '../../sketch/body/sheet.ts';
import { projectFromFront } from '../../sketch/paint.ts';
import type { Outline } from '../../sketch/plane/outline.ts';
import { addHolds, type Holds, withHolds } from './holds.ts';
import { paintWithin, rimInk } from './repaint.ts';
import { settledPaint } from './settle-paint.ts';
import { locatorOf, outlineOf } from './surface.ts';

/** Adds a share of the weights that a part has at a point, or at the nearest place on its rim. */
export type Weigher = (point: Vec2, holds?: Holds, share?: number) => Holds;

export function weigherOf(part: Part): Weigher {
  const locate = locatorOf(part);
  return (point, holds = new Map(), share = 1) => {
    for (const [vertex, weight] of locate(point)) addHolds(holds, part, vertex, share * weight);
    return holds;
  };
}

/** A new mesh for an outline, in the plane and at the depth of the part `like`. */
export function inflatedLike(
  like: Part,
  outline: Outline,
  size: number,
  paint: Paint,
  holdsAt: (point: Vec2) => Holds,
): Part {
  const sheet = sheetOf(outline, size);
  const body = inflate(sheet);
  for (let at = 2; at < body.positions.length; at += 3) body.positions[at] += like.positions[2];
  const { box, uvs } = projectFromFront(body.positions);
  const holds = sheet.points.map((point) => holdsAt(point));
  const behind = holds.length - sheet.rim;
  return withHolds(
    { ...like, ...body, uvs, rim: sheet.rim, paint: { ...paint, box } },
    (vertex) => holds[vertex < holds.length ? vertex : vertex - behind],
  );
}

/** Gives a part other outlines. Wherever one lies on the old, the weights and the paint are as they were. */
export function withOutlines(part: Part, outlines: readonly Outline[], size: number): Part[] {
  const [old, settled, weigh] = [outlineOf(part), settledPaint(part), weigherOf(part)];
  return outlines.map((outline) => {
    const paint = paintWithin(settled, old, outline, size);
    return inflatedLike(
      part,
      outline,
      size,
      { ...paint, ink: [...paint.ink, ...rimInk(settled, [old], outline, size)] },
      weigh,
    );
  });
}
