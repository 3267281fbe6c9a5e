// What the manifest may hold of cues and sound tracks.
import * as v from 'valibot';
import type { CueState, MotionEventSettings, Sound, SoundTrackState } from '../../../components/values/sound.ts';
import { MOST } from '../../stage/sound/check-sound.ts';
import { count, type Fields, flag, number, size } from './value-schemas.ts';

const volume = v.pipe(size, v.maxValue(1));
const hasUniqueIds = (all: { id: number }[]) => new Set(all.map(({ id }) => id)).size === all.length;

export const motionEvents = v.optional(
  v.object({ steps: v.boolean(), whooshes: v.boolean() } satisfies Fields<MotionEventSettings>),
);

export function soundFields(bytes: v.GenericSchema<unknown, Uint8Array>) {
  const at = v.optional(v.strictTuple([number, number]));
  const cue = v.object({ id: count, name: v.string(), time: number, volume, at } satisfies Fields<CueState>);
  const seconds = v.pipe(number, v.gtValue(0));
  const sound = v.object({ name: v.string(), bytes, seconds, peaks: bytes } satisfies Fields<Sound>);
  const track = v.pipe(
    v.object({
      id: count,
      sound,
      start: number,
      from: size,
      to: size,
      volume,
      muted: flag,
      solo: flag,
    } satisfies Fields<SoundTrackState>),
    v.check(({ from, to, sound }) => from < to && to <= sound.seconds, 'it is trimmed to no part of its sound'),
  );
  return {
    cues: v.optional(
      v.pipe(
        v.array(cue),
        v.maxLength(MOST.cues),
        v.check((all) => hasUniqueIds(all), 'two of them have one id'),
        v.check((all) => all.every(({ time }, i) => i === 0 || time >= all[i - 1].time), 'their times do not rise'),
      ),
    ),
    soundTracks: v.optional(
      v.pipe(
        v.array(track),
        v.maxLength(MOST.soundTracks),
        v.check((all) => hasUniqueIds(all), 'two of them have one id'),
      ),
    ),
  };
}
