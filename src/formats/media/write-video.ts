import { checkFlag, checkOptions } from '../../check-values.ts';
import { badArgument } from '../../errors.ts';
import { castOf, type Exportable } from './cast.ts';
import { shoot } from './film.ts';
import { type MediaOptions, settingsOf, type VideoFormat } from './options.ts';
import { createPause } from './pause.ts';
import { castAsFilmed } from './scenery.ts';
import { roundOf } from './timing.ts';
import { videoSpanOf } from './video-span.ts';

export interface VideoOptions extends MediaOptions {
  /** Default `'mp4'`. Only WebM can be see-through. */
  format?: VideoFormat;
  /** Whether it has the puppets' steps and whooshes, and a whole stage's cues and sound tracks. Default true. */
  sound?: boolean;
  /** Told, in words for the user, if the browser lacks the usual codec for the sound. By default the console is. */
  onWarning?(message: string): void;
}

/**
 * It needs a browser and PixiJS, and rejects with the code `unsupported` where the browser lacks the codec.
 *
 * @example
 * const bytes = await writeVideo(stage, { format: 'webm', aspect: 16 / 9 });
 */
export async function writeVideo(subject: Exportable, options: VideoOptions = {}): Promise<Uint8Array> {
  checkOptions(options);
  const { format = 'mp4', sound = true, onWarning = console.warn } = options;
  checkFormat(format);
  checkFlag('sound', sound);
  if (typeof onWarning !== 'function') throw badArgument('onWarning', 'must be a function');
  const whole = castOf(subject);
  const settings = settingsOf(format, options);
  const cast = castAsFilmed(whole, settings);
  const span = sound ? videoSpanOf(cast) : roundOf(cast);
  const { from = span.from, to = from + span.to - span.from } = settings;
  return shoot(cast, { ...settings, from, to }, async (film) => {
    const [{ encodeVideo }, { soundtrackOf }] = await Promise.all([
      import('./encode-video.ts'),
      import('./soundtrack.ts'),
    ]);
    const reel = { from, to, seconds: film.times.length / settings.fps, frame: film.frame };
    const layers = sound ? await soundtrackOf(cast, reel, createPause(settings.signal)) : [];
    return encodeVideo(film, format, layers, onWarning);
  });
}

/** Whether this browser has a codec for the format. */
export async function canWriteVideo(format: VideoFormat): Promise<boolean> {
  checkFormat(format);
  return typeof VideoEncoder !== 'undefined' && (await (await import('./encode-video.ts')).codecFor(format)) !== null;
}

function checkFormat(format: VideoFormat): void {
  if (format !== 'mp4' && format !== 'webm') throw badArgument('format', "must be 'mp4' or 'webm'");
}
