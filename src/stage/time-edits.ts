// Edits of a track's place in time. All times are the stage's.
import type { TrackState } from '../../components/values/puppet-state.ts';
import { checkFlag, checkOptions, checkSeconds } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError } from '../errors.ts';
import { checkTiming, type TrackTiming } from './new-track.ts';
import type { TrackEditing } from './track-editing.ts';
import { extentOf, secondsOf, spanOfTrack, type TimeSpan, trimFor } from './track-time.ts';

export interface TimeEdits<Track> {
  /** Sets its start and its speed. Trims and keys go along. */
  retime(timing: TrackTiming): void;
  move(bySeconds: number): void;
  /** A factor above 1 makes it longer and slower. The time `about` stays put; default: where it begins. */
  stretch(factor: number, about?: number): void;
  /** Outside this span it doesn't play. An end that is left out stays as it is, and null frees it. */
  trim(span: { from?: number | null; to?: number | null }): void;
  /** It ends at this time, and a new track goes on from there. The motion stays as it is. */
  split(time: number): Track;
  /** It loops for this many rounds from where it begins, and then ends. */
  repeat(times: number): void;
  /** It plays backwards in the same place. */
  reverse(): void;
  /** A copy above it. If the track has an end, the copy follows it. */
  duplicate(): Track;
  setLoop(loop: boolean): void;
}

const LEAST_SECONDS = 1e-3;

/** The tracks of a mix keep their places against the one that leads them. */
function retimed(track: TrackState, start: number, speed: number): TrackState {
  checkTiming({ start, speed });
  const stretch = speed / (track.speed || 1);
  const mix = track.mix && {
    ...track.mix,
    tracks: track.mix.tracks.map((inner) =>
      retimed(inner, start + (inner.start - track.start) / (stretch || 1), track.speed ? inner.speed * stretch : speed),
    ),
  };
  return { ...track, start, speed, mix };
}

const looped = (track: TrackState, loop: boolean): TrackState => ({
  ...track,
  loop,
  mix: track.mix && { ...track.mix, tracks: track.mix.tracks.map((inner) => looped(inner, loop)) },
});

function trimmed(track: TrackState, span: TimeSpan): TrackState {
  if (!(span.to - span.from >= LEAST_SECONDS))
    throw new AniMeshError('impossible', 'That would leave a track with no length');
  return { ...track, trim: trimFor(track, span) };
}

export function timeEdits<Track>(
  { core, current, replace }: TrackEditing,
  handleOf: (id: number) => Track,
): TimeEdits<Track> {
  /** A second track with the same take would be its rival, and mute it. */
  const addAbove = (track: TrackState, above: TrackState): Track => {
    const id = ++core.lastId;
    replace(track, { ...above, id, take: false });
    return handleOf(id);
  };
  return {
    retime(timing) {
      const { start = current().start, speed = current().speed } = checkTiming(timing);
      replace(retimed(current(), start, speed));
    },
    move(bySeconds) {
      checkSeconds('bySeconds', bySeconds);
      replace(retimed(current(), current().start + bySeconds, current().speed));
    },
    stretch(factor, about = extentOf(current()).from) {
      checkNumber('factor', factor, 1e-4, 1e4);
      checkSeconds('about', about);
      replace(retimed(current(), about + factor * (current().start - about), current().speed / factor));
    },
    trim(span) {
      checkOptions(span);
      const old = spanOfTrack(current());
      const endOf = (end: 'from' | 'to', free: number) => {
        const time = span[end];
        if (time !== undefined && time !== null) checkSeconds(end, time);
        return time === undefined ? old[end] : (time ?? free);
      };
      replace(trimmed(current(), { from: endOf('from', -Infinity), to: endOf('to', Infinity) }));
    },
    split(time) {
      checkSeconds('time', time);
      const { from, to } = spanOfTrack(current());
      return addAbove(trimmed(current(), { from, to: time }), trimmed(current(), { from: time, to }));
    },
    repeat(times) {
      checkNumber('times', times, 0, 1e6);
      const { from } = extentOf(current());
      replace(trimmed(looped(current(), true), { from, to: from + times * secondsOf(current()) }));
    },
    reverse() {
      const track = current();
      const { from, to } = extentOf(track);
      replace(trimmed(retimed(track, from + to - track.start, -track.speed), spanOfTrack(track)));
    },
    duplicate() {
      const track = current();
      const { from, to } = extentOf(track);
      if (spanOfTrack(track).to === Infinity || to - from < LEAST_SECONDS) return addAbove(track, track);
      return addAbove(track, retimed(trimmed(track, { from, to }), track.start + to - from, track.speed));
    },
    setLoop(loop) {
      checkFlag('loop', loop);
      replace(looped(current(), loop));
    },
  };
}
