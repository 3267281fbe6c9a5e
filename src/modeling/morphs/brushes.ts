// Soft brushes, on vertices as they are seen. Each works in steps small enough that skin bunches up and does not fold,
// as the liquify tools of picture editors do.
import type { Vec2, Vec3 } from '../../../components/values/space.ts';
import { smoothstep } from '../../../systems/kinematics/scalar.ts';

export const BRUSHES = ['push', 'puff', 'shrink', 'shut'] as const;
export type SculptBrush = (typeof BRUSHES)[number];

/** The vertices that a brush may move, and where it is. */
export interface Clay {
  /** x, y, z. The brush writes here. */
  readonly seen: Float32Array;
  /** From 0 to 1 for each of the first vertices: how far it belongs to the skin that was touched. */
  readonly grips: Float32Array;
  readonly centre: Vec3;
  readonly radius: number;
  /** A drawing is sculpted right through. On any other mesh the brush is a ball, and spares the back of a head. */
  readonly through: boolean;
}

/** One step moves the skin by at most this share of the radius. The falloff's steepest slope is 1.54, so it is safe. */
const STEP = 0.1;
/** Within this share of the radius all is shut alike, and this much of its height is left, or no ink would be. */
const SHUT = { core: 0.62, left: 0.25 };

const soft = (out: number): number => (1 - out * out) ** 2;

/** `out` is how far the vertex is from the middle, in radii. */
function eachWithin(
  { seen, grips, radius, through }: Clay,
  [x, y, z]: Vec3,
  visit: (at: number, out: number, grip: number) => void,
): void {
  for (let vertex = 0, at = 0; vertex < grips.length; vertex++, at += 3) {
    const squared = (seen[at] - x) ** 2 + (seen[at + 1] - y) ** 2 + (through ? 0 : (seen[at + 2] - z) ** 2);
    if (squared < radius * radius && grips[vertex] > 0) visit(at, Math.sqrt(squared) / radius, grips[vertex]);
  }
}

/** The skin under the middle goes all the way. */
export function push(clay: Clay, [dx, dy]: Vec2): void {
  const { seen, centre, radius } = clay;
  const steps = Math.ceil(Math.hypot(dx, dy) / (STEP * radius));
  for (let step = 0; step < steps; step++)
    eachWithin(clay, [centre[0] + (dx * step) / steps, centre[1] + (dy * step) / steps, centre[2]], (at, out, grip) => {
      seen[at] += (grip * soft(out) * dx) / steps;
      seen[at + 1] += (grip * soft(out) * dy) / steps;
    });
}

/** Magnifies the skin at the middle by a factor. In depth it swells away from `core`. */
export function swell(clay: Clay, factor: number, core: number): void {
  const { seen, centre } = clay;
  const steps = Math.ceil(Math.abs(Math.log(factor)) / STEP);
  const from = [centre[0], centre[1], core];
  for (let step = 0; step < steps; step++)
    eachWithin(clay, centre, (at, out, grip) => {
      const growth = factor ** ((grip * soft(out)) / steps) - 1;
      for (let k = 0; k < 3; k++) seen[at + k] += growth * (seen[at + k] - from[k]);
    });
}

/** Flattens the skin onto the line through the middle that is square to `down`, as a lid shuts an eye. */
export function shut(clay: Clay, share: number, down: Vec2): void {
  const { seen, centre } = clay;
  eachWithin(clay, centre, (at, out, grip) => {
    const below = (seen[at] - centre[0]) * down[0] + (seen[at + 1] - centre[1]) * down[1];
    const step = below * share * grip * (1 - SHUT.left) * (1 - smoothstep(SHUT.core, 1, out));
    seen[at] -= step * down[0];
    seen[at + 1] -= step * down[1];
  });
}
