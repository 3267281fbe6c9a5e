// The settings of one motion of the selected puppet: its timing, and how each chain plays it.

import { computed, signal } from '@preact/signals';
import type { Clip } from '../../components/values/clip.ts';
import type { ChainTuning } from '../../components/values/mapping.ts';
import { stateOf } from '../stage/puppet.ts';
import type { Gesture } from '../stage/stage.ts';
import { jointsMovedBy } from '../stage/takes.ts';
import type { Context } from './context.ts';

const fraction = (value: number): number => value - Math.floor(value + 1e-9);

export function createTuner(context: Context) {
  const clip = signal<Clip | undefined>(undefined);
  const wanted = signal(0);
  /** A slider's whole drag is one undo step. */
  let gesture: Gesture | undefined;

  // Cuts and merges leave a track on each part, but to the user it is still one motion.
  const tracks = computed(
    () =>
      context.puppets.value
        .find((puppet) => puppet === context.selected.value)
        ?.tracks.filter((track) => track.clip === clip.value) ?? [],
  );
  const chains = computed(() => {
    const states = context.selected.value ? stateOf(context.selected.value).tracks : [];
    // A take maps limbs too that were never performed.
    const moved = new Set(states.filter((state) => state.clip === clip.value).flatMap(jointsMovedBy));
    const all = tracks.value.flatMap((track) => track.mapping.map((pair, index) => ({ ...pair, track, index })));
    return all.filter(({ to }) => moved.has(to[1]));
  });
  const chain = computed(() => chains.value.at(Math.min(wanted.value, chains.value.length - 1)));
  /** The chains that play the same source chain as the one in hand. */
  const fellows = computed(() =>
    chains.value.filter(({ from }) => from.every((name, end) => name === chain.value?.from[end])),
  );
  /** As a share of the loop, from the stage's time 0, so that tracks of one length can be set against each other. */
  const shift = computed(() => fraction((tracks.value[0]?.start ?? 0) / (tracks.value[0]?.seconds || 1)));

  function change(edit: () => void): void {
    gesture ??= context.stage.beginGesture();
    edit();
  }
  function finish(): void {
    gesture?.commit();
    gesture = undefined;
  }
  /** The first track gets this timing, and the others keep their places against it. */
  const retime = (speed: number, share: number) =>
    change(() => {
      const [{ clip: own, start: oldStart, speed: oldSpeed }] = tracks.value;
      const start = (share * (own.frameCount - 1)) / own.fps / speed;
      const stretch = speed / (oldSpeed || speed);
      for (const track of tracks.value)
        track.retime({ speed: track.speed * stretch || speed, start: start + (track.start - oldStart) / stretch });
    });

  return {
    clip: computed(() => (tracks.value.length > 0 ? clip.value : undefined)),
    tracks,
    chains,
    chain,
    fellows,
    shift,
    speed: computed(() => tracks.value[0]?.speed ?? 1),
    phaseStep: computed(() => fraction((fellows.value[1]?.phase ?? 0) - (fellows.value[0]?.phase ?? 0))),
    /** Undefined closes it. A chain past the last is the last. */
    show(shown: Clip | undefined, index = 0) {
      [clip.value, wanted.value] = [shown, index];
    },
    /** Each of these goes on until `finish`. */
    setSpeed: (speed: number) => retime(speed, shift.value),
    setShift: (share: number) => retime(tracks.value[0]?.speed || 1, share),
    tune: (tuning: ChainTuning) => change(() => chain.value?.track.tune(chain.value.index, tuning)),
    setPhaseStep: (step: number) =>
      change(() => {
        for (const [i, { track, index }] of fellows.value.entries()) track.tune(index, { phase: i * step });
      }),
    finish,
  };
}

export type Tuner = ReturnType<typeof createTuner>;
