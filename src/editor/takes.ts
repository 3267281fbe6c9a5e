import { signal } from '@preact/signals';
import { TICK_SECONDS } from '../../components/world.ts';
import { asOneStep } from '../stage/core.ts';
import type { Step } from '../stage/history.ts';
import { type LivePerformance, LONGEST_TAKE_SECONDS } from '../stage/performance.ts';
import type { Puppet } from '../stage/puppet.ts';
import { coreOf } from '../stage/stage.ts';
import type { Context } from './context.ts';
import { inStep, loopsOf } from './first-loop.ts';

/** Time to step back from the computer, or to try the picked limbs out. */
const COUNT_IN_SECONDS = 3;
/** Anything shorter is a slip of the finger, and would only mute a good take. */
const SHORTEST_SECONDS = 0.4;

export type TakeState =
  | { readonly phase: 'off' }
  /** The pointer's take begins with its first grab. */
  | { readonly phase: 'armed' }
  | { readonly phase: 'counting'; readonly count: number }
  /** `seconds` is in tenths, and `limit` is where a take ends by itself. */
  | { readonly phase: 'recording'; readonly seconds: number; readonly limit: number };

/** A take for performers who are away from the keyboard: a count-in, and an end that comes by itself. */
export interface CountedTake {
  readonly puppets: readonly Puppet[];
  readonly seconds: number;
  /** Called as the count ends. One for each performer. */
  begin(): readonly LivePerformance[];
  onEnd(kept: boolean): void;
}

interface Take {
  performances: readonly LivePerformance[];
  readonly limit: number;
  readonly puppets: readonly Puppet[];
  /** Whether anything is going on. The rest that follows the last move is cut off. */
  readonly busy: () => boolean;
  readonly counted?: CountedTake;
  countIn: number;
  lastBusy: number;
}

const isRecording = ({ recordedSeconds }: LivePerformance) => recordedSeconds !== undefined;

/** Recording, from the press of the button to the looping track. */
export function createTakes(context: Context, beforeKeeping: () => void) {
  const { stage } = context;
  const state = signal<TakeState>({ phase: 'off' });
  /** The stage runs at half its pace during a take, which then plays twice as fast as it was performed. */
  const halfSpeed = signal(false);
  let take: Take | undefined;
  let count = 0;
  const lastStep = () => coreOf(stage).history.done.at(-1);
  let stepBefore: Step | undefined;

  function setOut(next: TakeState): void {
    stage.pace = halfSpeed.value ? 0.5 : 1;
    stepBefore = lastStep();
    state.value = next;
  }

  function end(keeps: boolean): void {
    const ended = take;
    if (state.value.phase === 'off') return;
    take = undefined;
    stage.pace = 1;
    state.value = { phase: 'off' };
    const kept = ended !== undefined && keeps && keep(ended);
    for (const performance of ended?.performances.filter(isRecording) ?? []) performance.keep({ seconds: 0 });
    ended?.counted?.onEnd(kept);
  }

  function keep({ performances, lastBusy, limit, puppets }: Take): boolean {
    if (!performances.some(isRecording)) return false;
    if (lastBusy < SHORTEST_SECONDS) {
      context.say('That was too short to keep.');
      return false;
    }
    beforeKeeping();
    const inStepWith = loopsOf(puppets.filter((puppet) => stage.puppets.includes(puppet)));
    // A slow frame runs past the limit, and that must not count as another round.
    const options = { name: `take ${count + 1}`, seconds: Math.min(lastBusy, limit + TICK_SECONDS), inStepWith };
    const rivals = asOneStep(coreOf(stage), () =>
      Math.max(0, ...performances.filter(isRecording).map((each) => each.keep(options)?.takes.length ?? 0)),
    );
    if (rivals === 0) context.say('Nobody moved in view, so nothing was recorded.', 'problem');
    else if (rivals > 1)
      context.say('Your take is looping. The earlier ones of this part are kept: choose under Motions.');
    else context.say('Your take is looping. Record another part over it, or cut and bend: it goes on playing.');
    count += Math.sign(rivals);
    return rivals > 0;
  }

  function countDown(counting: Take, seconds: number): void {
    counting.countIn -= seconds;
    const shown = state.value;
    if (counting.countIn <= 0) {
      counting.performances = counting.counted?.begin() ?? [];
      for (const performance of counting.performances) performance.record();
    } else if (shown.phase !== 'counting' || shown.count !== Math.ceil(counting.countIn))
      state.value = { phase: 'counting', count: Math.ceil(counting.countIn) };
  }

  return {
    state,
    halfSpeed,
    byPointer: () => state.value.phase === 'armed' || (take !== undefined && !take.counted),
    arm: () => setOut({ phase: 'armed' }),
    beginIfArmed(performance: LivePerformance, busy: () => boolean) {
      // Whoever grabs a limb during the camera's count means to record the pointer.
      if (state.value.phase === 'counting') {
        end(false);
        setOut({ phase: 'armed' });
      }
      if (state.value.phase !== 'armed') return;
      const puppets = stage.puppets.filter(performance.drives);
      take = { performances: [performance], busy, limit: LONGEST_TAKE_SECONDS, puppets, countIn: 0, lastBusy: 0 };
      performance.record();
      state.value = { phase: 'recording', seconds: 0, limit: take.limit };
    },
    countIn(counted: CountedTake) {
      const loop = loopsOf(counted.puppets).at(0);
      const limit = inStep(counted.seconds, loop);
      take = {
        performances: [],
        busy: () => true,
        limit,
        puppets: counted.puppets,
        counted,
        countIn: COUNT_IN_SECONDS,
        lastBusy: 0,
      };
      setOut({ phase: 'counting', count: COUNT_IN_SECONDS });
      if (!loop) return;
      // The stage skips ahead, so that the count ends at the top of the loop.
      const lead = COUNT_IN_SECONDS * stage.pace;
      stage.seek(loop.start + loop.seconds * Math.ceil((stage.time + lead - loop.start) / loop.seconds) - lead);
    },
    /** Keeps what has been recorded. */
    stop: () => end(true),
    /** Keeps it, if it is this puppet's, which is about to become a part of another. */
    stopOn(puppet: Puppet) {
      if (take?.puppets.includes(puppet) || take?.performances.some(({ drives }) => drives(puppet))) end(true);
    },
    /** Whether the newest edit was made during the take. */
    editedMeanwhile: () => lastStep() !== undefined && lastStep() !== stepBefore,
    /** Drops it. */
    cancel: () => end(false),
    step(seconds: number) {
      if (state.value.phase === 'armed' && !context.selected.value) end(false);
      if (take && take.countIn > 0) countDown(take, seconds);
      if (!take || take.countIn > 0) return;
      const recorded = take.performances.find(isRecording)?.recordedSeconds;
      if (recorded === undefined) {
        end(false);
        if (!context.notice.value) context.say('The take was called off, since its creature changed.');
        return;
      }
      if (take.busy()) take.lastBusy = recorded;
      const [shown, tenths] = [state.value, Math.floor(10 * recorded) / 10];
      if (recorded >= take.limit) end(true);
      else if (shown.phase !== 'recording' || shown.seconds !== tenths)
        state.value = { phase: 'recording', seconds: tenths, limit: take.limit };
    },
  };
}

export type Takes = ReturnType<typeof createTakes>;
