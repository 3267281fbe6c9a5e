// How far a posed body reaches, from a few of its vertices: skinning them all in each frame would cost too much.
import type { Model } from '../../components/values/model.ts';
import type { Box } from '../../components/values/space.ts';
import { AFFINE } from '../skinning/affine.ts';

/** With so many, a round body is missed by under 4% of its radius. */
const DIRECTIONS = 12;

export type Extent = { -readonly [Side in keyof Box]: number };

/**
 * An extent that is written in every frame. All literals with the same keys share a layout, and once one of them holds
 * anything but numbers, as a schema does, each write to any of them is garbage. A class has a layout of its own.
 */
export class LiveExtent implements Extent {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

export interface Outposts {
  /** Joint by joint, each pull on an outpost: its x, y, z and 1, times the weight. */
  readonly pulls: Float32Array;
  /** Which outpost each pull is on, and where each joint's pulls end. */
  readonly pulled: Int32Array;
  readonly ends: Int32Array;
  /** Room for the posed x and y of each. */
  readonly posed: Float32Array;
}

/** Of the vertices that each joint moves most, those that lie furthest out in each direction. */
export function outpostsOf({ skeleton, parts }: Model): Outposts {
  const headings = Array.from({ length: DIRECTIONS }, (_, i) => (2 * Math.PI * i) / DIRECTIONS);
  const [across, down] = [headings.map(Math.cos), headings.map(Math.sin)];
  const pulls = skeleton.map((): number[] => []);
  const pulled = skeleton.map((): number[] => []);
  let count = 0;
  for (const { positions, joints, weights, rim } of parts) {
    const reaches = new Float64Array(DIRECTIONS * skeleton.length).fill(-Infinity);
    const furthest = new Int32Array(reaches.length).fill(-1);
    for (let vertex = 0; vertex < (rim || positions.length / 3); vertex++) {
      let heaviest = 4 * vertex;
      for (let slot = heaviest + 1; slot < 4 * vertex + 4; slot++)
        if (weights[slot] > weights[heaviest]) heaviest = slot;
      for (let i = 0, at = DIRECTIONS * joints[heaviest]; i < DIRECTIONS; i++, at++) {
        const reach = across[i] * positions[3 * vertex] + down[i] * positions[3 * vertex + 1];
        if (reach <= reaches[at]) continue;
        reaches[at] = reach;
        furthest[at] = vertex;
      }
    }
    for (const vertex of new Set(furthest)) {
      if (vertex < 0) continue;
      const [x, y, z] = positions.subarray(3 * vertex);
      for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
        const weight = weights[slot];
        if (weight === 0) continue;
        pulls[joints[slot]].push(weight * x, weight * y, weight * z, weight);
        pulled[joints[slot]].push(count);
      }
      count++;
    }
  }
  let end = 0;
  return {
    pulls: Float32Array.from(pulls.flat()),
    pulled: Int32Array.from(pulled.flat()),
    ends: Int32Array.from(pulled, ({ length }) => (end += length)),
    posed: new Float32Array(2 * count),
  };
}

/** The cosine and sine of a turn about the vertical, and the x that it turns about. */
export interface Tilt {
  readonly cos: number;
  readonly sin: number;
  readonly pivot: number;
}

const NO_TILT: Tilt = { cos: 1, sin: 0, pivot: 0 };

/** Writes the box around the outposts, as a palette with a row for each joint poses them and a tilt shows them. */
export function measureExtent(out: Extent, outposts: Outposts, rows: Float32Array, tilt = NO_TILT): void {
  const { pulls, pulled, ends, posed } = outposts;
  const { cos, sin, pivot } = tilt;
  for (let joint = 0, row = 0, pull = 0; joint < ends.length; joint++, row += AFFINE) {
    const xx = cos * rows[row] + sin * rows[row + 8];
    const xy = cos * rows[row + 1] + sin * rows[row + 9];
    const xz = cos * rows[row + 2] + sin * rows[row + 10];
    const xw = cos * (rows[row + 3] - pivot) + sin * rows[row + 11] + pivot;
    const yx = rows[row + 4];
    const yy = rows[row + 5];
    const yz = rows[row + 6];
    const yw = rows[row + 7];
    for (const end = ends[joint]; pull < end; pull++) {
      const x = pulls[4 * pull];
      const y = pulls[4 * pull + 1];
      const z = pulls[4 * pull + 2];
      const weight = pulls[4 * pull + 3];
      const at = 2 * pulled[pull];
      posed[at] += xx * x + xy * y + xz * z + xw * weight;
      posed[at + 1] += yx * x + yy * y + yz * z + yw * weight;
    }
  }
  out.left = out.top = Infinity;
  out.right = out.bottom = -Infinity;
  for (let at = 0; at < posed.length; at += 2) {
    const x = posed[at];
    const y = posed[at + 1];
    if (x < out.left) out.left = x;
    if (x > out.right) out.right = x;
    if (y < out.top) out.top = y;
    if (y > out.bottom) out.bottom = y;
    posed[at] = posed[at + 1] = 0;
  }
}
