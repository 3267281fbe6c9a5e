import { signal } from '@preact/signals';
import type { Stage } from '../stage/stage.ts';
import { createContext } from './context.ts';
import { createHand } from './hand.ts';
import { createPanTool } from './tools/pan.ts';
import { createPens } from './tools/pen.ts';
import type { ToolName } from './tools/tools.ts';

/** As much of an editor as a first stroke needs. The rest can be built on it at any time, also in mid-stroke. */
export function createBasics(stage: Stage) {
  const context = createContext(stage);
  const pens = createPens(context);
  const tool = signal<ToolName>('draw');
  const hand = createHand(context, { ...pens.tools, pan: createPanTool(context.viewport) }, tool);
  return { context, pens, tool, hand };
}

export type Basics = ReturnType<typeof createBasics>;
