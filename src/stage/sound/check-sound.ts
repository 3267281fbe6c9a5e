import type { CueState, Sound, SoundTrackState } from '../../../components/values/sound.ts';
import { checkSeconds } from '../../check-values.ts';
import { checkNumber, checkPoint } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';

export const MOST = { cues: 10_000, soundTracks: 64 } as const;
/** A trim leaves at least this much, or all of a shorter sound. */
const SHORTEST_SECONDS = 0.05;

export function checkRoom(count: number, most: number, what: string): void {
  if (count >= most) throw new AniMeshError('too-large', `A stage holds at most ${most.toLocaleString('en')} ${what}.`);
}

export function checkedCue({ at, ...cue }: CueState): CueState {
  if (typeof cue.name !== 'string' || cue.name === '') throw badArgument('name', 'must be a string that is not empty');
  checkSeconds('time', cue.time);
  checkNumber('volume', cue.volume, 0, 1);
  if (at === undefined) return cue;
  checkPoint('at', at, 2);
  return { ...cue, at: [at[0], at[1]] };
}

export function checkSound(sound: Sound): void {
  const hasArrays = sound?.bytes instanceof Uint8Array && sound.peaks instanceof Uint8Array;
  if (!hasArrays || typeof sound.name !== 'string' || !(sound.seconds > 0 && sound.seconds < Infinity))
    throw badArgument('sound', 'must be a sound, as readSound gives it');
}

export const isTooShort = ({ from, to, sound }: SoundTrackState): boolean =>
  to - from < Math.min(SHORTEST_SECONDS, sound.seconds) - 1e-9;

export function checkedTrack(track: SoundTrackState): SoundTrackState {
  checkSeconds('start', track.start);
  checkNumber('volume', track.volume, 0, 1);
  if (isTooShort(track)) throw new AniMeshError('impossible', 'That would trim the whole sound away.');
  return track;
}
