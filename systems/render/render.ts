import { Container } from 'pixi.js';
import type { World } from '../../components/world.ts';
import { createPuppetView, type PuppetView } from './puppet-view.ts';

export interface Renderer {
  /** The system for the schedule's render slot. */
  draw(world: World): void;
  destroy(): void;
}

/** Keeps a view of each puppet in a PixiJS container, posed between the last two ticks. */
export function createRenderer(parent: Container, settings: { readonly tilt: number }): Renderer {
  const shadows = parent.addChild(new Container());
  const bodies = parent.addChild(new Container({ sortableChildren: true }));
  const views = new Map<number, PuppetView>();
  return {
    draw(world) {
      const { Rig } = world.components;
      for (let rank = 0; rank < world.puppets.length; rank++) {
        const puppet = world.puppets[rank];
        let view = views.get(Rig.id[puppet]);
        if (!view) {
          view = createPuppetView(Rig.model[puppet]);
          views.set(Rig.id[puppet], view);
          shadows.addChild(view.shadow);
          bodies.addChild(view.body).zIndex = Rig.id[puppet];
        }
        view.update(world, puppet, rank, world.puppets.length, settings.tilt);
      }
      if (views.size === world.puppets.length) return;
      const present = new Set(world.puppets.map((puppet) => Rig.id[puppet]));
      for (const [id, view] of views) {
        if (present.has(id)) continue;
        view.destroy();
        views.delete(id);
      }
    },
    destroy() {
      for (const view of views.values()) view.destroy();
      views.clear();
    },
  };
}
