import type { Sound } from '../../../components/values/sound.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { badFile } from '../asset.ts';
import { baseName } from '../text.ts';
import { checkSoundBytes, checkSoundSeconds } from './limits.ts';

const PEAKS_PER_SECOND = 100;
/** Enough for a waveform. */
const WAVEFORM_RATE = 16_000;

/** The samples of each channel, at this rate. */
export async function decodeSound(bytes: Uint8Array, fileName: string, sampleRate: number): Promise<Float32Array[]> {
  if (typeof OfflineAudioContext === 'undefined')
    throw new AniMeshError('unsupported', `${fileName}: sound is decoded with Web Audio, so it needs a browser`);
  // Decoding takes the buffer away, so it gets a copy.
  const buffer = await new OfflineAudioContext(1, 1, sampleRate)
    .decodeAudioData(new Uint8Array(bytes).buffer)
    .catch(() => {
      const cause =
        "its sound can't be read. It is damaged, or this browser can't play that kind of file. WAV and MP3 work everywhere.";
      throw badFile(fileName, cause);
    });
  return Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
}

function peaksOf(channels: readonly Float32Array[], sampleRate: number): Uint8Array {
  const { length } = channels[0];
  const peaks = new Uint8ClampedArray(Math.ceil((length * PEAKS_PER_SECOND) / sampleRate));
  for (const samples of channels) {
    for (let i = 0; i < length; i++) {
      const slice = Math.floor((i * peaks.length) / length);
      peaks[slice] = Math.max(peaks[slice], 255 * Math.abs(samples[i]));
    }
  }
  return new Uint8Array(peaks.buffer);
}

/**
 * Any sound that this browser decodes. Rejects with `bad-file` or `too-large`, and with `unsupported` outside a browser.
 *
 * @example
 * stage.sound.addTrack(await readSound(bytes, 'song.mp3'), { start: 0 });
 */
export async function readSound(bytes: Uint8Array, fileName = 'The sound'): Promise<Sound> {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) throw badArgument('bytes', 'must be a Uint8Array');
  if (typeof fileName !== 'string') throw badArgument('fileName', 'must be a string');
  checkSoundBytes(fileName, bytes.length);
  const own = new Uint8Array(bytes);
  // Hours of speech fit in a small file, and would not fit in memory.
  checkSoundSeconds(fileName, (await (await import('./probe.ts')).probe(new Blob([own])))?.soundSeconds);
  const channels = await decodeSound(own, fileName, WAVEFORM_RATE);
  const seconds = (channels[0]?.length ?? 0) / WAVEFORM_RATE;
  checkSoundSeconds(fileName, seconds);
  if (seconds === 0) throw badFile(fileName, 'it holds no sound');
  return { name: baseName(fileName, /\.\w{2,4}$/), bytes: own, seconds, peaks: peaksOf(channels, WAVEFORM_RATE) };
}
