import type { Camera } from '../camera.ts';
import type { Context } from '../context.ts';
import { createGallery } from '../gallery.ts';
import type { Performers } from '../performers.ts';
import type { Takes } from '../takes.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Tuner } from '../tuner.ts';
import { createAttachTool } from './attach.ts';
import { createChooser } from './choose.ts';
import { createCopyMotionTool } from './copy-motion.ts';
import { createModelingTools } from './modeling-tools.ts';
import { createPaintsTool } from './paints.ts';
import { createPathTool } from './path.ts';
import type { Pens } from './pen.ts';
import { createPerformTool } from './perform.ts';
import { createPickTool } from './pick.ts';
import { createPinTool } from './pin.ts';
import { createPolishTool } from './polish.ts';
import { createPoseTool } from './pose.ts';
import { createSceneTool } from './scene.ts';
import { createSculptTool } from './sculpt.ts';

interface Helpers {
  readonly takes: Takes;
  readonly pens: Pens;
  readonly camera: Camera;
  readonly performers: Performers;
  readonly tuner: Tuner;
  readonly timeline: Timeline;
  /** Whether one of these tools is in hand. */
  inHand(...names: string[]): boolean;
}

export const createTools = (
  context: Context,
  { takes, pens, camera, performers, tuner, timeline, inHand }: Helpers,
) => ({
  ...createModelingTools(context, pens, takes.stopOn),
  perform: createPerformTool(context, takes),
  starters: createGallery(context, takes),
  pick: createPickTool(context, camera, performers, takes),
  copyMotion: createCopyMotionTool(context, tuner),
  keys: createChooser(context),
  sound: createChooser(context),
  bounce: createChooser(context),
  sculpt: createSculptTool(context, () => inHand('sculpt', 'pan')),
  paints: createPaintsTool(context, () => inHand('paints', 'fill', 'ink', 'eraser', 'eyes', 'pan')),
  path: createPathTool(context, timeline),
  scene: createSceneTool(context, timeline),
  pose: createPoseTool(context),
  polish: createPolishTool(context, timeline, () => inHand('polish', 'pan')),
  pin: createPinTool(context),
  attach: createAttachTool(context),
});

export type ToolName = keyof ReturnType<typeof createTools>;
