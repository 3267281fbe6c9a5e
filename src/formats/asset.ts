import type { Clip } from '../../components/values/clip.ts';
import type { Model } from '../../components/values/model.ts';
import { AniMeshError } from '../errors.ts';

/** What a file holds, in stage space. */
export interface Asset {
  model?: Model;
  /** In the file's order. */
  clips: Clip[];
  /** What was odd about the file, and what was made of it. Each names the file. */
  warnings: string[];
}

export interface ReadAssetOptions {
  /** Supplies a file that this one refers to. Reading never reaches the disk or the network in any other way. */
  sibling?: (uri: string) => Promise<Uint8Array>;
}

/** One kind of file that `readAsset` knows. */
export interface Format {
  /** What users call it. */
  readonly title: string;
  /** Judges by the bytes, and by the start of their text without leading blanks. Never by the file's name. */
  recognises(bytes: Uint8Array, opening: string): boolean;
  read(bytes: Uint8Array, fileName: string, options: ReadAssetOptions): Asset | Promise<Asset>;
}

export const badFile = (fileName: string, cause: string, line?: number): AniMeshError =>
  new AniMeshError('bad-file', `${fileName}${line ? `, line ${line}` : ''}: ${cause}`);
