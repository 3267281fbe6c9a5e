import { BufferImageSource, Container, MeshRope, Point, Texture } from 'pixi.js';
import { STREAK_POINTS, streakPixels } from '../../systems/render/streak.ts';
import type { JointName, Player } from '../player/player-api.ts';
import { type Follow, followPlayer, planTrail, type TrailOptions } from './trail.ts';

export function trailOf(follow: Follow, options?: TrailOptions): Container {
  const points = Array.from({ length: STREAK_POINTS }, () => new Point());
  const { scale, tint, update } = planTrail(points, follow, options);
  const { width, height, data } = streakPixels();
  const source = new BufferImageSource({
    resource: data,
    width,
    height,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
  });
  const texture = new Texture({ source });
  const trail = new Container({ eventMode: 'none' });
  const rope = trail.addChild(new MeshRope({ texture, points, tint, scale }));
  const geometry = rope.geometry as typeof rope.geometry & { update(): void };
  rope.onRender = () => {
    rope.visible = update();
    geometry.update();
  };
  const { destroy } = trail;
  // The rope goes first, since PixiJS throws if the host's options then destroy it a second time.
  trail.destroy = (options) => {
    if (trail.destroyed) return;
    rope.destroy();
    geometry.destroy(true);
    texture.destroy(true);
    destroy.call(trail, options);
  };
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
