// A container that draws something of each puppet by itself. What tells the puppets apart is in the records of its
// sheet, a float texture that holds only those on screen.
import {
  Bounds,
  color32BitToUniform,
  type DestroyOptions,
  Matrix,
  RenderContainer,
  State,
  type WebGLRenderer,
} from 'pixi.js';
import type { Lens } from './lens.ts';
import { INK_COLOUR } from './paint-pixels.ts';
import { channelsOf } from './pixels.ts';
import type { PuppetView } from './puppet-view.ts';
import { aimPlanes, createPlanes } from './reach.ts';
import { createDataTexture, refill } from './textures.ts';

/** The sheet's width in texels is two to this power. At the least height that WebGL 2 allows, that is 170,000 joints. */
const WIDTH_BITS = 8;
const ROW = 4 << WIDTH_BITS;

export const layerChunk = /* glsl */ `#version 300 es
precision highp float;
precision highp int;
uniform mat3 uToClip;
// The host's tint and alpha.
uniform vec4 uColor;
uniform highp sampler2D uSheet;
const vec3 INK = vec3(${channelsOf(INK_COLOUR).join(', ')}) / 255.0;

vec4 sheetAt(int texel) {
  return texelFetch(uSheet, ivec2(texel & ${(1 << WIDTH_BITS) - 1}, texel >> ${WIDTH_BITS}), 0);
}
`;

export class Layer extends RenderContainer {
  /** From back to front. */
  protected readonly views: readonly PuppetView[];
  protected readonly lens: Lens;
  /** Around all that it draws. */
  protected readonly box = new Bounds();
  protected readonly state = State.for2d();
  protected readonly toClip = new Matrix();
  protected readonly planes = createPlanes();
  protected readonly colour = new Float32Array(4);
  /** Those that `layerChunk` declares. */
  protected readonly uniforms = {
    uToClip: { value: this.toClip, type: 'mat3x3<f32>' },
    uColor: { value: this.colour, type: 'vec4<f32>' },
  } as const;
  readonly #groupColour = new Float32Array(4);
  #floats = new Float32Array(ROW);
  #used = 0;
  readonly #sheet = createDataTexture(this.#floats, 'rgba32float', 'nearest');

  constructor(views: readonly PuppetView[], lens: Lens) {
    super({ addBounds: (bounds) => (bounds as Bounds).addBounds(this.box) });
    this.views = views;
    this.lens = lens;
  }

  /** PixiJS keeps bounds until it is told that they changed, and would count empty ones. */
  protected measured(): void {
    this.measurable = this.box.isValid;
    this.onViewUpdate();
  }

  /** Only now is it known where the host draws it: on the canvas, or into the texture of a filter or a cache. */
  protected begin({ globalUniforms }: WebGLRenderer): void {
    const { projectionMatrix, worldTransformMatrix, worldColor, offset } = globalUniforms.globalUniformData;
    const { toClip, colour } = this;
    toClip.appendFrom(this.groupTransform, worldTransformMatrix);
    toClip.tx -= offset.x;
    toClip.ty -= offset.y;
    toClip.prepend(projectionMatrix);
    aimPlanes(this.planes, toClip, this.lens);
    color32BitToUniform(this.groupColorAlpha, colour, 0);
    color32BitToUniform(worldColor, this.#groupColour, 0);
    for (let k = 0; k < 4; k++) colour[k] *= this.#groupColour[k];
    this.state.blendMode = this.groupBlendMode;
    this.#used = 0;
  }

  /** Returns the texel at which the record starts. */
  protected write(record: Float32Array): number {
    const at = this.#used;
    this.#used += record.length;
    if (this.#used > this.#floats.length) {
      // The whole sheet is sent in each frame, so it grows by little.
      const floats = new Float32Array(ROW * Math.ceil((1.125 * this.#used) / ROW));
      floats.set(this.#floats);
      this.#floats = floats;
    }
    this.#floats.set(record, at);
    return at >> 2;
  }

  /** Sends the sheet to the first texture unit. */
  protected send(renderer: WebGLRenderer): void {
    refill(this.#sheet, ROW >> 2, this.#floats.length / ROW, this.#floats);
    renderer.texture.bindSource(this.#sheet, 0);
    renderer.state.set(this.state);
  }

  override destroy(options?: DestroyOptions): void {
    this.#sheet.destroy();
    super.destroy(options);
  }
}
