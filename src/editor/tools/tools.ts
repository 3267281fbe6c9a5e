import type { Context } from '../context.ts';
import type { Takes } from '../takes.ts';
import { createBoneTools } from './bone-tools.ts';
import { createKnife } from './knife.ts';
import { createMoveTool } from './move.ts';
import { createPaintTools } from './paint-tools.ts';
import { createPanTool } from './pan.ts';
import type { Pens } from './pen.ts';
import { createPerformTool } from './perform.ts';

export const createTools = (context: Context, takes: Takes, pens: Pens) => ({
  ...pens.tools,
  cut: createKnife(context),
  move: createMoveTool(context),
  perform: createPerformTool(context, takes),
  pan: createPanTool(context.viewport),
  ...createPaintTools(context),
  ...createBoneTools(context),
});
