import type { Context } from '../context.ts';
import { createEraserTool } from './eraser.ts';
import { createEyesTool } from './eyes.ts';
import { createFillTool } from './fill.ts';
import { createInkTool } from './ink.ts';

/** The tools that change a creature's paint, and leave its body and its motion be. */
export const createPaintTools = (context: Context) => ({
  fill: createFillTool(context),
  ink: createInkTool(context),
  eraser: createEraserTool(context),
  eyes: createEyesTool(context),
});
