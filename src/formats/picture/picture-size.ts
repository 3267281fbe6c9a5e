import { badFile } from '../asset.ts';
import { checkLimit } from '../limits.ts';

export const MOST_MEGAPIXELS = 100;

/** For the size that a header states, before anything is allocated. */
export function checkSize(fileName: string, width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw badFile(fileName, `its header says that it is ${width} by ${height} pixels`);
  checkLimit(fileName, (width * height) / 1e6, MOST_MEGAPIXELS, 'megapixels');
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const lettersAt = (bytes: Uint8Array, at: number, count: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + count));
