// Whether the visitor is still there.
import type { Keeper } from '../keep/keeper-api.ts';
import type { People } from '../people/people-api.ts';
import type { Scene } from './visit-api.ts';

/** With nobody in view and no touch, they have walked away. The paper that they hold up may hide them for longer. */
const GONE_SECONDS = { usual: 4, paper: 20 };
/** Somebody who touched the screen this lately is still looking at it. */
const LOOKING_SECONDS = 10;
/** The camera sees an arm that reaches for the screen as one that points, so it doesn't count for this long. */
const REACHING_SECONDS = 5;

export function createAttendance(people: People, keeper: Keeper) {
  let [unseen, untouched] = [0, Infinity];
  return {
    touched() {
      untouched = 0;
    },
    forget() {
      [unseen, untouched] = [0, Infinity];
    },
    attended: () => people.present.length > 0 || untouched < LOOKING_SECONDS,
    reaches: () => untouched < REACHING_SECONDS,
    step(seconds: number) {
      unseen = people.present.length > 0 ? 0 : unseen + seconds;
      untouched += seconds;
    },
    /** Whoever touches stands too near for the camera, so they get the operator's idle time. */
    isOver(scene: Scene): boolean {
      if (scene === 'join') return false;
      if (untouched === Infinity) return unseen > GONE_SECONDS[scene === 'paper' ? 'paper' : 'usual'];
      return scene !== 'record' && Math.min(unseen, untouched) > keeper.settings.value.idleSeconds;
    },
  };
}
