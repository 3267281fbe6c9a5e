// Decodes one picture and finds its figure, beside the page's thread. `findDrawing` starts it.
import type { Pixels } from '../../systems/render/pixels.ts';
import { AniMeshError, type ErrorCode, messageOf } from '../errors.ts';
import { decodePicture } from '../formats/picture/decode-picture.ts';
import { type CutOut, cutOut } from '../sketch/picture/cut-out.ts';
import { cutOutVectorArt } from '../sketch/picture/cut-out-vector-art.ts';

export type Search = { bytes: Uint8Array; fileName: string } | { photo: Pixels } | { vectorArt: Pixels };
/** An error loses its class on the way, so it goes in parts. One without a code is a fault of ours. */
export type Finding = { cut: CutOut } | { code: ErrorCode | undefined; message: string };

async function find(search: Search): Promise<Finding> {
  try {
    if ('vectorArt' in search) return { cut: cutOutVectorArt(search.vectorArt) };
    return { cut: cutOut('photo' in search ? search.photo : await decodePicture(search.bytes, search.fileName)) };
  } catch (error) {
    const code = error instanceof AniMeshError ? error.code : undefined;
    return { code, message: messageOf(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Search>) => self.postMessage(await find(data));
