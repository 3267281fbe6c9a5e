import type { Context } from '../context.ts';
import type { Takes } from '../takes.ts';
import { createBoneTools } from './bone-tools.ts';
import { createPanTool } from './pan.ts';
import { createPen } from './pen.ts';
import { createPerformTool } from './perform.ts';

export const createTools = (context: Context, takes: Takes) => ({
  draw: createPen(context),
  perform: createPerformTool(context, takes),
  pan: createPanTool(context.viewport),
  ...createBoneTools(context),
});
