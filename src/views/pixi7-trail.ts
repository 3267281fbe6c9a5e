import { Point } from '@pixi/core';
import { Container } from '@pixi/display';
import { SimpleRope } from '@pixi/mesh-extras';
import { beforeDrawing } from '../../systems/render/pixi7/before-drawing.ts';
import { textureOf } from '../../systems/render/pixi7/textures.ts';
import { STREAK_POINTS, streakPixels } from '../../systems/render/streak.ts';
import type { JointName, Player } from '../player/player-api.ts';
import { type Follow, followPlayer, planTrail, type TrailOptions } from './trail.ts';

export function trailOf(follow: Follow, options?: TrailOptions): Container {
  const points = Array.from({ length: STREAK_POINTS }, () => new Point());
  const { scale, tint, update } = planTrail(points, follow, options);
  const texture = textureOf(streakPixels());
  const trail = new Container();
  const rope = trail.addChild(new SimpleRope(texture, points));
  rope.tint = tint;
  rope.scale.set(scale);
  beforeDrawing(trail, () => {
    rope.visible = update();
  });
  trail.once('destroyed', () => {
    if (!rope.destroyed) rope.destroy();
    texture.destroy(true);
  });
  return trail;
}

/**
 * A streak behind a player's joint. Add it to the parent of the player's view, and destroy it like any container.
 *
 * @example
 * level.addChild(createTrail(hero, 'hand', { width: 12 }), hero.view);
 */
export const createTrail = (player: Player, joint: JointName, options?: TrailOptions): Container =>
  trailOf(followPlayer(player, joint), options);
