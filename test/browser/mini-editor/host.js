// A game of a stranger's, as far as the editor can tell: its own PixiJS, its own keys, and the package as it is built.
import 'pixi.js/unsafe-eval';
import { createStage, modelFromStrokes } from 'animesh';
import { EDITOR_TEXTS, mountEditor } from 'animesh/editor';
import * as pixi from 'pixi.js';
import { editHero } from './edit-hero.js';

const heard = [];
for (const type of ['keydown', 'keyup', 'paste']) addEventListener(type, ({ key }) => heard.push(`${type} ${key}`));

async function startGame() {
  const app = new pixi.Application();
  await app.init({ width: 64, height: 64, preference: 'webgl', background: 'white', autoStart: false });
  const square = app.stage.addChild(
    new pixi.Sprite({ texture: pixi.Texture.WHITE, tint: 'red', width: 64, height: 64 }),
  );
  square.filters = [new pixi.AlphaFilter({ alpha: 1 })];
  document.body.append(app.canvas);
  app.render();
  return app;
}

const frames = async (count) => {
  for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
};

window.host = { createStage, modelFromStrokes, mountEditor, EDITOR_TEXTS, editHero, pixi, heard, startGame, frames };
