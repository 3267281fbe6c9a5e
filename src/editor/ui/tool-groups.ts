import { Hand, Move, Pencil } from 'lucide-preact';
import { BONE_GROUP } from './bone-group.tsx';
import { alone, type ToolFace, type ToolGroup } from './tool-group.ts';

export const TOOL_GROUPS: readonly ToolGroup[] = [
  alone({
    name: 'draw',
    label: 'Draw',
    icon: Pencil,
    key: 'D',
    hint: 'Draw more on it, turn on the camera, or drop a BVH motion here.',
  }),
  alone({
    name: 'perform',
    label: 'Perform',
    icon: Hand,
    key: 'P',
    hint: 'Grab an arm, a leg or the belly, and wiggle it.',
  }),
  BONE_GROUP,
];

/** Its button is with those of the view. */
export const PAN: ToolFace = {
  name: 'pan',
  label: 'Pan',
  icon: Move,
  key: 'H',
  hint: 'Drag to slide the paper. Pinch or Ctrl+scroll to zoom.',
};

export const TOOL_FACES: readonly ToolFace[] = [...TOOL_GROUPS.flatMap(({ tools }) => tools), PAN];
