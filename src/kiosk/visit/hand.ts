// A hand in the air has one gesture: holding still. That presses a button, and elsewhere puts a finger down or lifts it.
import { signal } from '@preact/signals';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import type { People, Person } from '../people/people-api.ts';
import type { Act } from './act.ts';
import { inBox, within } from './layout.ts';
import type { Button, ButtonName, Cursor } from './visit-api.ts';

/** No pointer of a browser has this id. */
export const HAND = -2;
/** A button takes longer than any pause of a dance. A wrong crayon does no harm. */
const HOLD_SECONDS = { button: 1.2, crayon: 0.5, down: 0.7 };
/** A child's outstretched hand wanders this far while it is meant to be still. */
const STILL_WITHIN = { button: 75, elsewhere: 42 };
/** Above this they are dancing, wherever their hand happens to be. */
const DANCING = 0.6;
/** A button is hit this far beyond its edge. */
const BESIDE = 18;
/** Nobody is seen to hold still through a stall. */
const LONGEST_STEP = 0.25;

export function createHand(people: People, press: (name: ButtonName) => void) {
  const cursor = signal<Cursor | undefined>(undefined);
  let pointer: Person | undefined;
  let anchor: Vec2 | undefined;
  let still = 0;
  /** A hold does one thing. The hand must move before it can do another. */
  let spent = false;
  let downIn: Act | undefined;

  function lift(): void {
    downIn?.touch?.up(HAND);
    downIn = undefined;
  }

  function lose(): void {
    if (downIn?.hand?.lost) downIn.hand.lost(HAND);
    lift();
    anchor = undefined;
    cursor.value = undefined;
  }

  /** A button that comes up under a resting hand is not pressed by it. */
  function spend(): void {
    spent = true;
    still = 0;
  }

  function secondsToHold({ hand }: Act, at: Vec2, over: Button | undefined): number {
    if (over) return HOLD_SECONDS[over.crayon === undefined ? 'button' : 'crayon'];
    if (downIn) return hand?.liftSeconds() ?? 0;
    return hand && gap(at, within(hand.area(), at)) === 0 ? HOLD_SECONDS.down : Infinity;
  }

  function step(seconds: number, act: Act, buttons: readonly Button[], screen: Box): void {
    if (!pointer?.hand || !people.present.includes(pointer)) {
      lose();
      pointer = people.present.find(({ hand }) => hand);
    }
    if (!pointer?.hand) {
      lose();
      return;
    }
    const at = inBox(screen, pointer.hand.x, pointer.hand.y);
    const near = buttons.find((button) => gap(button.at, at) < button.radius + BESIDE);
    // A line that runs over a button goes on.
    const over = downIn ? undefined : near;
    const moved = !anchor || gap(anchor, at) > STILL_WITHIN[over ? 'button' : 'elsewhere'];
    if (moved) [anchor, still, spent] = [at, 0, false];
    else if (over?.name !== cursor.value?.over || (over && pointer.energy > DANCING)) still = 0;
    else if (!spent) still += Math.min(seconds, LONGEST_STEP);

    downIn?.touch?.move(HAND, at);
    const needed = secondsToHold(act, at, over);
    if (still >= needed || (!over && !downIn && needed < Infinity && act.hand?.wantsDown?.())) {
      anchor = at;
      spend();
      if (over) press(over.name);
      else if (downIn) {
        lift();
        spent = !near;
      } else {
        downIn = act;
        act.touch?.down(HAND, at);
      }
    }
    cursor.value = { at, held: still / needed, down: downIn !== undefined, over: over?.name };
  }

  return {
    cursor,
    step,
    lose,
    /** The scene has changed, and has let go of whatever the hand held. */
    forget() {
      downIn = undefined;
      spend();
    },
  };
}
