import { Container } from '@pixi/display';
import { beforeDrawing } from '../../systems/render/pixi7/before-drawing.ts';
import type { Display } from '../player/display.ts';
import { StageView } from './pixi7-stage-view.ts';

/** What a player needs of PixiJS 7. */
export const pixi7Display: Display<Container> = {
  container: () => new Container(),
  puppets(world, { shadow }) {
    const view = new StageView({ world });
    view.shadows.visible = shadow;
    return view;
  },
  onDraw: beforeDrawing,
};
