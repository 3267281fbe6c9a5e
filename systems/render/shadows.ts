import { type DestroyOptions, Geometry, GlProgram, type Renderer, Shader, type WebGLRenderer } from 'pixi.js';
import { Layer, layerChunk } from './layer.ts';

const SIDES = 132;

const vertex = /* glsl */ `${layerChunk}
in vec2 aCorner;
flat out float vAlpha;

void main() {
  vec4 disc = sheetAt(2 * gl_InstanceID);
  vAlpha = sheetAt(2 * gl_InstanceID + 1).x;
  gl_Position = vec4((uToClip * vec3(disc.xy + disc.zw * aCorner, 1.0)).xy, 0.0, 1.0);
}`;

const fragment = /* glsl */ `${layerChunk}
flat in float vAlpha;
out vec4 colour;

void main() {
  colour = vec4(INK, 1.0) * uColor * vAlpha;
}`;

/** The circle as a strip, which zigzags from its right end to its left. */
const corners = () =>
  new Float32Array(2 * SIDES).map((_, i) => {
    const angle = (2 * Math.PI * ((i + 2) >> 2)) / SIDES;
    return i % 2 ? (i & 2 ? 1 : -1) * Math.sin(angle) : Math.cos(angle);
  });

/** All shadows that are on screen, in one draw call. */
export class Shadows extends Layer {
  readonly #geometry = new Geometry({ attributes: { aCorner: corners() }, topology: 'triangle-strip' });
  readonly #shader = new Shader({
    glProgram: GlProgram.from({ name: 'animesh-shadow', vertex, fragment }),
    resources: { frame: this.uniforms },
  });

  measure(): void {
    const { views } = this;
    const box = this.box.clear();
    for (let i = 0; i < views.length; i++) {
      const disc = views[i].shadow;
      box.minX = Math.min(box.minX, disc[0] - disc[2]);
      box.minY = Math.min(box.minY, disc[1] - disc[3]);
      box.maxX = Math.max(box.maxX, disc[0] + disc[2]);
      box.maxY = Math.max(box.maxY, disc[1] + disc[3]);
    }
    this.measured();
  }

  override render(host: Renderer): void {
    const renderer = host as WebGLRenderer;
    const { views, planes } = this;
    this.begin(renderer);
    let count = 0;
    for (let i = 0; i < views.length; i++) {
      const disc = views[i].shadow;
      let shows = disc[4] > 0;
      for (let at = 0; shows && at < planes.length; at += 4) {
        const radius = Math.abs(planes[at]) * disc[2] + Math.abs(planes[at + 1]) * disc[3];
        shows = planes[at] * disc[0] + planes[at + 1] * disc[1] + planes[at + 3] + radius > 0;
      }
      if (!shows) continue;
      this.write(disc);
      count++;
    }
    if (count === 0) return;
    this.send(renderer);
    renderer.shader.bind(this.#shader);
    renderer.geometry.bind(this.#geometry, this.#shader.glProgram);
    renderer.geometry.draw(undefined, SIDES, 0, count);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#shader.destroy();
    this.#geometry.destroy(true);
    super.destroy(options);
  }
}
