import { zipSync } from 'fflate';
import { encodePng } from '../encode-png.ts';
import { castOf, type Exportable } from './cast.ts';
import { frameName } from './file-name.ts';
import { checkBytes, shoot } from './film.ts';
import { type FramesOptions, nameOf, settingsOf } from './options.ts';

/** A zip of `<name>-0000.png` and onward. It needs a browser and PixiJS. */
export async function writePngFrames(subject: Exportable, options: FramesOptions = {}): Promise<Uint8Array> {
  const [cast, settings, name] = [castOf(subject), settingsOf('png', options), nameOf(options)];
  return shoot(cast, settings, async (film) => {
    const files: Record<string, Uint8Array> = {};
    let bytes = 0;
    await film.eachFrame((index) => {
      const png = encodePng(film.pixels());
      files[`${frameName(name, index, film.times.length)}.png`] = png;
      bytes += png.length;
      checkBytes(bytes);
    });
    // A PNG is compressed already.
    return zipSync(files, { level: 0 });
  });
}
