import { createGame } from './game.ts';
import { createApp } from './scene/create-app.ts';
import { drawPortraits, say } from './ui/page.ts';

try {
  const app = await createApp();
  // The signs are painted once, so their font must be there first.
  await document.fonts.load('20px "Patrick Hand"');
  document.body.prepend(app.canvas);

  drawPortraits();
  const game = createGame(app);
  app.ticker.add(({ deltaMS }) => game.advance(deltaMS / 1000));
  say('notice', '');
  // For the console, and for tests.
  Object.assign(window, { app, game });
} catch (error) {
  say('notice', `The game can't start in this browser: ${(error as Error).message}`);
  throw error;
}
