// A pen leaves points a pixel apart, and a script may give only the corners. What is asked of a stroke point by point
// must come out the same for both.
import type { Vec2 } from '../../../components/values/space.ts';
import { sum } from '../../../systems/kinematics/scalar.ts';
import { between, gap, lengthOf, thinned } from '../plane/polyline.ts';

type Line = readonly Vec2[];

/** Bounds the work on a scribble of long, straight lines. */
const MOST_ADDED = 20_000;

/** The lines with their points one to two steps apart. Ends and sparse corners stay. */
export function evenlySpaced(lines: readonly Line[], step: number): Vec2[][] {
  const piece = Math.max(step, sum(lines.map(lengthOf)) / MOST_ADDED);
  return lines.map((line) => {
    const [first, ...rest] = thinned(line, step);
    const points = [first];
    for (const to of rest) {
      const from = points[points.length - 1];
      const pieces = Math.floor(gap(from, to) / piece);
      for (let i = 1; i < pieces; i++) points.push(between(from, to, i / pieces));
      points.push(to);
    }
    return points;
  });
}
