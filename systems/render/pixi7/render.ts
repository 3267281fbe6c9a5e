import { Container } from '@pixi/display';
import type { World } from '../../../components/world.ts';
import { shotBetween } from '../../scene/shot.ts';
import { createLens } from '../lens.ts';
import { createTroupe } from '../troupe.ts';
import { createPuppetView } from './puppet-view.ts';

export interface Renderer {
  readonly shadows: Container;
  /** Lies between the shadows and the bodies, in stage space. */
  readonly trails: Container;
  /** The system for the schedule's render slot. */
  draw(world: World): void;
  destroy(): void;
}

/** Keeps a view of each puppet in a PixiJS 7 container, posed between the last two ticks. */
export function createRenderer(parent: Container): Renderer {
  const layers = [0, 1, 2].map(() => parent.addChild(new Container()));
  const [shadows, trails, bodies] = layers;
  bodies.sortableChildren = true;
  const lens = createLens();
  const troupe = createTroupe(
    (model) => {
      const view = createPuppetView(model, lens);
      shadows.addChild(view.shadow);
      bodies.addChild(view.body);
      return view;
    },
    (view, world, puppet, rank) => {
      if (view.body.zIndex !== rank) view.body.zIndex = rank;
      view.update(world, puppet);
    },
  );
  return {
    shadows,
    trails,
    draw(world) {
      shotBetween(world, lens.shot);
      troupe.draw(world);
    },
    destroy() {
      troupe.destroy();
      for (const layer of layers) layer.destroy({ children: true });
    },
  };
}
