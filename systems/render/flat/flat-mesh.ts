// A posed model as one 2D mesh whose triangles run from back to front, for a renderer with no depth test.
import type { Model } from '../../../components/values/model.ts';
import { sum } from '../../kinematics/scalar.ts';
import { firstSlotOf } from '../../skinning/morphs.ts';
import { layersOf } from '../lifts.ts';
import type { Atlas } from './atlas.ts';
import { createFlatPart, type FlatPose, type Triangles } from './flat-part.ts';

/** A layer's triangles are sorted into so many steps of depth, in one pass. */
const STEPS = 2048;

export interface FlatMesh {
  readonly vertices: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
  /** Returns how many of the indices are in use. The rest are zero. */
  pose(pose: FlatPose): number;
  /** Each part shows the paint of this name, or else its plain one. */
  wear(name: string): void;
}

export function createFlatMesh(model: Model, atlas: Atlas, jointLifts: Float32Array): FlatMesh {
  const places = layersOf(model);
  // Each vertex, and at worst each triangle, is there twice: as skin and as contour.
  const vertexCounts = model.parts.map(({ positions }) => (2 * positions.length) / 3);
  const vertexCount = sum(vertexCounts);
  const cornerCount = sum(model.parts.map(({ rim, indices }) => (rim > 0 ? 1 : 2) * indices.length));
  const vertices = new Float32Array(2 * vertexCount);
  const parts = model.parts.map((part, i) => {
    const firstVertex = sum(vertexCounts.slice(0, i));
    const setting = { vertices, firstVertex, firstMorph: firstSlotOf(model, i), jointLifts };
    return { firstVertex, flat: createFlatPart(part, setting) };
  });
  const layers = [...new Set(places)].sort((a, b) => b - a).map((place) => parts.filter((_, i) => places[i] === place));
  const uvs = vertices.map((_, i) => atlas.ink[i % 2]);
  const indices = vertexCount < 2 ** 16 ? new Uint16Array(cornerCount) : new Uint32Array(cornerCount);
  const triangles = { corners: new Uint32Array(cornerCount), depths: new Float32Array(cornerCount / 3), count: 0 };
  const starts = new Uint32Array(STEPS + 1);

  return {
    vertices,
    uvs,
    indices,
    pose(pose) {
      let used = 0;
      for (let layer = 0; layer < layers.length; layer++) {
        triangles.count = 0;
        for (let i = 0; i < layers[layer].length; i++) layers[layer][i].flat.pose(triangles, pose);
        sortInto(indices, used, triangles, starts);
        used += 3 * triangles.count;
      }
      indices.fill(0, used);
      return used;
    },
    wear(name) {
      for (const [i, paints] of atlas.uvs.entries())
        uvs.set(paints.get(name) ?? paints.get('') ?? [], 2 * parts[i].firstVertex);
    },
  };
}

/** A counting sort, the deepest first. It turns the depths into steps. */
function sortInto(out: FlatMesh['indices'], from: number, triangles: Triangles, starts: Uint32Array): void {
  const { corners, depths, count } = triangles;
  let near = Infinity;
  let far = -Infinity;
  for (let i = 0; i < count; i++) {
    if (depths[i] < near) near = depths[i];
    if (depths[i] > far) far = depths[i];
  }
  const scale = (STEPS - 1) / (far - near || 1);
  starts.fill(0);
  for (let i = 0; i < count; i++) {
    const step = ((far - depths[i]) * scale) | 0;
    depths[i] = step;
    starts[step + 1]++;
  }
  for (let step = 1; step < STEPS; step++) starts[step] += starts[step - 1];
  for (let i = 0; i < count; i++) {
    const at = from + 3 * starts[depths[i] | 0]++;
    out[at] = corners[3 * i];
    out[at + 1] = corners[3 * i + 1];
    out[at + 2] = corners[3 * i + 2];
  }
}
