// The timeline panel without its DOM: tests drive it as the buttons do.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Context } from '../context.ts';
import { createDrags } from './drags.ts';
import { sameTime } from './frames.ts';
import { nextAmong, regionAround, snappedShift } from './landmarks.ts';
import { createRows, timesIn } from './rows.ts';
import { createSelection } from './selection.ts';
import { createTransport } from './transport.ts';
import { createView } from './view.ts';

interface Surroundings {
  /** Whether a take is armed, counted in or recorded. */
  readonly taking: ReadonlySignal<boolean>;
  /** Rolls back whatever gesture is open, on the stage or in the panel. */
  cancelGesture(): void;
}

export function createTimeline(context: Context, { taking, cancelGesture }: Surroundings) {
  const open = signal(false);
  /** It came up with the Animate tools, and has not been touched: it will leave with them. */
  let visiting = false;
  const snapping = signal(true);
  const view = createView();
  const rows = createRows(context);
  /** Rows that are not tracks or curves, such as sounds, tell their times here. They may read signals. */
  const timeSources = signal<readonly (() => readonly number[])[]>([]);
  const landmarks = computed(() => [
    ...timesIn(rows.tracks.value),
    ...rows.scene.value.flatMap(({ times }) => times),
    ...timeSources.value.flatMap((source) => source()),
  ]);
  const whole = computed(() => regionAround(landmarks.value, rows.tracks.value));
  const transport = createTransport(context, { open, taking, whole, view });
  const selection = createSelection(context, rows);

  /**
   * For one drag: takes the dragged times and how far the pointer has come, and gives how far they should move.
   * The landmarks are those from before the drag, without the dragged thing's `own`.
   */
  function snapper(own: readonly number[] = [], playhead = !context.playing.value) {
    const others = landmarks.value.filter((time) => !own.some((mine) => sameTime(mine, time)));
    const targets = playhead ? [context.stage.time, ...others] : others;
    return (times: readonly number[], by: number): number =>
      snapping.value ? snappedShift(times, by, targets, view.zoom.value) : by;
  }

  function fit(): void {
    const [all, region] = [whole.value, transport.region.value];
    view.fit({ from: Math.min(all.from, region.from), to: Math.max(all.to, region.to) });
  }

  /** A pause for a pose or a key ends with the work on it. One that was asked for with the panel closed stays. */
  let staysPaused = false;
  function playOn(): void {
    staysPaused &&= !context.playing.peek();
    context.playing.value = !staysPaused;
  }

  const setOpen = (wanted: boolean) =>
    batch(() => {
      visiting = false;
      if (wanted === open.value) return;
      cancelGesture();
      open.value = wanted;
      if (wanted) {
        transport.comeBack();
        fit();
      } else {
        playOn();
        selection.clear();
      }
    });

  return {
    ...transport,
    ...selection,
    ...createDrags(context, cancelGesture),
    open: computed(() => open.value),
    setOpen,
    togglePlaying() {
      transport.togglePlaying();
      staysPaused = !open.value && !context.playing.value;
    },
    toggle: () => setOpen(!open.value),
    /** Says whether one of the Animate tools is in hand. */
    visit(animating: boolean) {
      // One of them may have paused the stage with the panel closed.
      if (!animating && !open.value) playOn();
      if (animating === open.value || !(animating || visiting)) return;
      setOpen(animating);
      visiting = animating;
    },
    stay() {
      visiting = false;
    },
    view,
    rows,
    fit,
    taking,
    snapping,
    onionSkins: signal(false),
    showsCurve: signal(false),
    /** Whether the selected track's layer settings are shown. */
    showsLayer: signal(false),
    snapper,
    /** The nearest key, end of a track or paused playhead if one is close, or else the nearest frame. */
    snap: (time: number): number => snapper()([0], time),
    addTimes(source: () => readonly number[]) {
      timeSources.value = [...timeSources.peek(), source];
    },
    /** Among the selected curve's keys, or else among those of the selected puppet and the scene, and its tracks' ends. */
    toNextKey(direction: 1 | -1) {
      const row = selection.curveRow.value;
      const times = row?.times ?? [
        ...timesIn(rows.tracks.value.filter(({ puppet }) => puppet === context.selected.value)),
        ...rows.scene.value.flatMap(({ times }) => times),
      ];
      const { from, to } = transport.region.value;
      const next = nextAmong(times, context.stage.time, direction);
      const time = next ?? nextAmong([from, to], context.stage.time, direction);
      if (time === undefined) return;
      transport.seek(time);
      view.reveal(time);
      if (row && next !== undefined) selection.selectCurve(row, next);
    },
  };
}

export type Timeline = ReturnType<typeof createTimeline>;
