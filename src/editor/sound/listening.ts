// The studio's loudspeaker. Howler loads once there is something to hear, so a visit that only draws never needs it.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { SoundName, SoundPlayer } from '../../sound/index.ts';
import { cameraEarshot } from '../../sound/notes.ts';
import type { Context } from '../context.ts';

const MUTED_KEY = 'animesh-muted';

/** Storage may be blocked, and then the choice lasts for this visit. */
function stored(muted?: boolean): boolean {
  try {
    if (muted !== undefined) window.localStorage.setItem(MUTED_KEY, String(muted));
    return window.localStorage.getItem(MUTED_KEY) === 'true';
  } catch {
    return false;
  }
}

export function createListening(context: Context, wanted: ReadonlySignal<boolean>) {
  const { stage, viewport, playing } = context;
  const muted = signal(stored());
  const player = signal<SoundPlayer | undefined>(undefined);
  let [loading, disposed] = [false, false];
  const onScreen = () => ({ left: viewport.toStage([0, 0])[0], right: viewport.toStage(viewport.size.value)[0] });

  async function load(): Promise<void> {
    loading = true;
    const sound = await import('../../sound/index.ts').catch(() => undefined);
    if (disposed) return;
    if (sound)
      player.value = sound.playSounds(stage, {
        view: () => cameraEarshot(stage.world) ?? onScreen(),
        onError: context.report,
      });
    else context.say("The sounds couldn't be loaded. Check your connection, then reload the page.", 'problem');
  }

  const stops = [
    effect(() => {
      if (wanted.value && !muted.value && !loading && typeof AudioContext !== 'undefined') void load();
    }),
    effect(() => {
      if (!player.value) return;
      player.value.muted = muted.value;
      if (!playing.value) player.value.pause();
    }),
  ];
  return {
    muted: computed(() => muted.value),
    toggleMuted() {
      muted.value = !muted.value;
      stored(muted.value);
      context.say(muted.value ? 'Sound is off. Videos that you export still have it.' : 'Sound is on.');
    },
    play: (name: SoundName) => player.value?.play(name),
    dispose() {
      disposed = true;
      for (const stop of stops) stop();
      player.value?.dispose();
    },
  };
}
