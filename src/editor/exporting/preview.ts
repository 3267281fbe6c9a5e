// The picture in the export dialog. It is framed and drawn by the code that makes the file.
import { computed, effect, signal } from '@preact/signals';
import type { Box } from '../../../components/values/space.ts';
import { AniMeshError } from '../../errors.ts';
import type { Pen } from '../../formats/media/background.ts';
import { framingOf } from '../../formats/media/framing.ts';
import { createPause } from '../../formats/media/pause.ts';
import { createProjector, type Projector } from '../../formats/media/projector.ts';
import { screenOf } from '../../formats/media/scenery.ts';
import { timesOf } from '../../formats/media/timing.ts';
import type { Exporter } from './exporter.ts';

/** A larger picture is previewed at this size. */
const MOST_SIDE = 720;

export function createPreview({ cast, settings, problem }: Exporter) {
  const projector = signal<Projector | undefined>(undefined);
  const measured = signal<{ reach: Box; times: readonly number[] } | undefined>(undefined);
  const framing = computed(
    () =>
      measured.value &&
      framingOf(measured.value.reach, { ...settings.value, frame: screenOf(cast.value) ?? settings.value.frame }),
  );
  // A long motion takes a while to measure, so only what changes its reach has it measured again.
  const reachKey = computed(() => JSON.stringify(settings.value, ['from', 'to', 'fps', 'tilt', 'shadow']));

  /** Runs work that is dropped when the returned function is called. */
  function attempt(work: (dropped: AbortSignal) => Promise<void>): () => void {
    const controller = new AbortController();
    work(controller.signal).catch((error) => {
      if (controller.signal.aborted) return;
      if (!(error instanceof AniMeshError)) throw error;
      problem.value = error.message;
    });
    return () => controller.abort();
  }

  const stopOpening = effect(() =>
    attempt(async (dropped) => {
      const opened = await createProjector(cast.value);
      if (dropped.aborted) return opened.destroy();
      projector.value = opened;
      dropped.addEventListener('abort', () => {
        projector.value = undefined;
        measured.value = undefined;
        opened.destroy();
      });
    }),
  );
  const stopMeasuring = effect(() => {
    const [opened] = [projector.value, reachKey.value];
    return attempt(async (dropped) => {
      if (!opened) return;
      const times = timesOf(cast.peek(), settings.peek());
      const reach = await opened.measure(times, settings.peek(), createPause(dropped));
      if (!dropped.aborted) measured.value = { reach, times };
    });
  });

  return {
    framing,
    frameCount: computed(() => measured.value?.times.length ?? 0),
    /** Sizes the pen's canvas too. It reads signals, so an effect that calls it follows the choices. */
    draw(pen: Pen, index: number) {
      if (!projector.value || !measured.value || !framing.value) return;
      const { frame, width, height } = framing.value;
      const scale = Math.min(1, MOST_SIDE / Math.max(width, height));
      const size = { width: Math.ceil(scale * width), height: Math.ceil(scale * height) };
      if (pen.canvas.width !== size.width || pen.canvas.height !== size.height) Object.assign(pen.canvas, size);
      const { times } = measured.value;
      try {
        projector.value.draw(pen, times[index % times.length], frame, settings.value);
      } catch (error) {
        if (!(error instanceof AniMeshError)) throw error;
        problem.value = error.message;
      }
    },
    dispose() {
      stopMeasuring();
      stopOpening();
    },
  };
}
