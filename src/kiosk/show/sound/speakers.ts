// A fixed set of voices on Web Audio. Howler is not used here: a tune needs its notes placed on the audio's own clock,
// and a day of visitors must not grow a pool.
import { SAMPLE_RATE } from '../../../../assets/sounds/synth.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import type { Note } from '../../../sound/notes.ts';
import { ALL_SOUNDS, type SoundName, samplesOf } from './sounds.ts';

export type Section = keyof typeof VOICES;

export interface Speakers {
  /** The audio's clock in seconds, or undefined while nothing can be heard. */
  readonly time: number | undefined;
  /** It is dropped, and never queued, if it can't be heard or its section has no voice free. */
  play(section: Section, note: Note, at?: number): void;
  /** `volume` is from 0 to 1. */
  step(seconds: number, volume: number): void;
  dispose(): void;
}

/** Each has its own, so that a stampede can't silence a button. */
const VOICES = { music: 14, motion: 5, effects: 8 };
const FADE_SECONDS = 0.08;
/** A browser also allows sound once the camera is on, but only if it is asked again. It keeps each refused request. */
const ASKING = { seconds: 5, mostWaiting: 60 };

export function createSpeakers(): Speakers {
  const context = new AudioContext();
  const master = new GainNode(context, { gain: 0 });
  master.connect(new DynamicsCompressorNode(context, { threshold: -10, knee: 10 })).connect(context.destination);
  const voices = new Map(
    Object.entries(VOICES).map(([section, count]) => [
      section,
      range(count).map(() => {
        const [level, panner] = [new GainNode(context), new StereoPannerNode(context)];
        level.connect(panner).connect(master);
        return { level, panner, until: 0, source: undefined as AudioBufferSourceNode | undefined };
      }),
    ]),
  );
  const buffers = new Map<string, AudioBuffer>();
  let [loudness, sinceAsked, waiting] = [0, 0, 0];

  function make(name: SoundName): void {
    const samples = samplesOf(name);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    buffers.set(name, buffer);
  }

  function wake(): void {
    if (context.state === 'running' || context.state === 'closed') return;
    waiting++;
    const answered = () => waiting--;
    context.resume().then(answered, answered);
  }

  const alive = new AbortController();
  for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, { signal: alive.signal, capture: true });
  const isHeard = () => context.state === 'running' && loudness > 0;
  return {
    get time() {
      return isHeard() ? context.currentTime : undefined;
    },
    play(section, { name, volume, pan, rate }, at = context.currentTime) {
      const buffer = buffers.get(name);
      const voice = isHeard() && voices.get(section)?.find(({ until }) => until <= context.currentTime);
      if (!buffer || !voice) return;
      voice.source?.disconnect();
      voice.source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
      voice.until = at + buffer.duration / rate;
      voice.level.gain.value = volume;
      voice.panner.pan.value = pan;
      voice.source.connect(voice.level);
      voice.source.start(at);
    },
    step(seconds, volume) {
      // One in each of the first frames, since all at once would hold up the start.
      if (buffers.size < ALL_SOUNDS.length) make(ALL_SOUNDS[buffers.size]);
      // The ear hears ratios, so half way on the operator's slider is a quarter of the level.
      if (volume !== loudness) master.gain.setTargetAtTime(volume ** 2, context.currentTime, FADE_SECONDS);
      loudness = volume;
      sinceAsked += seconds;
      if (sinceAsked < ASKING.seconds || waiting >= ASKING.mostWaiting) return;
      sinceAsked = 0;
      wake();
    },
    dispose() {
      if (alive.signal.aborted) return;
      alive.abort();
      context.close().catch(() => {});
    },
  };
}
