import { signal } from '@preact/signals';
import type { Webcam } from '../sources/webcam/index.ts';
import type { Performance } from '../stage/performance.ts';
import type { Context } from './context.ts';
import type { Takes } from './takes.ts';

export type OpenWebcam = () => Promise<Webcam>;

export const TAKE_LENGTHS = [3, 6, 12, 30] as const;

/** The webcam in the editor: while it is on and following, the selected puppet copies the person in view. */
export function createCamera(context: Context, takes: Takes, open: OpenWebcam) {
  const status = signal<'off' | 'starting' | 'on'>('off');
  const webcam = signal<Webcam | undefined>(undefined);
  /** Off after a take, since the live person would hide it. */
  const following = signal(true);
  const seesSomeone = signal(false);
  const takeSeconds = signal<number>(TAKE_LENGTHS[1]);
  let live: Performance | undefined;
  let attempt = 0;

  /** A take that is under way is kept up to here. */
  function letGo(): void {
    if (live?.recordedSeconds !== undefined) takes.stop();
    live?.end();
    live = undefined;
  }

  function follow(): void {
    const puppet = webcam.value && following.value ? context.selected.value : undefined;
    // A take stays with its puppet, and pieces and copies are still the same performance.
    const stays = puppet && live?.active && (takes.state.value.phase !== 'off' || live.drives(puppet));
    if (stays || (!puppet && !live)) return;
    letGo();
    if (puppet && webcam.value && following.value) live = puppet.perform(webcam.value.body);
  }

  function turnOff(): void {
    attempt++;
    letGo();
    webcam.value?.close();
    webcam.value = undefined;
    status.value = 'off';
  }

  const fail = (error: unknown) => {
    turnOff();
    context.report(error);
  };

  return {
    status,
    webcam,
    following,
    seesSomeone,
    takeSeconds,
    turnOff,
    async turnOn() {
      const mine = ++attempt;
      status.value = 'starting';
      try {
        const opened = await open();
        // It was turned off again while it started.
        if (mine !== attempt) return opened.close();
        opened.onFault(fail);
        webcam.value = opened;
        following.value = true;
        status.value = 'on';
      } catch (error) {
        if (mine === attempt) fail(error);
      }
    },
    record() {
      following.value = true;
      follow();
      if (!live) return;
      takes.countIn(live, takeSeconds.value, () => {
        following.value = false;
      });
    },
    step() {
      follow();
      seesSomeone.value = Boolean(webcam.value?.body.latest());
    },
  };
}

export type Camera = ReturnType<typeof createCamera>;
