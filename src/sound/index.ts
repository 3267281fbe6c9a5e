// The `animesh/sound` entry point. Nothing else loads howler.
export { SOUND_NAMES, type SoundName } from '../../assets/sounds/sounds.ts';
export type { Earshot } from './notes.ts';
export { playSounds, type SoundPlayer, type SoundPlayerOptions } from './play-sounds.ts';
