// Keeps sound tracks in step with the stage. The stage's clock leads, and a track that strays is started anew.
import type { Howl } from 'howler';
import type { Sound, SoundTrackState } from '../../components/values/sound.ts';
import type { World } from '../../components/world.ts';
import { heardTracks } from '../stage/sound/heard-tracks.ts';
import { audioTime, canPlay, load } from './speaker.ts';

/** Sound that is this far off its picture is noticed. It must last some frames, since one slow frame looks the same. */
const [DRIFT_SECONDS, DRIFT_FRAMES] = [0.06, 4];
/** Long enough that a cut doesn't click. */
const FADE_MILLISECONDS = 10;
/** Beyond these paces a recording is a growl or a chirp. */
const [SLOWEST, FASTEST] = [0.25, 4];
const NONE: readonly SoundTrackState[] = [];

interface Voice {
  readonly howl: Howl;
  readonly id: number;
  readonly start: number;
  readonly pace: number;
  /** The audio's time at which the sound's beginning played, or would have. */
  readonly origin: number;
  volume: number;
  strayed: number;
}

export function createTrackPlayer(onError: (sound: Sound) => void) {
  // By their bytes, which copies share even in a project that was opened.
  const sounds = new Map<Sound['bytes'], Howl>();
  const voices = new Map<number, Voice>();
  let [tracks, heard] = [NONE, NONE];

  function stop(track: number): void {
    const voice = voices.get(track);
    if (!voice) return;
    voices.delete(track);
    voice.howl.fade(voice.volume, 0, FADE_MILLISECONDS, voice.id);
    setTimeout(() => voice.howl.stop(voice.id), 4 * FADE_MILLISECONDS);
  }

  function start({ id: track, sound, start, volume }: SoundTrackState, offset: number, pace: number): void {
    const howl = sounds.get(sound.bytes);
    if (!howl || !canPlay(howl)) return;
    const id = howl.play();
    howl.volume(0, id);
    howl.seek(offset, id);
    howl.rate(pace, id);
    howl.fade(0, volume, FADE_MILLISECONDS, id);
    voices.set(track, { howl, id, start, pace, origin: audioTime() - offset / pace, volume, strayed: 0 });
  }

  return {
    /** Loads the sounds that are new, and lets go of those that have left. */
    setTracks(now = NONE) {
      if (now === tracks) return;
      tracks = now;
      heard = heardTracks(now);
      for (const track of voices.keys()) if (!heard.some(({ id }) => id === track)) stop(track);
      for (const [bytes, howl] of sounds) {
        if (tracks.some(({ sound }) => sound.bytes === bytes)) continue;
        sounds.delete(bytes);
        howl.unload();
      }
      for (const { sound } of tracks) {
        // One that is unloaded while it decodes fails too.
        const failed = () => sounds.has(sound.bytes) && onError(sound);
        if (!sounds.has(sound.bytes)) sounds.set(sound.bytes, load(sound.bytes, failed));
      }
    },
    follow({ events, clock: { pace } }: World) {
      for (let i = 0; i < heard.length; i++) {
        const track = heard[i];
        const offset = events.to - track.start;
        const due = offset >= track.from && offset < track.to && pace >= SLOWEST && pace <= FASTEST;
        const voice = voices.get(track.id);
        if (voice) {
          const drift = audioTime() - voice.origin - offset / voice.pace;
          voice.strayed = Math.abs(drift) > DRIFT_SECONDS ? voice.strayed + 1 : 0;
          const moved = events.sought || voice.start !== track.start || voice.pace !== pace;
          if (!due || moved || voice.strayed >= DRIFT_FRAMES) stop(track.id);
          else if (voice.volume !== track.volume) {
            voice.volume = track.volume;
            voice.howl.volume(track.volume, voice.id);
          }
        }
        if (due && !voices.has(track.id)) start(track, offset, pace);
      }
    },
    hush() {
      for (const track of voices.keys()) stop(track);
    },
  };
}
