import {
  Brush,
  CircleDot,
  Eraser,
  Eye,
  LocateFixed,
  type LucideIcon,
  MousePointer2,
  MoveHorizontal,
  PaintBucket,
  Pencil,
  PencilLine,
  Scissors,
  Spline,
  Sprout,
  UnfoldVertical,
} from 'lucide-preact';
import { type EditorTexts, TEXTS } from '../texts.ts';

/** By the name that a host picks it by: the tool's name in the editor, its icon and its key. */
export const MODELING_TOOLS = {
  draw: ['draw', Pencil, 'D'],
  paint: ['fill', PaintBucket, 'F'],
  ink: ['ink', Brush, 'K'],
  eyes: ['eyes', Eye, 'Y'],
  erase: ['eraser', Eraser, 'E'],
  cut: ['cut', Scissors, 'X'],
  move: ['move', MousePointer2, 'M'],
  grow: ['grow', Sprout, 'G'],
  redraw: ['redraw', PencilLine, 'W'],
  bend: ['bend', Spline, 'B'],
  joints: ['joints', CircleDot, 'J'],
  moveJoint: ['moveJoint', LocateFixed, 'N'],
  lengthen: ['lengthen', MoveHorizontal, 'L'],
  thicken: ['thicken', UnfoldVertical, 'T'],
} as const satisfies Record<string, readonly [string, LucideIcon, string]>;

export type ModelingTool = keyof typeof MODELING_TOOLS;

export function faceOf(tool: ModelingTool, texts: EditorTexts = TEXTS) {
  const [name, icon, key] = MODELING_TOOLS[tool];
  return { name, icon, key, label: texts[tool], hint: texts[`${tool}Hint`] };
}
