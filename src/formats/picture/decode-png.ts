import { type DecodedPng, decode } from 'fast-png';
import { Unzlib } from 'fflate';
import type { Pixels } from '../../../systems/render/pixels.ts';
import { messageOf } from '../../errors.ts';
import { badFile } from '../asset.ts';
import { orientationIn, upright } from './orientation.ts';
import { checkSize, lettersAt, viewOf } from './picture-size.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** The decoder sees no other chunks, since a colour profile may unpack to any size. */
const NEEDED = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Deflate packs up to 1,032 to 1, so this much unpacks to 17 MB at most. */
const SIP_BYTES = 16_384;

interface Chunk {
  readonly type: string;
  readonly whole: Uint8Array;
  readonly content: Uint8Array;
}

export function decodePng(bytes: Uint8Array, fileName: string): Pixels {
  const chunks = chunksOf(bytes, fileName);
  const header = chunks[0].content;
  if (chunks[0].type !== 'IHDR' || header.length !== 13) throw badFile(fileName, 'the PNG has no header at byte 8');
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  checkSize(fileName, width, height);

  const needed = chunks.filter(({ type }, i) => NEEDED.includes(type) && (type !== 'IHDR' || i === 0));
  const bare = new Uint8Array(needed.reduce((total, { whole }) => total + whole.length, SIGNATURE_BYTES));
  bare.set(bytes.subarray(0, SIGNATURE_BYTES));
  let at = SIGNATURE_BYTES;
  for (const { whole } of needed) {
    bare.set(whole, at);
    at += whole.length;
  }
  try {
    checkUnpacked(needed, height, (width * header[8] * CHANNELS[header[9]]) / 8);
    const exif = chunks.find(({ type }) => type === 'eXIf');
    return upright(asRgba(decode(bare, { checkCrc: true })), exif ? orientationIn(exif.content) : 1);
  } catch (error) {
    throw badFile(fileName, `the PNG's pixels are damaged (${messageOf(error)})`);
  }
}

function chunksOf(bytes: Uint8Array, fileName: string): Chunk[] {
  const [view, chunks] = [viewOf(bytes), [] as Chunk[]];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + FRAME_BYTES + (at + 4 <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw badFile(fileName, `the PNG is cut short in the chunk at byte ${at}`);
    const type = lettersAt(bytes, at + 4, 4);
    if (!/^[a-z]{4}$/i.test(type)) throw badFile(fileName, `the PNG is damaged at byte ${at}`);
    chunks.push({ type, whole: bytes.subarray(at, end), content: bytes.subarray(at + 8, end - 4) });
    at = end;
  }
  return chunks;
}

/** The decoder would unpack any amount, and take missing rows for black. */
function checkUnpacked(chunks: readonly Chunk[], rows: number, rowBytes: number): void {
  // Interlacing makes up to twice the rows, each with a filter byte and padding.
  const most = rows * (rowBytes + 4) + 32;
  let count = 0;
  const stream = new Unzlib(({ length }) => {
    count += length;
    if (count > most) throw new Error('there are more than its header says');
  });
  for (const { content } of chunks.filter(({ type }) => type === 'IDAT'))
    for (let at = 0; at < content.length; at += SIP_BYTES) stream.push(content.subarray(at, at + SIP_BYTES));
  if (!(count >= rows * (rowBytes + 1))) throw new Error('there are fewer than its header says');
}

function asRgba({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Pixels {
  if (channels === 4 && depth === 8) return { width, height, data: Uint8Array.from(data) };
  const rgba = new Uint8Array(4 * width * height);
  const [full, packedRow] = [2 ** depth - 1, Math.ceil((width * depth) / 8)];
  const sample = (x: number, y: number, channel: number) =>
    depth < 8
      ? (data[y * packedRow + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & full
      : data[(y * width + x) * channels + channel];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (palette && channels === 1) {
        const colour = palette[sample(x, y, 0)] ?? [];
        for (let channel = 0; channel < 4; channel++) rgba[at + channel] = colour[channel] ?? 255;
        continue;
      }
      let keyed = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const own = channels < 3 ? 0 : channel;
        rgba[at + channel] = Math.round((255 * sample(x, y, own)) / full);
        keyed &&= sample(x, y, own) === transparency?.[own];
      }
      rgba[at + 3] = channels % 2 === 0 ? Math.round((255 * sample(x, y, channels - 1)) / full) : keyed ? 0 : 255;
    }
  }
  return { width, height, data: rgba };
}
