// A part's vertices on the GPU. They are interleaved, since PixiJS checks every buffer at every draw call.
import { Buffer, BufferUsage, Geometry, type VertexFormat } from 'pixi.js';
import type { Part } from '../../components/values/model.ts';
import { smoothNormals } from '../kinematics/smooth-normals.ts';
import { morphInto } from '../skinning/morphs.ts';
import { vertexLifts } from './lifts.ts';

/** Where each attribute starts in a vertex, and how many floats it has. */
const LAYOUT = {
  aPosition: [0, 3],
  aNormal: [3, 3],
  aContourNormal: [6, 3],
  aUV: [9, 2],
  aJoints: [11, 4],
  aWeights: [15, 4],
  aLift: [19, 1],
};
const STRIDE = 20;

/** It outlives edits, and keeps its GL objects: a drag brings a new part in every frame. */
export interface PartMesh {
  readonly geometry: Geometry;
  /** There is a lift for each joint. */
  show(part: Part, lifts: Float32Array): void;
  /** The puppet's weights, of which this part's start at `first`. Morphs are added on the CPU, when one changes. */
  morph(weights: Float32Array, first: number): void;
}

export function createPartMesh(): PartMesh {
  let vertices = new Float32Array(STRIDE);
  const buffer = new Buffer({ data: vertices, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const geometry = new Geometry({ attributes: {}, indexBuffer: new Uint32Array(3) });
  for (const [name, [start, size]] of Object.entries(LAYOUT)) {
    const format = (size > 1 ? `float32x${size}` : 'float32') as VertexFormat;
    geometry.addAttribute(name, { buffer, format, stride: 4 * STRIDE, offset: 4 * start });
  }
  let shown: Part | undefined;
  let shownLifts: Float32Array | undefined;
  let applied = new Float32Array();
  let morphed: Float32Array | undefined;

  function write(place: number[], values: ArrayLike<number>): void {
    for (let from = 0, to = place[0]; to < vertices.length; to += STRIDE)
      for (let k = 0; k < place[1]; k++) vertices[to + k] = values[from++];
  }

  return {
    geometry,
    show(part, lifts) {
      const before = part.positions.length === shown?.positions.length ? shown : undefined;
      const changed = (...keys: (keyof Part)[]) => keys.some((key) => part[key] !== before?.[key]);
      const newShape = changed('positions', 'normals', 'morphs', 'indices', 'rim');
      const newSkin = changed('uvs', 'joints', 'weights') || lifts !== shownLifts;
      [shown, shownLifts] = [part, lifts];
      if (!before) vertices = new Float32Array((STRIDE * part.positions.length) / 3);
      if (newShape) {
        [applied, morphed] = [new Float32Array(part.morphs?.length ?? 0), undefined];
        write(LAYOUT.aPosition, part.positions);
        write(LAYOUT.aNormal, part.normals);
        // The contour is the mesh swollen along its normals, and would crack open at each crease.
        write(LAYOUT.aContourNormal, part.rim > 0 ? part.normals : smoothNormals(part.positions, part.indices));
      }
      if (newSkin) {
        write(LAYOUT.aUV, part.uvs);
        write(LAYOUT.aJoints, part.joints);
        write(LAYOUT.aWeights, part.weights);
        write(LAYOUT.aLift, vertexLifts(part, lifts));
      }
      if (newShape || newSkin) buffer.data = vertices;
      if (changed('indices')) geometry.indexBuffer.data = part.indices;
    },
    morph(weights, first) {
      let changed = false;
      for (let k = 0; k < applied.length; k++) {
        changed ||= applied[k] !== weights[first + k];
        applied[k] = weights[first + k];
      }
      if (!changed || !shown) return;
      morphed ??= new Float32Array(shown.positions.length);
      write(LAYOUT.aPosition, morphInto(morphed, shown, 'positions', applied, 0));
      write(LAYOUT.aNormal, morphInto(morphed, shown, 'normals', applied, 0));
      if (shown.rim > 0) write(LAYOUT.aContourNormal, morphed);
      buffer.update();
    },
  };
}
