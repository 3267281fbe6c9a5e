import type { Eye } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { addEye, eyeAt } from '../../modeling/paint/add-eye.ts';
import type { Spot } from '../../modeling/paint/surface.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import { applyPaint, shapeShown, sizeOfPuppet } from '../../stage/paint-edits.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { editingOf } from '../../stage/puppet.ts';
import type { Gesture } from '../../stage/stage.ts';
import type { Context } from '../context.ts';
import { pickSkin } from './skin.ts';
import type { Tool } from './tool.ts';

/** In pixels: a press that strays less than this is a click. */
const DRAG = { pointer: 6, finger: 12 };
/** In pixels: a smaller eye is a speck. */
const LEAST_RADIUS = 5;
/** As a share of the puppet's diagonal: a larger eye hides the whole creature. */
const MOST_RADIUS = 0.2;

/** A click adds an eye, and a drag from there sizes it. */
export function createEyesTool(context: Context): Tool {
  const { stage, viewport } = context;
  let drag: { puppet: Puppet; spot: Spot; eye: Eye; from: Vec2; sizing: boolean; gesture: Gesture } | undefined;

  function cancel(): void {
    drag?.gesture.cancel();
    drag = undefined;
  }

  function place(puppet: Puppet, { part }: Spot, eye: Eye): void {
    const editing = editingOf(puppet);
    try {
      applyPaint(editing, addEye(shapeShown(editing), part, eye));
    } catch (error) {
      cancel();
      context.report(error);
    }
  }

  return {
    down({ at, screen }) {
      const hit = pickSkin(context, at);
      if (!hit) return context.say(context.texts.eyesMissed);
      const { puppet, spot } = hit;
      context.select(puppet);
      const editing = editingOf(puppet);
      const eye = eyeAt(shapeShown(editing), spot, sizeOfPuppet(editing));
      drag = { puppet, spot, eye, from: screen, sizing: false, gesture: stage.beginGesture() };
      place(puppet, spot, eye);
    },
    move({ screen, touch }) {
      if (!drag || !stage.puppets.includes(drag.puppet)) return;
      const { puppet, spot, eye, from } = drag;
      const pixels = gap(screen, from);
      drag.sizing ||= pixels > (touch ? DRAG.finger : DRAG.pointer);
      if (!drag.sizing) return;
      const most = MOST_RADIUS * sizeOfPuppet(editingOf(puppet));
      const radius = Math.min(most, Math.max(LEAST_RADIUS, pixels) / viewport.zoom.value);
      place(puppet, spot, { ...eye, radius: radius * spot.scale });
    },
    up() {
      drag?.gesture.commit();
      drag = undefined;
    },
    cancel,
    marks: () => ({ cursor: 'crosshair' }),
  };
}
