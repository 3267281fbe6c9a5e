import { erase } from '../../modeling/paint/erase.ts';
import { knob } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import { sentences } from '../texts.ts';
import { createBrush } from './brush.ts';
import type { PointerInput, Tool } from './tool.ts';

/** In pixels, so zooming in gives a finer eraser. A finger would hide a small one. */
const RADIUS = { pointer: 11, finger: 18 };

const radiusFor = ({ touch }: PointerInput) => (touch ? RADIUS.finger : RADIUS.pointer);

export const createEraserTool = (context: Context): Tool =>
  createBrush(context, {
    start(pointer) {
      const radius = radiusFor(pointer) / context.viewport.zoom.value;
      return (shape, surface, points) => erase(shape, surface, points, radius);
    },
    missed: sentences(context.texts.eraseMissed, context.texts.tryPaint),
    marks: (hover) =>
      hover
        ? { cursor: 'none', draw: (pen) => knob(pen, hover.screen, radiusFor(hover), '#ffffff99') }
        : { cursor: 'default' },
  });
