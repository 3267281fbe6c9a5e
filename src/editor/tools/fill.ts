import { type Signal, signal } from '@preact/signals';
import { fillRegion, fillWhole } from '../../modeling/paint/fill.ts';
import { CRAYONS } from '../../sketch/crayons.ts';
import { applyPaint, shapeShown } from '../../stage/paint-edits.ts';
import { editingOf } from '../../stage/puppet.ts';
import type { Gesture } from '../../stage/stage.ts';
import { cssColour } from '../../wording.ts';
import { knob } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import { pickSkin } from './skin.ts';
import type { Tool } from './tool.ts';

export interface Swatch {
  readonly name: string;
  readonly colour: number;
}

const CRAYON_NAMES = ['Apricot', 'Coral', 'Butter', 'Pea', 'Mint', 'Sky', 'Lilac', 'Rose'];

/** Ink still reads on the strong ones. Red is first in hand, since it shows on every new creature. */
export const SWATCHES: readonly Swatch[] = [
  { name: 'Red', colour: 0xe8503f },
  { name: 'Yellow', colour: 0xffc61a },
  { name: 'Green', colour: 0x4cae5c },
  { name: 'Blue', colour: 0x4a8be0 },
  { name: 'Purple', colour: 0x9a68d1 },
  { name: 'Brown', colour: 0xa9744c },
  { name: 'Grey', colour: 0x8d8896 },
  { name: 'White', colour: 0xfffdf7 },
  ...CRAYONS.map((colour, i) => ({ name: CRAYON_NAMES[i], colour })),
];

/** The colour in hand rides beside the cursor, in pixels. */
const BLOB = { offset: 15, radius: 8 };

export interface FillTool extends Tool {
  readonly colour: Signal<number>;
  /** Whether a click colours the whole creature. */
  readonly whole: Signal<boolean>;
}

/** The colour lands at the press, where the creature was seen, and is kept at the release. */
export function createFillTool(context: Context): FillTool {
  const [colour, whole] = [signal(SWATCHES[0].colour), signal(false)];
  let gesture: Gesture | undefined;
  return {
    colour,
    whole,
    down({ at }) {
      const hit = pickSkin(context, at);
      if (!hit) return context.say(context.texts.paintMissed);
      context.select(hit.puppet);
      const editing = editingOf(hit.puppet);
      const shape = shapeShown(editing);
      const filled = whole.value ? fillWhole(shape, colour.value) : fillRegion(shape, hit.spot, colour.value);
      gesture = context.stage.beginGesture();
      if (!applyPaint(editing, filled)) context.say(context.texts.paintSame);
    },
    move() {},
    up() {
      gesture?.commit();
      gesture = undefined;
    },
    cancel() {
      gesture?.cancel();
      gesture = undefined;
    },
    marks(hover) {
      if (!hover || hover.touch) return { cursor: 'crosshair' };
      const [x, y] = hover.screen;
      return {
        cursor: 'crosshair',
        draw: (pen) => knob(pen, [x + BLOB.offset, y + BLOB.offset], BLOB.radius, cssColour(colour.value)),
      };
    },
  };
}
