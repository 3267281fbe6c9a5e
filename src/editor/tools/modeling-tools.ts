import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { createBoneTools } from './bone-tools.ts';
import { createKnife } from './knife.ts';
import { createMoveTool } from './move.ts';
import { createPaintTools } from './paint-tools.ts';
import { createPanTool } from './pan.ts';
import type { Pens } from './pen.ts';

/** The tools that make and remodel a creature, which the studio and the mini-editor share. */
export const createModelingTools = (context: Context, pens: Pens, beforeMerging?: (piece: Puppet) => void) => ({
  ...pens.tools,
  cut: createKnife(context),
  move: createMoveTool(context, beforeMerging),
  pan: createPanTool(context.viewport),
  ...createPaintTools(context),
  ...createBoneTools(context),
});
