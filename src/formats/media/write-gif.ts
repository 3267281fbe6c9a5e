import { castOf, type Exportable } from './cast.ts';
import { shoot } from './film.ts';
import { type MediaOptions, settingsOf } from './options.ts';

/**
 * A GIF that loops for ever. It needs a browser and PixiJS.
 *
 * @example
 * const bytes = await writeGif(puppet, { size: 320, background: 'none' });
 */
export async function writeGif(subject: Exportable, options: MediaOptions = {}): Promise<Uint8Array> {
  return shoot(castOf(subject), settingsOf('gif', options), async (film) =>
    (await import('./encode-gif.ts')).encodeGif(film),
  );
}
