// Each new renderer makes three shaders, and PixiJS keeps their numbered sources for ever: 9 kB for each editor that is
// opened. The stage is drawn with none of them, so these stand-ins make them only if they are asked for.
import { GlGraphicsAdaptor, GlMeshAdaptor, type Mesh, type MeshPipe, type Renderer, type Shader } from 'pixi.js';

class NoBackBuffer {
  readonly useBackBuffer = false;
}

class ThriftyMeshAdaptor extends GlMeshAdaptor {
  #made = false;
  override init(): void {}
  override execute(pipe: MeshPipe, mesh: Mesh): void {
    if (!mesh.shader && !this.#made) {
      super.init();
      this.#made = true;
    }
    super.execute(pipe, mesh);
  }
  override destroy(): void {
    if (this.#made) super.destroy();
  }
}

class ThriftyGraphicsAdaptor extends GlGraphicsAdaptor {
  #made: Shader | undefined;
  override contextChange(renderer: Renderer): void {
    Object.defineProperty(this, 'shader', {
      configurable: true,
      get: () => {
        if (!this.#made) super.contextChange(renderer);
        return this.#made;
      },
      set: (shader) => {
        this.#made = shader;
      },
    });
  }
  override destroy(): void {
    if (this.#made) super.destroy();
  }
}

/** By the list of a renderer's `config`, and the name in it. */
export const THRIFTY_PARTS: Record<'systems' | 'renderPipes' | 'renderPipeAdaptors', Record<string, unknown>> = {
  systems: { backBuffer: NoBackBuffer },
  renderPipes: {},
  renderPipeAdaptors: { mesh: ThriftyMeshAdaptor, graphics: ThriftyGraphicsAdaptor },
};
