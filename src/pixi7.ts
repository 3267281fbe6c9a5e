// The `animesh/pixi7` entry point, for PixiJS 7.

import type { Container } from '@pixi/display';
import { type Ghost, type GhostOptions, ghostOn } from './player/ghost.ts';
import { playerOn } from './player/player.ts';
import type { Player, PlayerBody, PlayerOptions } from './player/player-api.ts';
import type { Recording } from './sources/gameplay/recording.ts';
import { pixi7Display } from './views/pixi7-display.ts';

export * from './player/index.ts';
export { StageView } from './views/pixi7-stage-view.ts';
export { createTrail } from './views/pixi7-trail.ts';
export type { TrailOptions } from './views/trail.ts';

/**
 * One creature for a host's game.
 *
 * @example
 * const hero = createPlayer(model, { height: 120, motion: 'walk', ticker: app.ticker });
 * app.stage.addChild(hero.view);
 */
export const createPlayer = (body: PlayerBody, options?: PlayerOptions): Player<Container> =>
  playerOn(pixi7Display, body, options);

/** Replays a recorded run, on its own bodies or on another. */
export const createGhost = (recording: Recording, options?: GhostOptions): Ghost<Container> =>
  ghostOn(pixi7Display, recording, options);
