import type { Pixels } from '../../../systems/render/pixels.ts';
import { messageOf } from '../../errors.ts';
import { badFile } from '../asset.ts';
import { browserDecodes, decodeInBrowser } from './decode-in-browser.ts';
import { orientationIn, upright } from './orientation.ts';
import { checkSize, lettersAt, MOST_MEGAPIXELS, viewOf } from './picture-size.ts';

const [EXIF, SCAN, END] = [0xe1, 0xda, 0xd9];
const isFrame = (marker: number) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
/** What jpeg-js may allocate: its coefficients, planes and result take under 32 bytes a pixel. */
const MOST_MEGABYTES = 32 * MOST_MEGAPIXELS;

export async function decodeJpeg(bytes: Uint8Array, fileName: string): Promise<Pixels> {
  const orientation = checkSegments(bytes, fileName);
  // A browser is many times faster, works beside the page's thread, and turns the photo itself.
  if (browserDecodes()) return decodeInBrowser(bytes, fileName, 'JPEG');
  const { default: jpeg } = await import('jpeg-js');
  try {
    const limits = { maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: MOST_MEGABYTES };
    const { width, height, data } = jpeg.decode(bytes, { useTArray: true, ...limits });
    return upright({ width, height, data }, orientation);
  } catch (error) {
    throw badFile(fileName, `the JPEG's pixels are damaged (${messageOf(error)})`);
  }
}

/** Checks the size, and that the file is whole. Returns its EXIF orientation. */
function checkSegments(bytes: Uint8Array, fileName: string): number {
  const view = viewOf(bytes);
  const cutShort = () => badFile(fileName, `the JPEG is cut short at byte ${bytes.length}`);
  let [at, orientation] = [2, 1];
  while (bytes[at] !== 0xff || bytes[at + 1] !== SCAN) {
    if (at + 9 > bytes.length) throw cutShort();
    const marker = bytes[at + 1];
    // Some writers pad between segments.
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    const end = at + 2 + view.getUint16(at + 2);
    if (isFrame(marker)) checkSize(fileName, view.getUint16(at + 7), view.getUint16(at + 5));
    if (marker === EXIF && lettersAt(bytes, at + 4, 4) === 'Exif')
      orientation = orientationIn(bytes.subarray(at + 10, end));
    at = end;
  }
  for (; at >= 0; at = bytes.indexOf(0xff, at + 1)) if (bytes[at + 1] === END) return orientation;
  throw cutShort();
}
