import { Filter, Matrix, type Renderer } from '@pixi/core';
import { SimpleMesh } from '@pixi/mesh-extras';

const fade = /* glsl */ `
varying vec2 vTextureCoord;
uniform sampler2D uSampler;
uniform float uAlpha;

void main() {
  gl_FragColor = uAlpha * texture2D(uSampler, vTextureCoord);
}`;

/** A mesh that lies over itself. When it is clear it is drawn solid and then faded, or its hidden limbs would show. */
export class BodyMesh extends SimpleMesh {
  /** Skins it, if its pose has changed. That waits until it is drawn, measured or hit. */
  skin = (): void => {};
  isOffScreen = (_toClip: Matrix): boolean => false;
  readonly #toClip = new Matrix();
  #fades: Filter[] | undefined;

  override calculateVertices(): void {
    this.skin();
    super.calculateVertices();
  }

  override render(renderer: Renderer): void {
    if (this.isOffScreen(this.#toClip.copyFrom(renderer.projection.projectionMatrix).append(this.worldTransform)))
      return;
    this.skin();
    const alpha = this.worldAlpha;
    if (alpha <= 0 || alpha >= 1) {
      super.render(renderer);
      return;
    }
    // With null, a filter takes these from what it is drawn into.
    this.#fades ??= [
      Object.assign(new Filter(undefined, fade, { uAlpha: 1 }), { resolution: null, multisample: null }),
    ];
    this.#fades[0].uniforms.uAlpha = alpha;
    this.filters = this.#fades;
    this.worldAlpha = 1;
    super.render(renderer);
    this.worldAlpha = alpha;
    this.filters = null;
  }
}
