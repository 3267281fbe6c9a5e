import { inkSurface } from '../../modeling/paint/ink.ts';
import type { Spot } from '../../modeling/paint/surface.ts';
import type { Context } from '../context.ts';
import { sentences } from '../texts.ts';
import { createBrush } from './brush.ts';
import type { Tool } from './tool.ts';

/** Draws on a creature's skin. Unlike the pen, it never changes the body. */
export const createInkTool = (context: Context): Tool =>
  createBrush(context, {
    start() {
      let tip: Spot | undefined;
      return (shape, surface, points, radii) => {
        const inked = inkSurface(shape, surface, points, radii, tip);
        tip = inked.tip;
        return inked.shape;
      };
    },
    missed: sentences(context.texts.inkMissed, context.texts.tryDraw),
    marks: () => ({ cursor: 'crosshair' }),
  });
