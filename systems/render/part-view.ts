import {
  BufferImageSource,
  type Container,
  Geometry,
  type GlProgram,
  Mesh,
  Shader,
  State,
  type TextureSource,
  UniformGroup,
} from 'pixi.js';
import type { Paint, Part } from '../../components/values/model.ts';
import { channelsOf, INK_COLOUR, inkField } from './paint-pixels.ts';
import { contourProgram, surfaceProgram } from './shaders.ts';

/** Texels along the paint's longer side. The field is sharp at any zoom; this only limits how fine a corner can be. */
const INK_TEXELS = 768;
/** Seen from the side a drawing's ink is no longer at its edge, so a line of this share of its size takes over. */
const TILTED_CONTOUR = 0.007;

export const createInkTexture = (paint: Paint, share: number): TextureSource => {
  const { width, height, data } = inkField(paint, Math.max(64, share * INK_TEXELS));
  return new BufferImageSource({ resource: data, width, height, format: 'r8unorm', alphaMode: 'no-premultiply-alpha' });
};

/** What all the parts of one puppet draw with. */
export interface Shared {
  readonly palette: TextureSource;
  readonly placement: UniformGroup;
  readonly size: number;
}

export interface PartView {
  /** The sine of the tilt. */
  setTilt(sine: number): void;
  destroy(): void;
}

export function createPartView(
  parent: Container,
  part: Part,
  lifts: Float32Array,
  ink: TextureSource,
  shared: Shared,
): PartView {
  const geometry = new Geometry({
    attributes: {
      aPosition: { buffer: part.positions, format: 'float32x3' },
      aNormal: { buffer: part.normals, format: 'float32x3' },
      aUV: { buffer: part.uvs, format: 'float32x2' },
      aJoints: { buffer: Float32Array.from(part.joints), format: 'float32x4' },
      aWeights: { buffer: part.weights, format: 'float32x4' },
      aLift: { buffer: lifts, format: 'float32' },
    },
    indexBuffer: part.indices,
  });
  const colour = (value: number) => ({
    value: Float32Array.from(channelsOf(value), (byte) => byte / 255),
    type: 'vec3<f32>' as const,
  });
  const pass = (glProgram: GlProgram) => {
    const look = new UniformGroup({
      uSwell: { value: 0, type: 'f32' },
      uSize: { value: shared.size, type: 'f32' },
      uFill: colour(part.paint.fill),
      uInkColour: colour(INK_COLOUR),
    });
    const shader = new Shader({
      glProgram,
      resources: { look, placement: shared.placement, uPalette: shared.palette, uInk: ink },
    });
    const state = State.for2d();
    state.depthTest = true;
    state.depthMask = true;
    return { look, shader, mesh: parent.addChild(new Mesh({ geometry, shader, state })) };
  };
  const passes = [pass(surfaceProgram()), pass(contourProgram())];

  return {
    setTilt(sine) {
      const { look, mesh } = passes[1];
      look.uniforms.uSwell = Math.max(
        part.paint.contour,
        TILTED_CONTOUR * shared.size * Math.min(1, 4 * Math.abs(sine)),
      );
      look.update();
      mesh.visible = look.uniforms.uSwell > 0;
    },
    destroy() {
      for (const { mesh, shader } of passes) {
        mesh.destroy();
        shader.destroy();
      }
      geometry.destroy(true);
    },
  };
}
