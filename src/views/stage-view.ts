import type { Container } from 'pixi.js';
import { createBackdropView } from '../../systems/render/backdrop-view.ts';
import { shiftFrom } from '../../systems/render/moved-copy.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { Stage } from '../stage/stage.ts';
import { trailOf } from './pixi8-trail.ts';
import { PuppetsView } from './puppets-view.ts';
import { followPuppet, type TrailOptions } from './trail.ts';

/**
 * Shows a stage, skinned on the GPU. It follows each `advance` and `seek`.
 * It needs PixiJS's WebGL 2 renderer, and throws when another draws it.
 *
 * @example
 * app.stage.addChild(new StageView(stage));
 * app.ticker.add(({ elapsedMS }) => stage.advance(elapsedMS / 1000));
 */
export class StageView extends PuppetsView {
  constructor(stage: Stage);
  /** @internal */
  constructor(stage: Pick<Stage, 'world'>);
  constructor(stage: Pick<Stage, 'world'>) {
    super(stage.world, { backdrop: createBackdropView(), shiftFrom });
  }

  /** Draws a streak behind a joint, until the streak or the view is destroyed. */
  addTrail(puppet: Puppet, joint: string, options?: TrailOptions): Container {
    return this.trails.addChild(trailOf(followPuppet(this.world, puppet, joint, this), options));
  }
}
