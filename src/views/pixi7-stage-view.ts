import { Container, type IDestroyOptions } from '@pixi/display';
import { createRenderer, type Renderer } from '../../systems/render/pixi7/render.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { Stage } from '../stage/stage.ts';
import { trailOf } from './pixi7-trail.ts';
import { followPuppet, type TrailOptions } from './trail.ts';

/**
 * Shows a stage's puppets in PixiJS 7, skinned on the CPU and flatly painted. It follows each `advance` and `seek`.
 *
 * @example
 * app.stage.addChild(new StageView(stage));
 * app.ticker.add(() => stage.advance(app.ticker.elapsedMS / 1000));
 */
export class StageView extends Container {
  /** The puppets' shadows on the ground. Hide it to leave them out. */
  readonly shadows: Container;
  readonly #stage: Pick<Stage, 'world'>;
  readonly #renderer: Renderer;

  constructor(stage: Stage);
  /** @internal */
  constructor(stage: Pick<Stage, 'world'>);
  constructor(stage: Pick<Stage, 'world'>) {
    super();
    this.#stage = stage;
    this.#renderer = createRenderer(this);
    this.shadows = this.#renderer.shadows;
    stage.world.renderers.push(this.#renderer.draw);
    this.#renderer.draw(stage.world);
  }

  /** Draws a streak behind a joint, until the streak or the view is destroyed. */
  addTrail(puppet: Puppet, joint: string, options?: TrailOptions): Container {
    return this.#renderer.trails.addChild(
      trailOf(followPuppet(this.#stage.world, puppet, joint, { tilt: 0 }), options),
    );
  }

  override destroy(options?: IDestroyOptions | boolean): void {
    if (this.destroyed) return;
    const { renderers } = this.#stage.world;
    renderers.splice(renderers.indexOf(this.#renderer.draw), 1);
    this.#renderer.destroy();
    super.destroy(options);
  }
}
