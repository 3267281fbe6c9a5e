import { isSoundName, SOUND_NAMES, type SoundName, synthesise } from '../../assets/sounds/sounds.ts';
import { SAMPLE_RATE } from '../../assets/sounds/synth.ts';
import type { Sound } from '../../components/values/sound.ts';
import type { World } from '../../components/world.ts';
import { checkFlag, checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { badFile } from '../formats/asset.ts';
import { writeWav } from '../formats/sound/write-wav.ts';
import { isStage, type Stage } from '../stage/stage.ts';
import { cameraEarshot, createNotes, type Earshot, type Note } from './notes.ts';
import { createTrackPlayer } from './play-tracks.ts';
import { canPlay, keepAwake, load } from './speaker.ts';

export interface SoundPlayerOptions {
  /** The stage's x at the picture's edges, asked for each sound. By default the camera's, or 0 and the window's width. */
  view?(): Earshot;
  /** Told of a track whose sound this browser can't decode. That track is silent. */
  onError?(error: AniMeshError): void;
}

/** Makes one stage heard. */
export interface SoundPlayer {
  /** Silences this stage, and leaves the host's other sounds alone. */
  muted: boolean;
  /** Plays a built-in sound now, from the middle. `volume` is 0 to 1, and a `rate` of 2 is an octave higher. */
  play(name: SoundName, options?: { volume?: number; rate?: number }): void;
  /** Stops the tracks until the stage advances again. Without it they stop half a second after the stage. */
  pause(): void;
  /** Stops all its sounds, and lets go of the stage. */
  dispose(): void;
}

/** A stage that has not advanced in two looks is paused, or its page is hidden. A long task delays only one look. */
const LOOK_MILLISECONDS = 170;
/** More steps and whooshes than this in one frame are only noise, and would clip. */
const MOST_AT_ONCE = 4;
/** The range of rates that howler documents. It does not hold them to it. */
const [SLOWEST, FASTEST] = [0.5, 4];

/**
 * Plays a stage's cues, sound tracks, steps and whooshes as it advances.
 *
 * @example
 * const sounds = playSounds(stage, { view: () => ({ left: 0, right: app.screen.width }) });
 */
export function playSounds(stage: Stage, options: SoundPlayerOptions = {}): SoundPlayer {
  if (!isStage(stage)) throw badArgument('stage', 'must be a stage, as createStage returns it');
  checkOptions(options);
  const { view = () => cameraEarshot(stage.world) ?? { left: 0, right: innerWidth }, onError = () => {} } = options;
  for (const [name, given] of Object.entries({ view, onError }))
    if (typeof given !== 'function') throw badArgument(name, 'must be a function');
  if (typeof AudioContext === 'undefined')
    throw new AniMeshError('unsupported', 'Sound is played with Web Audio, so it needs a browser.');

  const { world } = stage;
  const alive = new AbortController();
  keepAwake(alive.signal);
  const builtIn = new Map<string, ReturnType<typeof load>>(
    SOUND_NAMES.map((name) => [name, load(writeWav(synthesise(name), SAMPLE_RATE))]),
  );
  const tracks = createTrackPlayer(({ name }: Sound) => onError(badFile(name, "this browser can't play its sound.")));
  let noteOf = createNotes();
  let [muted, looks, played] = [false, 0, 0];

  function sound({ name, volume, pan, rate }: Note): void {
    const howl = builtIn.get(name);
    if (muted || !howl || !canPlay(howl)) return;
    played++;
    const id = howl.play();
    howl.volume(volume, id);
    howl.stereo(pan, id);
    howl.rate(rate, id);
  }

  function follow(world: World): void {
    looks = 0;
    played = 0;
    if (world.events.sought) noteOf = createNotes();
    if (!muted) tracks.follow(world);
  }

  const takeTracks = () => tracks.setTracks(world.scene.soundTracks);
  const stops = [
    stage.onChange(takeTracks),
    stage.onEvent((event) => {
      const note = noteOf(event, view());
      if (note && (event.kind === 'cue' || played < MOST_AT_ONCE)) sound(note);
    }),
  ];
  const looking = setInterval(() => {
    if (++looks > 2) tracks.hush();
  }, LOOK_MILLISECONDS);
  world.players.push(follow);
  takeTracks();

  return {
    get muted() {
      return muted;
    },
    set muted(flag) {
      checkFlag('muted', flag);
      muted = flag;
      if (!muted) return;
      tracks.hush();
      for (const howl of builtIn.values()) if (howl.playing()) howl.stop();
    },
    play(name, how = {}) {
      if (!isSoundName(name)) throw badArgument('name', `must be one of ${SOUND_NAMES.join(', ')}`);
      checkOptions(how);
      const { volume = 1, rate = 1 } = how;
      checkNumber('volume', volume, 0, 1);
      checkNumber('rate', rate, SLOWEST, FASTEST);
      sound({ name, volume, pan: 0, rate });
    },
    pause: tracks.hush,
    dispose() {
      if (alive.signal.aborted) return;
      alive.abort();
      clearInterval(looking);
      for (const stop of stops) stop();
      world.players.splice(world.players.indexOf(follow), 1);
      tracks.setTracks([]);
      for (const howl of builtIn.values()) howl.unload();
      builtIn.clear();
    },
  };
}
