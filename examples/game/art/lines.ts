// Pen lines from a few numbers. The creatures and the scenery are both drawn with them.
import type { Vec2 } from 'animesh';

export type Line = Vec2[];

const STEPS = 8;

/** Straight from point to point, through x, y, x, y, ... */
export const corners = (...xy: number[]): Line =>
  Array.from({ length: xy.length / 2 }, (_, i) => [xy[2 * i], xy[2 * i + 1]]);

/** Smoothly through x, y, x, y, ... */
export function curve(...xy: number[]): Line {
  const knots = corners(...xy);
  const last = knots.length - 1;
  return Array.from({ length: last * STEPS + 1 }, (_, step) => {
    const [i, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    const along = (axis: number) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((k) => knots[Math.max(0, Math.min(last, i + k))][axis]);
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [along(0), along(1)];
  });
}

/** With `bumps` it is a cloud, a bush or a flower. */
export const oval = (x: number, y: number, across: number, down = across, bumps = 0, depth = 0.2): Line =>
  Array.from({ length: 97 }, (_, step) => {
    const angle = (Math.PI * step) / 48;
    const out = bumps ? 1 - depth + depth * Math.abs(Math.cos((bumps * angle) / 2)) : 1;
    return [x + out * across * Math.sin(angle), y - out * down * Math.cos(angle)];
  });

/** Scribbled solid. */
export const dot = (x: number, y: number, radius: number): Line =>
  Array.from({ length: 37 }, (_, step) => {
    const out = radius * Math.min(1, step / 24);
    return [x + out * Math.cos((step * Math.PI) / 6), y + 1.2 * out * Math.sin((step * Math.PI) / 6)];
  });

export const spikes = (x: number, y: number, count: number, outer: number, inner: number): Line =>
  Array.from({ length: 2 * count + 1 }, (_, i) => {
    const [angle, out] = [(Math.PI * i) / count, i % 2 ? inner : outer];
    return [x + out * Math.sin(angle), y - out * Math.cos(angle)];
  });
