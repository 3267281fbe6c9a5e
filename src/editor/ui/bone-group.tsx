import { Bone, CircleDot, Spline } from 'lucide-preact';
import type { ToolGroup } from './tool-group.ts';

export const BONE_GROUP: ToolGroup = {
  label: 'Bones',
  icon: Bone,
  tools: [
    { name: 'bend', label: 'Bend', icon: Spline, key: 'B', hint: 'Drag a bone to bend it. The motion goes on.' },
    {
      name: 'joints',
      label: 'Joints',
      icon: CircleDot,
      key: 'J',
      hint: 'Click a bone to add a joint, or a joint to remove it.',
    },
  ],
};
