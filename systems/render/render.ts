import { AlphaFilter, Container, type WebGLRenderer } from 'pixi.js';
import { SHOT } from '../../components/values/shot.ts';
import type { Box } from '../../components/values/space.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { frameScale, shotBetween } from '../scene/shot.ts';
import type { BackdropView } from './backdrop-view.ts';
import { Bodies } from './bodies.ts';
import { createLens, focus } from './lens.ts';
import type { shiftFrom } from './moved-copy.ts';
import { PuppetView } from './puppet-view.ts';
import { Shadows } from './shadows.ts';
import { createTroupe } from './troupe.ts';

export interface Renderer {
  readonly backdrop: Container;
  readonly shadows: Container;
  /** Lies between the shadows and the bodies, in stage space. */
  readonly trails: Container;
  /** Readies it for the renderer that is about to draw it. */
  suit(host: WebGLRenderer): void;
  /** The system for the schedule's render slot. */
  draw(world: World): void;
  destroy(): void;
}

interface Settings {
  readonly tilt: number;
  readonly screen: Box | undefined;
}

/** What only a whole stage needs. It is handed in, so that a game with only players doesn't load it. */
export interface StageExtras {
  /** The renderer takes it over. */
  readonly backdrop?: BackdropView;
  readonly shiftFrom?: typeof shiftFrom;
}

/** Keeps a view of each puppet in a PixiJS container, posed between the last two ticks. */
export function createRenderer(parent: Container, settings: Settings, extras: StageExtras = {}): Renderer {
  const { backdrop } = extras;
  const filmed = parent.addChild(new Container());
  const behind = filmed.addChild(backdrop?.container ?? new Container());
  const lens = createLens();
  /** From back to front. */
  const views: PuppetView[] = [];
  const shadows = filmed.addChild(new Shadows(views, lens));
  const trails = filmed.addChild(new Container());
  const bodies = filmed.addChild(new Bodies(views, lens));
  let detour: AlphaFilter | undefined;

  function aim(world: World): void {
    const { shot } = lens;
    const screen = world.shot.hasCamera ? settings.screen : undefined;
    shotBetween(world, shot);
    focus(lens, screen !== undefined, settings.tilt);
    lens.seconds = world.clock.seconds + world.clock.between * TICK_SECONDS;
    filmed.pivot.set(lens.x, lens.y);
    filmed.position.set(screen ? (screen.left + screen.right) / 2 : 0, screen ? (screen.top + screen.bottom) / 2 : 0);
    filmed.scale.set(screen ? shot[SHOT.zoom] * frameScale(world.scene, screen) : 1);
    filmed.rotation = screen ? -shot[SHOT.roll] : 0;
  }

  const troupe = createTroupe(
    (model) => new PuppetView(model, bodies.cast, extras.shiftFrom),
    (view, world, puppet, rank) => {
      views[rank] = view;
      view.update(world, puppet, rank, lens);
    },
  );

  return {
    backdrop: behind,
    shadows,
    trails,
    suit({ gl }) {
      // PixiJS's own canvas always has a depth buffer, but a context that it was handed may not. A filter's texture can.
      if (gl.getContextAttributes()?.depth !== false) return;
      detour ??= new AlphaFilter({ alpha: 1, antialias: 'inherit', resolution: 'inherit' });
      bodies.filters = [detour];
    },
    draw(world) {
      aim(world);
      backdrop?.update(world.scene, lens);
      troupe.draw(world);
      views.length = world.puppets.length;
      shadows.measure();
      bodies.measure();
    },
    destroy() {
      troupe.destroy();
      detour?.destroy();
      backdrop?.destroy();
      filmed.destroy({ children: true });
    },
  };
}
