import { encodePng } from '../encode-png.ts';
import { castOf, type Exportable, pivotOf } from './cast.ts';
import { checkSheet } from './check-sheet.ts';
import { frameName } from './file-name.ts';
import { shoot } from './film.ts';
import { type FramesOptions, MOST_SIDE, nameOf, settingsOf } from './options.ts';
import { areaOf, checkFit, pack, type Sprite, trim } from './pack-sprites.ts';

export interface SpriteSheet {
  /** To be saved as `<name>.png`, beside the JSON. */
  readonly png: Uint8Array;
  /** In PixiJS's format, with one animation called `<name>`. */
  readonly json: string;
}

/**
 * Every frame has the same anchor, on the ground under the puppet at rest. It needs a browser and PixiJS.
 *
 * @example
 * const { png, json } = await writeSpriteSheet(puppet, { name: 'walk', size: 128 });
 */
export async function writeSpriteSheet(subject: Exportable, options: FramesOptions = {}): Promise<SpriteSheet> {
  const [cast, settings, name] = [castOf(subject), settingsOf('sheet', options), nameOf(options)];
  return shoot(cast, settings, async (film) => {
    await checkSheet(cast, film);
    const sprites: Sprite[] = [];
    let area = 0;
    await film.eachFrame((index) => {
      sprites[index] = trim(film.pixels());
      area += areaOf(sprites[index]);
      checkFit(index === 0 || area <= MOST_SIDE ** 2);
    });
    const { page, places } = pack(sprites);
    const { left, top, right, bottom } = film.frame;
    const pivot = pivotOf(cast);
    const anchor = { x: (pivot[0] - left) / (right - left), y: (pivot[1] - top) / (bottom - top) };
    const names = sprites.map((_, index) => frameName(name, index, sprites.length));
    const frames = sprites.map(({ x, y, width: w, height: h }, index) => [
      names[index],
      {
        frame: { ...places[index], w, h },
        rotated: false,
        trimmed: true,
        spriteSourceSize: { x, y, w, h },
        sourceSize: { w: film.width, h: film.height },
        anchor,
      },
    ]);
    const meta = {
      app: 'AniMesh',
      image: `${name}.png`,
      format: 'RGBA8888',
      size: { w: page.width, h: page.height },
      scale: 1,
      fps: settings.fps,
      pixelsPerUnit: film.width / (right - left),
    };
    const json = JSON.stringify({ frames: Object.fromEntries(frames), animations: { [name]: names }, meta });
    return { png: encodePng(page), json };
  });
}
