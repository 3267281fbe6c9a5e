// A box that is sure to hold a posed body, for culling. A skinned vertex is a weighted mean of where its joints would
// each take it, so it lies in the box around the posed boxes of all that each joint pulls.
import type { Model } from '../../components/values/model.ts';
import { AFFINE } from '../skinning/affine.ts';
import type { Tilt } from './extent.ts';
import type { Lens } from './lens.ts';

/** For each joint, the least and the greatest x, y and z of the vertices that it pulls. */
export function jointBoxesOf({ skeleton, parts }: Model): Float32Array {
  const boxes = new Float32Array(6 * skeleton.length).map((_, i) => (i % 6 < 3 ? Infinity : -Infinity));
  for (const { positions, joints, weights } of parts) {
    for (let slot = 0; slot < weights.length; slot++) {
      for (let k = 0, at = 6 * joints[slot]; k < 3 && weights[slot] > 0; k++, at++) {
        const value = positions[3 * (slot >> 2) + k];
        if (value < boxes[at]) boxes[at] = value;
        if (value > boxes[at + 3]) boxes[at + 3] = value;
      }
    }
  }
  return boxes;
}

/** Four planes, each of x, y, z and a constant. A plane's inside is where their sum is positive. */
export const createPlanes = (): Float64Array => new Float64Array(16);

/** Writes the sides of what the host is drawing into, in the space of the tilted stage. */
export function aimPlanes(out: Float64Array, toClip: Record<'a' | 'b' | 'c' | 'd' | 'tx' | 'ty', number>, lens: Lens) {
  for (let side = 0, at = 0; side < 4; side++, at += 4) {
    const sign = side % 2 ? 1 : -1;
    out[at] = sign * (side < 2 ? toClip.a : toClip.b);
    out[at + 1] = sign * (side < 2 ? toClip.c : toClip.d);
    out[at + 3] = 1 + sign * (side < 2 ? toClip.tx : toClip.ty);
    out[at + 2] = lens.nearness * (out[at] * lens.x + out[at + 1] * lens.y + out[at + 3]);
  }
}

export interface Reach extends Tilt {
  /** How far morphs may move a vertex along an axis, and how far the contour lies beyond the skin. */
  readonly morphed: number;
  readonly swollen: number;
}

/** Whether the body, posed by `rows` and tilted, lies wholly outside one of the planes. */
export function isOutside(planes: Float64Array, boxes: Float32Array, rows: Float32Array, reach: Reach): boolean {
  const { cos, sin, pivot, morphed, swollen } = reach;
  for (let plane = 0; plane < planes.length; plane += 4) {
    const x = planes[plane] * cos - planes[plane + 2] * sin;
    const y = planes[plane + 1];
    const z = planes[plane] * sin + planes[plane + 2] * cos;
    const constant =
      planes[plane + 3] + pivot * (planes[plane] - x) + swollen * (Math.abs(planes[plane]) + Math.abs(y));
    let outside = true;
    for (let at = 0, row = 0; outside && at < boxes.length; at += 6, row += AFFINE) {
      if (boxes[at] > boxes[at + 3]) continue;
      let most = constant + x * rows[row + 3] + y * rows[row + 7] + z * rows[row + 11];
      for (let k = 0; k < 3; k++) {
        const slope = x * rows[row + k] + y * rows[row + 4 + k] + z * rows[row + 8 + k];
        most += slope * (slope > 0 ? boxes[at + 3 + k] + morphed : boxes[at + k] - morphed);
      }
      outside = most < 0;
    }
    if (outside) return true;
  }
  return false;
}
