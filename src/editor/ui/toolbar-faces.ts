// The buttons of the first screen. They show before the tools behind them have loaded.
import {
  Bone,
  Clapperboard,
  Focus,
  Hand,
  LayoutGrid,
  type LucideIcon,
  Move,
  Palette,
  PersonStanding,
  Rabbit,
  Sprout,
} from 'lucide-preact';
import { faceOf } from './modeling-faces.ts';
import type { ToolFace } from './tool-group.ts';

/** A button takes its `first` tool in hand. */
const button = (first: ToolFace, label = first.label, icon: LucideIcon = first.icon) => ({ first, label, icon });

export const TOOLBAR = {
  draw: button({
    ...faceOf('draw'),
    hint: 'Draw more on it, or a friend. Then try Motion, Cut or the Camera.',
  }),
  paint: button({ ...faceOf('paint'), label: 'Fill' }, 'Paint', Palette),
  motion: button(
    { name: 'starters', label: 'Gallery', icon: LayoutGrid, key: 'A', hint: 'Choose a motion for your creature.' },
    'Motion',
    Rabbit,
  ),
  perform: button({
    name: 'perform',
    label: 'Perform',
    icon: Hand,
    key: 'P',
    hint: 'Grab an arm, a leg or the belly, and wiggle it.',
  }),
  cut: button(faceOf('cut')),
  move: button(faceOf('move')),
  grow: button(faceOf('grow'), 'Grow', Sprout),
  bones: button(faceOf('bend'), 'Bones', Bone),
  animate: button(
    {
      name: 'pose',
      label: 'Pose',
      icon: PersonStanding,
      key: 'Q',
      hint: 'Choose a moment on the timeline, then drag a green dot or a bone.',
    },
    'Animate',
    Clapperboard,
  ),
};

/** Its button is with those of the view. */
export const PAN: ToolFace = {
  name: 'pan',
  label: 'Pan',
  icon: Move,
  key: 'H',
  hint: 'Drag to slide the paper. Pinch or Ctrl+scroll to zoom.',
};

/** Its button is beside the camera's. */
export const PICK: ToolFace = {
  name: 'pick',
  label: 'Pick',
  icon: Focus,
  key: 'S',
  hint: 'Stand like one part of the creature, and perform just that.',
};
