import {
  type Container,
  Geometry,
  type GlProgram,
  Mesh,
  Shader,
  State,
  type TextureSource,
  UniformGroup,
} from 'pixi.js';
import type { Part } from '../../components/values/model.ts';
import { boxOfVertices, diagonalOfBox } from '../kinematics/box.ts';
import { MOST_EYES } from './eye-look.ts';
import { vertexLifts } from './lifts.ts';
import { INK_COLOUR } from './paint-pixels.ts';
import { channelsOf } from './pixels.ts';
import { contourProgram, surfaceProgram } from './shaders.ts';
import { createPaintTextures } from './textures.ts';

/** Seen from the side a drawing's ink is no longer at its edge, so a line of this share of its size takes over. */
const TILTED_CONTOUR = 0.007;

/** Where a part stands in its puppet. */
export interface Setting {
  /** The puppet's diagonal, and that of its largest paint. */
  readonly size: number;
  readonly paintSize: number;
  /** For each joint. */
  readonly lifts: Float32Array;
  /** What is added to the part's z in the depth test. */
  readonly layer: number;
}

/** It outlives edits, and keeps its GL objects: a drag brings a new part in every frame. */
export interface PartView {
  show(part: Part, setting: Setting): void;
  /** The sine of the tilt. */
  setTilt(sine: number): void;
  destroy(): void;
}

export function createPartView(parent: Container, palette: TextureSource, placement: UniformGroup): PartView {
  const empty = () => new Float32Array(12);
  const geometry = new Geometry({
    attributes: {
      aPosition: { buffer: empty(), format: 'float32x3' },
      aNormal: { buffer: empty(), format: 'float32x3' },
      aUV: { buffer: empty(), format: 'float32x2' },
      aJoints: { buffer: empty(), format: 'float32x4' },
      aWeights: { buffer: empty(), format: 'float32x4' },
      aLift: { buffer: empty(), format: 'float32' },
    },
    indexBuffer: new Uint32Array(3),
  });
  const textures = createPaintTextures();
  const [box, eyes] = [new Float32Array(4), new Float32Array(4 * MOST_EYES)];
  const look = new UniformGroup({
    uSize: { value: 1, type: 'f32' },
    uLayer: { value: 0, type: 'f32' },
    uBox: { value: box, type: 'vec4<f32>' },
    uEyes: { value: eyes, type: 'vec4<f32>', size: MOST_EYES },
    uEyeCount: { value: 0, type: 'f32' },
    uInkColour: { value: Float32Array.from(channelsOf(INK_COLOUR), (byte) => byte / 255), type: 'vec3<f32>' },
  });
  const pass = (glProgram: GlProgram) => {
    const line = new UniformGroup({ uSwell: { value: 0, type: 'f32' } });
    const shader = new Shader({
      glProgram,
      resources: { look, line, placement, uPalette: palette, uInk: textures.ink, uCrayon: textures.crayon },
    });
    const state = State.for2d();
    state.depthTest = true;
    state.depthMask = true;
    return { line, shader, mesh: parent.addChild(new Mesh({ geometry, shader, state })) };
  };
  const passes = [pass(surfaceProgram()), pass(contourProgram())];
  let shown: { part: Part; lifts: Float32Array } | undefined;

  function showMesh(part: Part, lifts: Float32Array): void {
    const changed = (key: keyof Part) => part[key] !== shown?.part[key];
    if (changed('positions')) geometry.getBuffer('aPosition').data = part.positions;
    if (changed('normals')) geometry.getBuffer('aNormal').data = part.normals;
    if (changed('uvs')) geometry.getBuffer('aUV').data = part.uvs;
    if (changed('joints')) geometry.getBuffer('aJoints').data = Float32Array.from(part.joints);
    if (changed('weights')) geometry.getBuffer('aWeights').data = part.weights;
    if (changed('indices')) geometry.indexBuffer.data = part.indices;
    if (changed('joints') || changed('weights') || lifts !== shown?.lifts)
      geometry.getBuffer('aLift').data = vertexLifts(part, lifts);
  }

  return {
    show(part, { size, paintSize, lifts, layer }) {
      const { paint } = part;
      showMesh(part, lifts);
      if (paint !== shown?.part.paint) textures.show(paint, diagonalOfBox(boxOfVertices(part.positions)) / size);
      shown = { part, lifts };

      const { left, top, right, bottom } = paint.box;
      box.set([left, top, right - left, bottom - top].map((length) => length / paintSize));
      const newest = paint.eyes.slice(-MOST_EYES);
      for (const [i, { centre, radius, angle }] of newest.entries())
        eyes.set([centre[0] / paintSize, centre[1] / paintSize, radius / paintSize, angle], 4 * i);
      Object.assign(look.uniforms, { uSize: size, uLayer: layer, uEyeCount: newest.length });
      look.update();
    },
    setTilt(sine) {
      const { line, mesh } = passes[1];
      const tilted = TILTED_CONTOUR * look.uniforms.uSize * Math.min(1, 4 * Math.abs(sine));
      line.uniforms.uSwell = Math.max(shown?.part.paint.contour ?? 0, tilted);
      line.update();
      mesh.visible = line.uniforms.uSwell > 0;
    },
    destroy() {
      for (const { mesh, shader } of passes) {
        mesh.destroy();
        shader.destroy();
      }
      geometry.destroy(true);
      textures.destroy();
    },
  };
}
