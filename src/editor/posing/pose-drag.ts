import type { PuppetState } from '../../../components/values/puppet-state.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import { commitCarrier } from '../../stage/attach/keep-riders.ts';
import { asOneStep } from '../../stage/core.ts';
import { editingOf, stateOf } from '../../stage/puppet.ts';
import type { Gesture } from '../../stage/stage.ts';
import type { Context } from '../context.ts';
import type { Grip } from '../tools/bone-drag.ts';
import type { PointerInput } from '../tools/tool.ts';

/** A press is a drag once it has gone this many pixels, so that a shaky click sets no key. */
const SLOP_PIXELS = 3;

/** Each step of the drag starts over from the puppet as it was taken, keys and all, so the way there leaves no trace. */
export function createPoseDrag<Held extends Required<Grip>>(context: Context) {
  let drag: { held: Held; gesture: Gesture; first: PuppetState; last: PuppetState; pressed?: Vec2 } | undefined;

  function end(how: keyof Gesture): void {
    const ended = drag;
    drag = undefined;
    ended?.gesture[how]();
  }

  /** A script may take the puppet away or edit it in mid drag. The drag ends there, and doesn't undo that. */
  function current() {
    if (drag && !(context.stage.puppets.includes(drag.held.puppet) && stateOf(drag.held.puppet) === drag.last))
      end('commit');
    return drag;
  }

  return {
    held: () => current()?.held,
    start(held: Held, { screen }: PointerInput) {
      const first = stateOf(held.puppet);
      drag = { held, gesture: context.stage.beginGesture(), first, last: first, pressed: screen };
    },
    move({ at, screen }: PointerInput) {
      const now = current();
      if (!now) return;
      const { held, first, pressed } = now;
      if (pressed && gap(screen, pressed) < SLOP_PIXELS) return;
      now.pressed = undefined;
      const { core, id } = editingOf(held.puppet);
      try {
        asOneStep(core, () => {
          if (stateOf(held.puppet) !== first) commitCarrier(core, id, first);
          held.follow(at);
        });
        now.last = stateOf(held.puppet);
      } catch (error) {
        end('cancel');
        context.report(error);
      }
    },
    up: () => end('commit'),
    cancel: () => current() && end('cancel'),
  };
}
