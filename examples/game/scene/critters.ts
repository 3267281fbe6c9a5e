// The critters are players too. Only those in sight are advanced and drawn.
import { createPlayer, type Point } from 'animesh/pixi';
import type { Container } from 'pixi.js';
import { CRITTER_DRAWINGS, modelOf } from '../art/creatures.ts';
import { CRITTERS, critterX, groundAt } from '../rules/level.ts';

export function createCritters(layer: Container, watched: Point) {
  const models = { jelly: modelOf(CRITTER_DRAWINGS.jelly), prickle: modelOf(CRITTER_DRAWINGS.prickle) };
  const players = new Map(
    CRITTERS.map((critter) => {
      const player = createPlayer(models[critter.kind], { height: 64, motion: critter.range ? 'walk' : 'idle' });
      player.ground = groundAt;
      if (critter.kind === 'jelly') player.lookAt(watched);
      layer.addChild(player.view);
      return [critter, player];
    }),
  );

  return {
    views: new Map([...players].map(([critter, { view }]) => [critter, view])),
    advance(seconds: number, clock: number, isInSight: (x: number) => boolean) {
      for (const [critter, player] of players) {
        const x = critterX(critter, clock);
        player.view.visible = isInSight(x);
        if (!player.view.visible) continue;
        player.facing = critterX(critter, clock + 0.01) > x ? 'right' : 'left';
        player.view.position.set(x, groundAt(x));
        player.advance(seconds);
      }
    },
  };
}
