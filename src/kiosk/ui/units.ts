import type { Box, Vec2 } from '../../../components/values/space.ts';

/** A length in the show's units, for a style. */
export const units = (length: number): string => `calc(${length} * var(--unit))`;

export const boxStyle = ({ left, top, right, bottom }: Box) => ({
  left: units(left),
  top: units(top),
  width: units(right - left),
  height: units(bottom - top),
});

export const pathThrough = (points: readonly Vec2[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}h0`;
