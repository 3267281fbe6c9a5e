import type { Part } from '../../../components/values/model.ts';
import { dotAt, normalizeAt } from '../../../systems/kinematics/packed.ts';

/** A part's normals once its vertices have moved. Each turns as the triangles around it do, so creases stay. */
export function followNormals(part: Part, positions: Float32Array): Float32Array {
  const [before, after] = [surfaceNormals(part.positions, part.indices), surfaceNormals(positions, part.indices)];
  const normals = part.normals.slice();
  for (let at = 0; at < normals.length; at += 3) {
    if (before[at] === after[at] && before[at + 1] === after[at + 1] && before[at + 2] === after[at + 2]) continue;
    if (normalizeAt(before, at) === 0 || normalizeAt(after, at) === 0) continue;
    // The least rotation from one to the other, as two reflections. The surface may also have turned right over.
    const closeness = 1 + dotAt(before, at, after, at);
    const [ofBefore, ofAfter] = [dotAt(normals, at, before, at), dotAt(normals, at, after, at)];
    for (let k = at; k < at + 3; k++) {
      const turned = normals[k] - ((before[k] + after[k]) * (ofBefore + ofAfter)) / closeness + 2 * after[k] * ofBefore;
      normals[k] = closeness > 1e-3 ? turned : after[k];
    }
    normalizeAt(normals, at);
  }
  return normals;
}

/** For each vertex, the sum of its triangles' normals, each as long as twice its area. */
function surfaceNormals(p: Float32Array, indices: Uint32Array): Float32Array {
  const sums = new Float32Array(p.length);
  for (let corner = 0; corner < indices.length; corner += 3) {
    const a = 3 * indices[corner];
    const b = 3 * indices[corner + 1];
    const c = 3 * indices[corner + 2];
    for (let k = 0, u = 1, v = 2; k < 3; u = v, v = k, k++) {
      const area = (p[b + u] - p[a + u]) * (p[c + v] - p[a + v]) - (p[b + v] - p[a + v]) * (p[c + u] - p[a + u]);
      sums[a + k] += area;
      sums[b + k] += area;
      sums[c + k] += area;
    }
  }
  return sums;
}
