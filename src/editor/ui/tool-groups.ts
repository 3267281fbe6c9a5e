import type { ToolName } from '../editor.ts';
import { ANIMATE_GROUP } from './animate-group.tsx';
import { BONE_GROUP } from './bone-group.tsx';
import { faceOf } from './modeling-faces.ts';
import { MOTION_GROUP } from './motion-group.tsx';
import { MoveOptions } from './move-options.tsx';
import { PAINT_GROUP } from './paint-group.tsx';
import { PerformOptions } from './perform-options.tsx';
import { alone, type ToolFace, type ToolGroup } from './tool-group.ts';
import { PAN, PICK, TOOLBAR } from './toolbar-faces.ts';

const TOOL_GROUPS: readonly ToolGroup[] = [
  alone(TOOLBAR.draw.first),
  PAINT_GROUP,
  MOTION_GROUP,
  alone(TOOLBAR.perform.first, PerformOptions),
  alone(TOOLBAR.cut.first),
  alone(TOOLBAR.move.first, MoveOptions),
  { label: TOOLBAR.grow.label, tools: [TOOLBAR.grow.first, faceOf('redraw')] },
  BONE_GROUP,
  ANIMATE_GROUP,
];

export const groupOf = (tool: ToolName): ToolGroup | undefined =>
  TOOL_GROUPS.find(({ tools }) => tools.some(({ name }) => name === tool));

export const TOOL_FACES: readonly ToolFace[] = [...TOOL_GROUPS.flatMap(({ tools }) => tools), PAN, PICK];
