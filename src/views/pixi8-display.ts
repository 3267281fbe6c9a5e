import { Container } from 'pixi.js';
import type { Display } from '../player/display.ts';
import { PuppetsView } from './puppets-view.ts';

/** What a player needs of PixiJS 8. */
export const pixi8Display: Display<Container> = {
  container: () => new Container(),
  puppets(world, { shadow }) {
    const view = new PuppetsView(world);
    view.shadows.visible = shadow;
    return view;
  },
  onDraw(node, listener) {
    node.onRender = listener;
  },
};
