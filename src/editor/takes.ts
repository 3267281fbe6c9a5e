import { signal } from '@preact/signals';
import { LONGEST_TAKE_SECONDS, type Performance } from '../stage/performance.ts';
import type { Context } from './context.ts';

/** Time to step back from the computer. */
const COUNT_IN_SECONDS = 3;

export type TakeState =
  | { readonly phase: 'off' }
  /** The pointer's take begins with its first grab. */
  | { readonly phase: 'armed' }
  | { readonly phase: 'counting'; readonly count: number }
  /** `seconds` is in tenths, and `limit` is where a take ends by itself. */
  | { readonly phase: 'recording'; readonly seconds: number; readonly limit: number };

interface Take {
  readonly performance: Performance;
  readonly limit: number;
  /** Whether anything is going on. The rest that follows the last move is cut off. */
  readonly busy: () => boolean;
  readonly onKept?: () => void;
  countIn: number;
  lastBusy: number;
}

/** Recording, from the press of the button to the looping track. */
export function createTakes(context: Context, beforeKeeping: () => void) {
  const state = signal<TakeState>({ phase: 'off' });
  let take: Take | undefined;
  let count = 0;

  const end = (): Take | undefined => {
    const ended = take;
    take = undefined;
    state.value = { phase: 'off' };
    return ended?.performance.recordedSeconds === undefined ? undefined : ended;
  };

  function stop(): void {
    const ended = end();
    if (!ended) return;
    beforeKeeping();
    if (!ended.performance.active) return;
    const track = ended.performance.keep({ name: `take ${count + 1}`, seconds: ended.lastBusy });
    if (!track) {
      context.say('Nobody was in view, so nothing was recorded.', 'problem');
      return;
    }
    count++;
    ended.onKept?.();
    context.say('Your take is looping. Bend a limb or add a joint, and it will go on playing.');
  }

  return {
    state,
    byPointer: () => state.value.phase === 'armed' || (take !== undefined && !take.onKept),
    arm() {
      state.value = { phase: 'armed' };
    },
    beginIfArmed(performance: Performance, busy: () => boolean) {
      if (state.value.phase !== 'armed') return;
      take = { performance, busy, limit: LONGEST_TAKE_SECONDS, countIn: 0, lastBusy: 0 };
      performance.record();
      state.value = { phase: 'recording', seconds: 0, limit: take.limit };
    },
    /** For a performer who is away from the keyboard: a count-in, and an end that comes by itself. */
    countIn(performance: Performance, limit: number, onKept: () => void) {
      take = { performance, busy: () => true, limit, onKept, countIn: COUNT_IN_SECONDS, lastBusy: 0 };
      state.value = { phase: 'counting', count: COUNT_IN_SECONDS };
    },
    /** Keeps what has been recorded. */
    stop,
    /** Drops it. */
    cancel() {
      end()?.performance.keep({ seconds: 0 });
    },
    step(seconds: number) {
      if (state.value.phase === 'armed' && !context.selected.value) end();
      if (!take) return;
      if (!take.performance.active) {
        end();
        if (!context.notice.value) context.say('The take was called off, since its creature changed.');
        return;
      }
      const shown = state.value;
      if (take.countIn > 0) {
        take.countIn -= seconds;
        if (take.countIn <= 0) take.performance.record();
        else if (shown.phase !== 'counting' || shown.count !== Math.ceil(take.countIn))
          state.value = { phase: 'counting', count: Math.ceil(take.countIn) };
      }
      const recorded = take.performance.recordedSeconds;
      if (recorded === undefined) return;
      if (take.busy()) take.lastBusy = recorded;
      const tenths = Math.floor(10 * recorded) / 10;
      if (recorded >= take.limit) stop();
      else if (shown.phase !== 'recording' || shown.seconds !== tenths)
        state.value = { phase: 'recording', seconds: tenths, limit: take.limit };
    },
  };
}

export type Takes = ReturnType<typeof createTakes>;
