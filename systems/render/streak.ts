// The way that a point has lately come, as the points of a rope, and the rope's picture.
import { mix } from '../kinematics/scalar.ts';
import type { Pixels } from './pixels.ts';

/** The rope's points. So many make a swing of the arm look round. */
export const STREAK_POINTS = 32;
/** The picture's sides. PixiJS makes a rope as wide as its picture is high. */
export const STREAK_TEXELS = { along: 64, across: 32 };

interface Place {
  x: number;
  y: number;
}

/** Returns a function that takes where the point is at a time, and writes the way there, with the newest point first. */
export function createStreak(points: readonly Place[], seconds: number): (x: number, y: number, time: number) => void {
  const step = seconds / (points.length - 1);
  // Where it was at `marked`, and at each step before that, so the way is the same at any frame rate.
  const [xs, ys] = [new Float64Array(points.length), new Float64Array(points.length)];
  let [marked, last] = [NaN, NaN];
  const [head] = points;
  return (x, y, time) => {
    // At the start, after a seek or a loop, and after a long time unseen, there is no way to show.
    if (!(time >= last && time - last <= seconds)) {
      xs.fill(x);
      ys.fill(y);
      marked = time;
    }
    while (marked + step <= time) {
      marked += step;
      const share = (marked - last) / (time - last);
      xs.copyWithin(1, 0)[0] = mix(head.x, x, share);
      ys.copyWithin(1, 0)[0] = mix(head.y, y, share);
    }
    last = time;
    head.x = x;
    head.y = y;
    for (let i = 1; i < points.length; i++) {
      points[i].x = mix(xs[i], xs[i - 1], (time - marked) / step);
      points[i].y = mix(ys[i], ys[i - 1], (time - marked) / step);
    }
  };
}

/** A white stroke, premultiplied, that swells from its head on the left, and then thins and fades. */
export function streakPixels(): Pixels {
  const { along: width, across: height } = STREAK_TEXELS;
  const data = new Uint8Array(4 * width * height);
  for (let texel = 0; texel < width * height; texel++) {
    const age = (texel % width) / (width - 1);
    const radius = (height / 2 - 1) * Math.min(Math.sqrt(10 * age), 1 - age ** 1.5);
    const depth = radius - Math.abs(Math.floor(texel / width) + 0.5 - height / 2);
    data.fill(255 * Math.max(0, Math.min(1, depth / 2)) * (1 - age * age), 4 * texel, 4 * texel + 4);
  }
  return { width, height, data };
}
