// The playhead and the loop region. The stage's clock stays the one truth: `time` only mirrors it for the panel.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { TICK_SECONDS } from '../../../components/world.ts';
import { render, tick } from '../../../systems/schedule.ts';
import type { Context } from '../context.ts';
import { FRAME, onFrame } from './frames.ts';
import type { Region, View } from './view.ts';

/** A shorter loop is a flicker. */
const SHORTEST_REGION = 2 * FRAME;

interface Surroundings {
  readonly open: ReadonlySignal<boolean>;
  /** From the press of Record until the take is kept, the clock belongs to the take. */
  readonly taking: ReadonlySignal<boolean>;
  /** The region that holds all there is to see. */
  readonly whole: ReadonlySignal<Region>;
  readonly view: View;
}

export function createTransport({ stage, playing }: Context, { open, taking, whole, view }: Surroundings) {
  const time = signal(stage.time);
  const looping = signal(true);
  /** Until the user sets one, the region follows what is on the stage. */
  const chosenRegion = signal<Region | undefined>(undefined);
  const region = computed(() => chosenRegion.value ?? whole.value);
  let waitingSeconds = 0;

  function jump(to: number): void {
    if (taking.value) return;
    stage.seek(to);
    time.value = to;
  }

  /** Someone who picks a moment wants to look at it. */
  function seek(to: number): void {
    if (taking.value) return;
    playing.value = false;
    jump(Math.max(Math.min(0, region.value.from), to));
  }

  /** The same moment of the round that lies within the region. */
  function folded(moment: number): number {
    const { from, to } = region.value;
    return moment - (to - from) * Math.floor((moment - from) / (to - from));
  }

  /** Plays right up to the region's end and on from its start, so that no time is lost and no event is skipped. */
  function playInRegion(seconds: number): void {
    const { from, to } = region.value;
    const left = (to - stage.time - stage.world.clock.between * TICK_SECONDS) / stage.pace;
    if (seconds < left) stage.advance(seconds);
    else if (left < -TICK_SECONDS) stage.seek(folded(stage.time + seconds * stage.pace));
    else {
      stage.advance(Math.max(0, left));
      stage.seek(from);
      stage.advance((seconds - left) % ((to - from) / stage.pace));
    }
  }

  /** The clock stands, but a limb that is being performed must still follow the hand. */
  function holdStill(seconds: number): void {
    const { world } = stage;
    waitingSeconds = world.liveTracks.length > 0 ? waitingSeconds + seconds : 0;
    for (; waitingSeconds >= TICK_SECONDS; waitingSeconds -= TICK_SECONDS) {
      world.live?.catchUp(world, true);
      tick(world);
    }
    render(world);
  }

  return {
    time: computed(() => time.value),
    looping,
    region,
    seek,
    /** Brings a clock that has run on for an hour back into the region. */
    comeBack: () => jump(folded(stage.time)),
    stepFrames: (count: number) => seek(onFrame(stage.time + count * FRAME)),
    /** It goes on playing, if it is. */
    toStart: () => jump(region.value.from),
    togglePlaying() {
      if (taking.value) return;
      const { from, to } = region.value;
      // It stops on a frame, so that keys which are set there lie on the grid.
      if (playing.value) return seek(onFrame(stage.time));
      if (looping.value && (stage.time < from || stage.time >= to)) jump(from);
      playing.value = true;
    },
    /** An end that is set past the other pushes it along. Undefined lets the region follow the stage again. */
    setRegion(ends: Partial<Region> | undefined) {
      const old = region.value;
      const from = ends?.from ?? Math.min(old.from, (ends?.to ?? old.to) - SHORTEST_REGION);
      chosenRegion.value = ends && { from, to: Math.max(ends.to ?? old.to, from + SHORTEST_REGION) };
    },
    chosenRegion: computed(() => chosenRegion.value),
    /** One frame of the editor: runs the stage, or holds it. */
    advance(seconds: number) {
      if (taking.value) playing.value = true;
      const before = time.value;
      if (!playing.value) holdStill(seconds);
      else if (open.value && looping.value && !taking.value) playInRegion(seconds);
      else stage.advance(seconds);
      if (!open.value) return;
      time.value = stage.time;
      // Whoever has scrolled away from the playhead is left in peace.
      if (playing.value && before >= view.from.value && before <= view.to.value) view.reveal(stage.time);
    },
  };
}
