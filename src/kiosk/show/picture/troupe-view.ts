import { Container } from 'pixi.js';
import type { World } from '../../../../components/world.ts';
import { createRenderer } from '../../../../systems/render/render.ts';

export interface TroupeView {
  readonly container: Container;
  draw(): void;
  dispose(): void;
}

/**
 * A stage's puppets with their shadows, or only these entities of it, without. Unlike a `StageView` it does nothing
 * when the stage advances, so time can pass with no drawing.
 */
export function createTroupeView(world: World, puppets?: number[]): TroupeView {
  const container = new Container();
  const renderer = createRenderer(container, { tilt: 0, screen: undefined });
  const shown = puppets ? { ...world, puppets } : world;
  renderer.backdrop.visible = false;
  renderer.shadows.visible = !puppets;
  return {
    container,
    draw: () => renderer.draw(shown),
    dispose() {
      renderer.destroy();
      container.destroy();
    },
  };
}
