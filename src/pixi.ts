// The `animesh/pixi` entry point, for PixiJS 8.

import type { Container } from 'pixi.js';
import { type Ghost, type GhostOptions, ghostOn } from './player/ghost.ts';
import { playerOn } from './player/player.ts';
import type { Player, PlayerBody, PlayerOptions } from './player/player-api.ts';
import type { Recording } from './sources/gameplay/recording.ts';
import { pixi8Display } from './views/pixi8-display.ts';

export * from './player/index.ts';
export { createTrail } from './views/pixi8-trail.ts';
export { StageView } from './views/stage-view.ts';
export type { TrailOptions } from './views/trail.ts';

/**
 * One creature for a host's game.
 *
 * @example
 * const hero = createPlayer(model, { height: 120, motion: 'walk', ticker: app.ticker });
 * app.stage.addChild(hero.view);
 */
export const createPlayer = (body: PlayerBody, options?: PlayerOptions): Player<Container> =>
  playerOn(pixi8Display, body, options);

/** Replays a recorded run, on its own bodies or on another. */
export const createGhost = (recording: Recording, options?: GhostOptions): Ghost<Container> =>
  ghostOn(pixi8Display, recording, options);
