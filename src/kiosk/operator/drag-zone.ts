import type { Box, Vec2 } from '../../../components/values/space.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { LEAST_ZONE } from '../keep/settings.ts';

/** A corner, or with no sides the whole zone. */
export interface Grip {
  readonly across?: 'left' | 'right';
  readonly down?: 'top' | 'bottom';
}

/** It stays in the picture, and never gets too small to stand in. */
export function draggedZone(zone: Box, { across, down }: Grip, [x, y]: Vec2): Box {
  const along = (low: number, high: number, by: number, side: string | undefined) => {
    if (side === 'left' || side === 'top') return [clamp(low + by, 0, high - LEAST_ZONE), high];
    if (side) return [low, clamp(high + by, low + LEAST_ZONE, 1)];
    const shift = clamp(by, -low, 1 - high);
    return [low + shift, Math.min(1, high + shift)];
  };
  const [[left, right], [top, bottom]] = [
    along(zone.left, zone.right, x, across),
    along(zone.top, zone.bottom, y, down),
  ];
  return { left, top, right, bottom };
}
