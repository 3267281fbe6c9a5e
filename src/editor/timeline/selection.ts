// What is in hand in the timeline: a track, or a curve and perhaps one of its keys. It is kept by id, since handles
// throw while their track is gone, and so an undo brings the selection back too.
import { batch, computed, signal } from '@preact/signals';
import type { Context } from '../context.ts';
import type { CurveRow, Rows, TrackRow } from './rows.ts';

export function createSelection(context: Context, rows: Rows) {
  const trackId = signal<number | undefined>(undefined);
  const curveId = signal<string | undefined>(undefined);
  const selectedKeyTime = signal<number | undefined>(undefined);
  const shown = ({ puppet }: TrackRow | CurveRow) => !puppet || puppet === context.selected.value;
  const curveRow = computed(() =>
    curveId.value === undefined ? undefined : rows.curves.value.find((row) => row.id === curveId.value && shown(row)),
  );
  const trackRow = computed(() =>
    trackId.value === undefined ? undefined : rows.tracks.value.find((row) => row.id === trackId.value && shown(row)),
  );
  const choose = (track?: number, curve?: string, time?: number) =>
    batch(() => {
      trackId.value = track;
      curveId.value = curve;
      selectedKeyTime.value = time;
    });
  return {
    trackRow,
    curveRow,
    selectedTrack: computed(() => trackRow.value?.track),
    selectedKeyTime,
    selectTrack: ({ id, puppet }: Pick<TrackRow, 'id' | 'puppet'>) =>
      batch(() => {
        context.select(puppet);
        choose(id);
      }),
    selectCurve: ({ id, puppet }: CurveRow, time?: number) =>
      batch(() => {
        if (puppet) context.select(puppet);
        choose(undefined, id, time);
      }),
    clear: () => choose(),
  };
}
