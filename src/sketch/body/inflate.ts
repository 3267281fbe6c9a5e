// Step 3, after Monster Mash (Dvorožňák et al. 2020): solve Δh = −2 inside the outline with h = 0 on it, and take
// z = ±√h. A strip then becomes a round tube. Unlike there, parts are not stitched to each other in 3D.
import { turn } from '../plane/polyline.ts';
import { diffusionSolver, type Laplacian, laplacianOf } from './laplacian.ts';
import type { Sheet } from './sheet.ts';

/** A closed mesh. Its vertices are the sheet's points in front, then the sheet's inner points again behind. */
export interface Body {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly indices: Uint32Array;
}

/** A leak so large that it holds the rim at zero. */
const HELD = 1e12;
/** Passes that take the mesh's own unevenness out of the slopes. Toon shading shows it as ragged edges. */
const SMOOTHING = 3;

export function inflate(sheet: Sheet, laplacian: Laplacian = laplacianOf(sheet)): Body {
  const { points, rim, triangles } = sheet;
  const solve = diffusionSolver(laplacian, new Float64Array(points.length).fill(HELD, 0, rim));
  const heights = solve(laplacian.areas.map((area) => 2 * area)).fill(0, 0, rim);
  const slopes = slopesOf(sheet, heights).map((slope, at) => slope / laplacian.areas[at >> 1]);
  for (let pass = 0; pass < SMOOTHING; pass++) relax(slopes, laplacian, rim);

  const behind = (i: number) => (i < rim ? i : i + points.length - rim);
  const positions = new Float32Array(3 * (2 * points.length - rim));
  const normals = new Float32Array(positions.length);
  points.forEach((point, i) => {
    // The surface is z² = h, so its normal is (−∇h, 2z). That is smoother than a mean of the faces' normals.
    const z = Math.sqrt(heights[i]);
    const x = -slopes[2 * i];
    const y = -slopes[2 * i + 1];
    const length = Math.sqrt(x * x + y * y + 4 * z * z);
    for (let side = -1; side <= 1; side += 2) {
      const at = 3 * (side < 0 ? i : behind(i));
      positions[at] = point[0];
      positions[at + 1] = point[1];
      positions[at + 2] = side * z;
      normals[at] = x / length;
      normals[at + 1] = y / length;
      normals[at + 2] = (2 * side * z) / length;
    }
  });
  const indices = new Uint32Array(2 * triangles.length);
  triangles.forEach((point, corner) => {
    indices[corner] = point;
    indices[indices.length - 1 - corner] = behind(point);
  });
  return { positions, normals, indices };
}

/** The gradient at each point as x and y, times the area that the point stands for. */
function slopesOf({ points, triangles }: Sheet, heights: Float64Array): Float64Array {
  const slopes = new Float64Array(2 * points.length);
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [points[triangles[at]], points[triangles[at + 1]], points[triangles[at + 2]]];
    const toB = heights[triangles[at + 1]] - heights[triangles[at]];
    const toC = heights[triangles[at + 2]] - heights[triangles[at]];
    const sixth = Math.sign(turn(a, b, c)) / 6;
    for (let corner = at; corner < at + 3; corner++) {
      slopes[2 * triangles[corner]] += sixth * (toB * (c[1] - a[1]) - toC * (b[1] - a[1]));
      slopes[2 * triangles[corner] + 1] += sixth * (toC * (b[0] - a[0]) - toB * (c[0] - a[0]));
    }
  }
  return slopes;
}

/** Gives each inner point the mean slope of its neighbours. True slopes are harmonic, so that leaves them as they are. */
function relax(slopes: Float64Array, { neighbours, conductances }: Laplacian, rim: number): void {
  for (let i = rim; i < neighbours.length; i++) {
    let x = 0;
    let y = 0;
    let total = 0;
    for (let k = 0; k < neighbours[i].length; k++) {
      x += conductances[i][k] * slopes[2 * neighbours[i][k]];
      y += conductances[i][k] * slopes[2 * neighbours[i][k] + 1];
      total += conductances[i][k];
    }
    slopes[2 * i] = x / total;
    slopes[2 * i + 1] = y / total;
  }
}
