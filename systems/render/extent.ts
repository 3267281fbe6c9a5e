// How far a posed body reaches, from a few of its vertices: skinning them all in each frame would cost too much.
import type { Model, Part } from '../../components/values/model.ts';
import type { Box } from '../../components/values/space.ts';
import { AFFINE } from '../skinning/affine.ts';

/** With so many, a round body is missed by under 4% of its radius. */
const DIRECTIONS = 12;

export type Extent = { -readonly [Side in keyof Box]: number };
export type Outposts = readonly { readonly part: Part; readonly vertex: number }[];

/** Of the vertices that each joint moves most, those that lie furthest out in each direction. */
export function outpostsOf({ skeleton, parts }: Model): Outposts {
  const headings = Array.from({ length: DIRECTIONS }, (_, i) => (2 * Math.PI * i) / DIRECTIONS);
  const [across, down] = [headings.map(Math.cos), headings.map(Math.sin)];
  return parts.flatMap((part) => {
    const { positions, joints, weights, rim } = part;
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
    return [...new Set(furthest)].filter((vertex) => vertex >= 0).map((vertex) => ({ part, vertex }));
  });
}

/** Writes the box around the outposts, as a palette with a row for each joint poses them and a tilt shows them. */
export function measureExtent(out: Extent, outposts: Outposts, rows: Float32Array, tilt: number, pivot: number): void {
  out.left = out.top = Infinity;
  out.right = out.bottom = -Infinity;
  for (let i = 0; i < outposts.length; i++) {
    const { part, vertex } = outposts[i];
    const x =
      pivot + (posed(part, vertex, rows, 0) - pivot) * Math.cos(tilt) + posed(part, vertex, rows, 2) * Math.sin(tilt);
    const y = posed(part, vertex, rows, 1);
    out.left = Math.min(out.left, x);
    out.right = Math.max(out.right, x);
    out.top = Math.min(out.top, y);
    out.bottom = Math.max(out.bottom, y);
  }
}

function posed({ positions, joints, weights }: Part, vertex: number, rows: Float32Array, axis: number): number {
  let total = 0;
  for (let slot = 4 * vertex, at = 3 * vertex; slot < 4 * vertex + 4; slot++) {
    const row = AFFINE * joints[slot] + 4 * axis;
    const turned = rows[row] * positions[at] + rows[row + 1] * positions[at + 1] + rows[row + 2] * positions[at + 2];
    total += weights[slot] * (turned + rows[row + 3]);
  }
  return total;
}
