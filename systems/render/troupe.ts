import type { Model } from '../../components/values/model.ts';
import type { World } from '../../components/world.ts';

/** A view of each puppet, for as long as that is on the stage. */
export interface Troupe {
  draw(world: World): void;
  destroy(): void;
}

const BACK_TO_FRONT = ['behind', undefined, 'front'] as const;

/** `update` is called from back to front, and `rank` counts from 0. */
export function createTroupe<View extends { destroy(): void }>(
  create: (model: Model) => View,
  update: (view: View, world: World, puppet: number, rank: number) => void,
): Troupe {
  const views = new Map<number, View>();

  function enter(id: number, model: Model): View {
    const view = create(model);
    views.set(id, view);
    return view;
  }

  function dropGone({ puppets, components: { Rig } }: World): void {
    const present = new Set(puppets.map((puppet) => Rig.id[puppet]));
    for (const [id, view] of views) {
      if (present.has(id)) continue;
      view.destroy();
      views.delete(id);
    }
  }

  return {
    draw(world) {
      const { Rig } = world.components;
      const { puppets } = world;
      for (let layer = 0, rank = 0; layer < BACK_TO_FRONT.length; layer++) {
        for (let i = 0; i < puppets.length; i++) {
          const puppet = puppets[i];
          if (Rig.model[puppet].prop !== BACK_TO_FRONT[layer]) continue;
          update(views.get(Rig.id[puppet]) ?? enter(Rig.id[puppet], Rig.model[puppet]), world, puppet, rank++);
        }
      }
      if (views.size > puppets.length) dropGone(world);
    },
    destroy() {
      for (const view of views.values()) view.destroy();
      views.clear();
    },
  };
}
