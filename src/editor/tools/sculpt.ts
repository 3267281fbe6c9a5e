import { signal } from '@preact/signals';
import type { Vec2 } from '../../../components/values/space.ts';
import type { SculptBrush } from '../../modeling/morphs/brushes.ts';
import type { Sculpting } from '../../modeling/morphs/sculpt.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import { editingOf, type Puppet } from '../../stage/puppet.ts';
import { applyStroke, beginStroke, sizeShown } from '../../stage/shapes/sculpting.ts';
import type { Gesture } from '../../stage/stage.ts';
import { INK } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import { freeName } from '../shapes/keying.ts';
import { createShapeChoice } from '../shapes/shape-choice.ts';
import { pickSkin } from './skin.ts';
import type { PointerInput, Tool } from './tool.ts';

/** The brush's radius as a share of the creature's diagonal, so that it suits a face at any zoom. */
export const BRUSH_SIZE = { least: 0.015, usual: 0.05, most: 0.25 };
/** A click puffs by this strength, and a press goes on by so much a second. */
const PUFF = { click: 0.25, perSecond: 0.9, longestFrame: 0.1 };
/** A new shape is named after what its first brush is mostly for. */
const NAMES: Record<SculptBrush, string[]> = {
  push: ['smile', 'shape'],
  puff: ['puff'],
  shrink: ['shrink'],
  shut: ['blink'],
};

interface Stroke {
  readonly puppet: Puppet;
  readonly name: string;
  readonly sculpting: Sculpting;
  readonly gesture: Gesture;
  at: Vec2;
  laid: Vec2;
  changed: boolean;
}

/** The brush keeps to the skin where it came down, so the puppet may go on moving under it. */
export function createSculptTool(context: Context, inHand: () => boolean) {
  const { stage, viewport } = context;
  const [brush, size] = [signal<SculptBrush>('push'), signal(BRUSH_SIZE.usual)];
  const choice = createShapeChoice(context);
  let stroke: Stroke | undefined;
  const swells = () => brush.value === 'puff' || brush.value === 'shrink';

  const radiusOn = (puppet: Puppet) => size.value * sizeShown(editingOf(puppet));

  function lay(strength: number): void {
    if (!stroke || !stage.puppets.includes(stroke.puppet)) return;
    stroke.laid = stroke.at;
    if (!applyStroke(editingOf(stroke.puppet), stroke.sculpting.to(stroke.at, strength)) || stroke.changed) return;
    stroke.changed = true;
    choice.choose(stroke.name);
    choice.show(1);
  }

  function begin(puppet: Puppet, at: Vec2): Stroke | undefined {
    const [editing, taken] = [editingOf(puppet), puppet.morphs().map(({ name }) => name)];
    // On another creature the shape in hand goes on under the same name.
    const inUse = choice.morph.value?.name;
    const name = inUse ?? freeName(NAMES[brush.value], taken);
    const sculpting = beginStroke(editing, name, at, brush.value, radiusOn(puppet));
    if (sculpting) context.select(puppet);
    return sculpting && { puppet, name, sculpting, gesture: stage.beginGesture(), at, laid: at, changed: false };
  }

  const tool: Tool = {
    down({ at }: PointerInput) {
      // The brush works in the picture's plane, as the pen does.
      viewport.tilt.value = 0;
      const puppet = pickSkin(context, at)?.puppet ?? context.selected.value;
      try {
        stroke = puppet && begin(puppet, at);
      } catch (error) {
        return context.report(error);
      }
      if (!stroke) context.say('Press on a creature to sculpt it.');
      else if (brush.value !== 'push') lay(swells() ? PUFF.click : 1);
    },
    move({ at }) {
      if (stroke) stroke.at = at;
    },
    step(seconds) {
      if (stroke && swells()) lay(PUFF.perSecond * Math.min(seconds, PUFF.longestFrame));
      else if (stroke && brush.value === 'push' && gap(stroke.at, stroke.laid) > 0) lay(1);
      choice.step(inHand());
    },
    up({ at }) {
      if (!stroke) return;
      stroke.at = at;
      if (brush.value === 'push') lay(1);
      stroke.gesture.commit();
      stroke = undefined;
    },
    cancel() {
      stroke?.gesture.cancel();
      stroke = undefined;
    },
    marks: (hover) => ({
      cursor: 'crosshair',
      draw(pen) {
        const puppet = context.selected.value;
        if (!hover || !puppet) return;
        pen.beginPath();
        pen.arc(...hover.screen, radiusOn(puppet) * viewport.zoom.value, 0, 2 * Math.PI);
        for (const [width, colour] of [
          [3.5, '#fffdf6cc'],
          [1.5, INK],
        ] as const) {
          Object.assign(pen, { lineWidth: width, strokeStyle: colour });
          pen.stroke();
        }
      },
    }),
  };
  return { ...tool, brush, size, choice };
}
