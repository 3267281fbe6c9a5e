// The venue's backdrop and logo, made fit to store.
import { badFile } from '../../formats/asset.ts';
import { checkLimit } from '../../formats/limits.ts';
import { decodeInBrowser } from '../../formats/picture/decode-in-browser.ts';
import { kindOfPicture } from '../../formats/picture/recognise.ts';
import type { PictureName } from '../keep/settings.ts';

export const MOST_PICTURE_BYTES = 30_000_000;
/** In pixels, along the longer side. */
export const MOST_SIDE = { backdrop: 2048, logo: 512 };
/** A photo is a tenth of the size this way, and a logo needs its sharp edges. Both keep what is clear. */
const ENCODING = { backdrop: { type: 'image/webp', quality: 0.9 }, logo: { type: 'image/png' } };

/** Rejects with `bad-file` or `too-large`. */
export async function readVenuePicture(name: PictureName, file: Blob, fileName: string): Promise<Blob> {
  checkLimit(fileName, file.size, MOST_PICTURE_BYTES, 'bytes');
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(badFile(fileName, "it can't be read")));
  const bytes = new Uint8Array(buffer);
  const kind = kindOfPicture(bytes);
  if (!kind || kind === 'SVG') throw badFile(fileName, 'this is no PNG, JPEG or other picture of pixels');
  const { width, height, data } = await decodeInBrowser(bytes, fileName, kind);
  const scale = Math.min(1, MOST_SIDE[name] / Math.max(width, height));
  // What has been made fit once is not compressed again at each import.
  if (scale === 1 && ENCODING[name].type === `image/${kind.toLowerCase()}`)
    return new Blob([buffer], { type: ENCODING[name].type });
  const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.max(1, Math.round(scale * side)));
  const whole = new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer), width);
  const small = await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' });
  const canvas = new OffscreenCanvas(resizeWidth, resizeHeight);
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(small, 0, 0);
  small.close();
  return canvas.convertToBlob(ENCODING[name]);
}
