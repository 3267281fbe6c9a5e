// Puppets that come and go with no edit, and leave nothing behind: for a stage that runs all day.
import type { TrackState } from '../../components/values/puppet-state.ts';
import type { Contents } from './contents.ts';
import { announce, applyState, type Core } from './core.ts';
import { withFreshTracks } from './editing.ts';

const delayed = (track: TrackState, seconds: number): TrackState => ({
  ...track,
  start: track.start + seconds,
  mix: track.mix && { ...track.mix, tracks: track.mix.tracks.map((inner) => delayed(inner, seconds)) },
});

/** They go on from their own `time`, and riders stay on their carriers. Returns their new ids, in the same order. */
export function letIn(core: Core, { time, puppets }: Pick<Contents, 'time' | 'puppets'>): number[] {
  const ids = puppets.map(() => ++core.lastId);
  const heirOf = (old: number) => ids[puppets.findIndex(({ id }) => id === old)];
  try {
    for (const [i, { id: _, attachment, ...state }] of puppets.entries()) {
      const tracks = state.tracks.map((track) => delayed(track, core.world.clock.seconds - time));
      const riding = attachment && { ...attachment, carrier: heirOf(attachment.carrier) };
      applyState(core, ids[i], withFreshTracks(core, { ...state, tracks, attachment: riding }));
    }
  } catch (error) {
    letOut(core, ids);
    throw error;
  }
  announce(core);
  return ids;
}

export function letOut(core: Core, ids: readonly number[]): void {
  for (const id of ids) {
    applyState(core, id, undefined);
    core.handles.delete(id);
  }
  announce(core);
}
