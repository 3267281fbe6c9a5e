import type { Vec2 } from '../../../components/values/space.ts';
import { AniMeshError } from '../../errors.ts';
import type { Shape } from '../../modeling/shape.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import { editFrom } from '../../stage/edit-from.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import type { Gesture } from '../../stage/stage.ts';
import type { Context } from '../context.ts';
import type { PointerInput } from './tool.ts';

/** A press is a drag once it has gone this many pixels, so that a shaky click edits nothing. */
const SLOP_PIXELS = 3;

/** What a drag has taken hold of, and the edit that it makes of the first shape with the pointer at a point. */
export interface Grip {
  readonly puppet: Puppet;
  /** Without it the press is a click, wherever the pointer goes. */
  follow?(at: Vec2): void;
}

/** The state machine of the tools that drag a skeleton: idle, pressed, or dragging. A drag is one undo step. */
export function createBoneDrag<Held extends Grip>(context: Context) {
  let drag: { held: Held; gesture: Gesture; first: Shape; last: Shape; pressed: Vec2 | undefined } | undefined;

  /** A script may take the puppet away or edit it in mid drag. The drag ends there, and doesn't undo that. */
  function current() {
    if (
      drag &&
      !(context.stage.puppets.includes(drag.held.puppet) && stateOf(drag.held.puppet).model === drag.last.model)
    )
      end('commit');
    return drag;
  }

  function end(how: keyof Gesture): void {
    const ended = drag;
    drag = undefined;
    ended?.gesture[how]();
  }

  return {
    held: () => current()?.held,
    /** `atOnce` is an edit that the press itself makes, in the same step. */
    start(held: Held, { screen }: PointerInput, atOnce?: () => void) {
      context.select(held.puppet);
      const gesture = context.stage.beginGesture();
      atOnce?.();
      const first = stateOf(held.puppet);
      drag = { held, gesture, first, last: first, pressed: screen };
    },
    move({ at, screen }: PointerInput) {
      const now = current();
      if (!now?.held.follow) return;
      const { held, first, pressed } = now;
      if (pressed && gap(screen, pressed) < SLOP_PIXELS) return;
      now.pressed = undefined;
      try {
        editFrom(held.puppet, first, () => held.follow?.(at));
      } catch (error) {
        // A drag may pass over a place that won't do, and the puppet waits for the next.
        if (!(error instanceof AniMeshError && error.code === 'impossible')) context.report(error);
      }
      now.last = stateOf(held.puppet);
    },
    up: () => end('commit'),
    cancel: () => current() && end('cancel'),
  };
}
