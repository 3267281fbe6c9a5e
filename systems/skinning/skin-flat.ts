// Skinning for a view that has no vertex shader. It gives more than `skinVertices`, as the shader does.
import type { FlatSkin } from '../../components/values/simd.ts';
import { AFFINE } from './affine.ts';

/** `rows` is the matrix palette. */
export function skinFlat(skin: FlatSkin, rows: Float32Array, positions: Float32Array): void {
  const { joints, weights, normals, swell, vertices, depths, hands } = skin;
  const count = depths.length;
  for (let vertex = 0, at = 0, out = 0; vertex < count; vertex++, at += 3, out += 2) {
    // biome-ignore format: the blended matrix, row by row
    let xx = 0, xy = 0, xz = 0, xw = 0,
          yx = 0, yy = 0, yz = 0, yw = 0,
          zx = 0, zy = 0, zz = 0, zw = 0;
    for (let slot = 4 * vertex, end = slot + 4; slot < end; slot++) {
      const weight = weights[slot];
      if (weight === 0) continue;
      const row = AFFINE * joints[slot];
      xx += weight * rows[row];
      xy += weight * rows[row + 1];
      xz += weight * rows[row + 2];
      xw += weight * rows[row + 3];
      yx += weight * rows[row + 4];
      yy += weight * rows[row + 5];
      yz += weight * rows[row + 6];
      yw += weight * rows[row + 7];
      zx += weight * rows[row + 8];
      zy += weight * rows[row + 9];
      zz += weight * rows[row + 10];
      zw += weight * rows[row + 11];
    }
    let x = xx * positions[at] + xy * positions[at + 1] + xz * positions[at + 2] + xw;
    let y = yx * positions[at] + yy * positions[at + 1] + yz * positions[at + 2] + yw;
    vertices[out] = x;
    vertices[out + 1] = y;
    depths[vertex] = zx * positions[at] + zy * positions[at + 1] + zz * positions[at + 2] + zw;
    hands[vertex] = xx * (yy * zz - yz * zy) - xy * (yx * zz - yz * zx) + xz * (yx * zy - yy * zx) < 0 ? -1 : 1;
    if (swell > 0) {
      const nx = xx * normals[at] + xy * normals[at + 1] + xz * normals[at + 2];
      const ny = yx * normals[at] + yy * normals[at + 1] + yz * normals[at + 2];
      const nz = zx * normals[at] + zy * normals[at + 1] + zz * normals[at + 2];
      const reach = swell / (Math.sqrt(nx * nx + ny * ny + nz * nz) || 1);
      x += reach * nx;
      y += reach * ny;
    }
    vertices[out + 2 * count] = x;
    vertices[out + 2 * count + 1] = y;
  }
}
