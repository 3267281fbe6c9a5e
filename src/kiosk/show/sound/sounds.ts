import { PARADE_SOUNDS } from '../../../../assets/parade/sounds.ts';
import { type SoundName as BuiltIn, isSoundName, SOUND_NAMES, synthesise } from '../../../../assets/sounds/sounds.ts';
import type { Chime } from '../show-api.ts';

export type SoundName = BuiltIn | keyof typeof PARADE_SOUNDS;

export const ALL_SOUNDS = [...Object.keys(PARADE_SOUNDS), ...SOUND_NAMES] as readonly SoundName[];

export const samplesOf = (name: SoundName): Float32Array =>
  isSoundName(name) ? synthesise(name) : PARADE_SOUNDS[name]();

/** A sound, and its rate. */
export const CHIMES: Readonly<Record<Chime, readonly [SoundName, number]>> = {
  press: ['pop', 1],
  hello: ['hello', 1],
  alive: ['alive', 1],
  snip: ['snip', 1],
  stick: ['boing', 1.3],
  count: ['ding', 0.5],
  go: ['ding', 1],
  join: ['tada', 1],
  bye: ['bye', 1],
};
