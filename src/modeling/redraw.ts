import type { Vec2 } from '../../components/values/space.ts';
import { leastBy, range } from '../../systems/kinematics/scalar.ts';
import { flat } from '../../systems/kinematics/vector.ts';
import { AniMeshError } from '../errors.ts';
import { between, gap, lengthOf, thinned } from '../sketch/plane/polyline.ts';
import { sizeOfModel } from './cut/cut.ts';
import { regionsOfSize, rounded } from './mesh/regions.ts';
import { withOutlines } from './mesh/reinflate.ts';
import { flatPoints } from './mesh/surface.ts';
import type { Posed } from './posed.ts';
import type { Shape } from './shape.ts';
import { type Touch, touchOf } from './touch.ts';

/** Shares of the creature's size: how near the outline a stroke must end, and how far its ends are blended in. */
const [ON_OUTLINE, BLEND] = [0.06, 0.025];

/** Where both ends of a stroke lie on one part's outline, if they do. */
export function endsOnOutline(shape: Shape, posed: Posed, stroke: readonly Vec2[]): [Touch, Touch] | undefined {
  const first = touchOf(shape, posed, stroke[0], ({ rim }) => rim);
  const last = touchOf(shape, posed, stroke[stroke.length - 1], ({ rim }, part) => (part === first?.part ? rim : 0));
  return first && last && Math.max(first.gap, last.gap) < ON_OUTLINE * sizeOfModel(shape.model)
    ? [first, last]
    : undefined;
}

/** Replaces the stretch of outline that a stroke was sketched over. The skeleton stays as it is. */
export function redraw(shape: Shape, posed: Posed, stroke: readonly Vec2[]): Shape {
  const ends = endsOnOutline(shape, posed, stroke);
  if (!ends)
    throw new AniMeshError('impossible', 'Start and end the stroke on the outline of a drawn creature', {
      argument: 'stroke',
    });
  const [first, last] = ends;
  const part = shape.model.parts[first.part];
  const size = sizeOfModel(shape.model);
  const points = thinned(stroke, 0.004 * size);
  const line = points.map((point, i) =>
    between(flat(first.toRest(point)), flat(last.toRest(point)), i / (points.length - 1 || 1)),
  );

  // Of the two ways round from its end to its start, the one that stays further from the stroke is kept.
  const rim = flatPoints(part.positions, part.rim);
  const wayBack = (step: number) =>
    range((((step * (first.vertex - last.vertex)) % part.rim) + part.rim) % part.rim || part.rim).map(
      (k) => rim[(last.vertex + step * k + part.rim) % part.rim],
    );
  const away = (way: readonly Vec2[]) =>
    Math.max(...way.map((point) => Math.min(...line.map((other) => gap(point, other)))));
  const kept = leastBy([wayBack(1), wayBack(-1)], (way) => -away(way)) ?? rim;
  const reach = Math.min(BLEND * size, lengthOf(line) / 4);
  const outline = regionsOfSize(size).outline(
    [line[0], line[line.length - 1]].reduce((ring, end) => rounded(ring, end, reach), [
      ...line,
      ...kept,
    ] as readonly Vec2[]),
  );
  if (!outline)
    throw new AniMeshError('impossible', 'That stroke would leave nothing of the creature', { argument: 'stroke' });
  return {
    ...shape,
    model: { ...shape.model, parts: shape.model.parts.with(first.part, withOutlines(part, [outline], size)[0]) },
  };
}
