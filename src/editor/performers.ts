import { computed, signal } from '@preact/signals';
import type { LivePerformance } from '../stage/performance.ts';
import type { Camera } from './camera.ts';
import { castAnew, castHolds, type Player } from './casting.ts';
import { createClickedChains } from './clicked-chains.ts';
import type { Context } from './context.ts';
import { loopsOf } from './first-loop.ts';
import type { Takes } from './takes.ts';

export const TAKE_LENGTHS = [3, 6, 12, 30] as const;
/** Leaving the picture for this long calls a count-in off, which is how one says no from across the room. */
const WALKED_OFF_SECONDS = 0.8;

/** Where pose to select stands, for the line that says what to do next. */
export type PickingState = 'resting' | 'waiting' | 'missing' | 'lit';

/** The people at the camera. Their puppets copy them whole, or while `isPicking` they pick a part by pose and record it. */
export function createPerformers(context: Context, camera: Camera, takes: Takes, isPicking: () => boolean) {
  const players = signal<readonly Player[]>([]);
  /** Off after a take, since the live person would hide it. */
  const following = signal(true);
  const seesSomeone = signal(false);
  const takeSeconds = signal<number>(TAKE_LENGTHS[1]);
  const pickingState = signal<PickingState>('waiting');
  const clicked = createClickedChains();
  /** After a take the limbs must come down once, or whoever stands and watches it would record over it. */
  let resting = false;
  /** A take of ours that is under way. Once `confirmed`, what is picked stays so. */
  let underWay: { picks: boolean; confirmed: boolean; unseen: number } | undefined;

  function letGo(): void {
    for (const player of players.value) {
      player.live?.end();
      player.live = undefined;
    }
  }
  const performances = (): LivePerformance[] => players.value.flatMap(({ live }) => (live?.active ? [live] : []));

  function cast(): void {
    const creatures = context.stage.puppets.filter(({ model }) => !model.prop);
    const selected = creatures.find((puppet) => puppet === context.selected.value) ?? players.value[0]?.puppet;
    const company = [players.value, camera.sources.value, creatures, selected] as const;
    if (castHolds(...company)) return;
    // A take stays with its puppets, whichever is selected.
    if (underWay && players.value.every(({ puppet }) => context.stage.puppets.includes(puppet))) return;
    if (underWay) takes.stop();
    letGo();
    players.value = castAnew(...company);
  }

  function follow(): void {
    if (!following.value || isPicking() || takes.byPointer()) letGo();
    else
      for (const player of players.value) if (!player.live?.active) player.live = player.puppet.perform(player.whole);
  }

  function confirm(): void {
    for (const player of players.value) {
      player.picker.assume(clicked.on(player.puppet));
      player.live = player.picker.perform();
    }
  }

  function record(): void {
    cast();
    const picks = isPicking();
    const take = {
      picks,
      confirmed: !picks || players.value.some(({ picker }) => picker.picking.picks.length > 0),
      unseen: 0,
    };
    following.value = true;
    follow();
    if (picks && take.confirmed) confirm();
    underWay = take;
    takes.countIn({
      puppets: players.value.map(({ puppet }) => puppet),
      seconds: takeSeconds.value,
      begin() {
        // Whoever pressed Record at the keyboard has had the count to step back and strike a pose.
        if (!take.confirmed) confirm();
        if (picks && !seesSomeone.value) letGo();
        take.confirmed = true;
        if (picks && performances().length === 0)
          context.say('Nothing was picked. Hold out an arm, or click a limb.', 'problem');
        return performances();
      },
      onEnd(kept) {
        underWay = undefined;
        resting = picks;
        if (kept) following.value = false;
        if (kept) clicked.clear();
        if (picks || kept) letGo();
      },
    });
  }

  function pick(seconds: number): void {
    const mayHold = !resting && takes.state.value.phase === 'off';
    for (const { picker, puppet } of players.value) picker.step(seconds, clicked.on(puppet), mayHold);
    const offering = players.value.filter(({ picker }) => picker.offers.length > 0);
    const lit = offering.filter(({ picker }) => picker.picking.picks.length > 0);
    resting &&= offering.length > 0;
    pickingState.value = resting ? 'resting' : lit.length > 0 ? 'lit' : offering.length > 0 ? 'missing' : 'waiting';
    if (mayHold && lit.length > 0 && lit.every(({ picker }) => picker.held === 1)) {
      context.notice.value = undefined;
      record();
    }
  }

  return {
    players: computed(() => players.value),
    following,
    seesSomeone,
    takeSeconds,
    pickingState,
    inspecting: signal(false),
    clicked,
    record,
    /** Whether the picks are in use: being chosen, or being performed. */
    showsPicks: () => (underWay ? underWay.picks : isPicking() && !resting),
    step(seconds: number) {
      cast();
      seesSomeone.value = camera.sources.value.some((source) => source.latest());
      if (!underWay) follow();
      // The mapping has had the start of the count to see the whole performer.
      const shown = takes.state.value;
      const dubs = underWay !== undefined && !(shown.phase === 'counting' && shown.count > 1);
      for (const { whole, puppet } of players.value) whole.narrow(dubs && loopsOf([puppet]).length > 0);
      if (takes.byPointer()) following.value = false;
      if (underWay ? !underWay.confirmed : isPicking()) pick(seconds);
      else if (underWay?.picks && takes.state.value.phase === 'counting') {
        underWay.unseen = seesSomeone.value ? 0 : underWay.unseen + seconds;
        if (underWay.unseen > WALKED_OFF_SECONDS) takes.cancel();
      }
    },
    letGo,
  };
}

export type Performers = ReturnType<typeof createPerformers>;
