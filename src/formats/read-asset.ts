import { badArgument } from '../errors.ts';
import { type Asset, badFile, type Format, type ReadAssetOptions } from './asset.ts';
import { bvhFormat } from './bvh/read-bvh.ts';
import { gltfFormat } from './gltf/read-gltf.ts';
import { checkLimit, MOST_BYTES } from './limits.ts';
import { pictureFormat } from './picture/read-picture.ts';
import { projectFormat } from './project/read-project.ts';
import { strokesFormat } from './read-strokes.ts';
import { openingOf } from './text.ts';
import { trcFormat } from './trc/read-trc.ts';

/** The first that recognises a file reads it. Strokes take any JSON, so other kinds of JSON must come before them. */
const FORMATS: readonly Format[] = [projectFormat, bvhFormat, gltfFormat, trcFormat, pictureFormat, strokesFormat];

/**
 * Reads a file by its content; `fileName` only names the clips and appears in messages. A BVH gives its clip and a
 * model of its own skeleton, and a drawing gives a model. Rejects with `bad-file`, `too-large` or `empty-drawing`.
 *
 * ```ts
 * const { clips } = await readAsset(bytes, 'walk.bvh');
 * puppet.play(clips[0]);
 * ```
 */
export async function readAsset(bytes: Uint8Array, fileName: string, options: ReadAssetOptions = {}): Promise<Asset> {
  // Unlike instanceof, this also holds for an array from another frame of the page.
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) throw badArgument('bytes', 'must be a Uint8Array');
  if (typeof fileName !== 'string') throw badArgument('fileName', 'must be a string');
  checkLimit(fileName, bytes.length, MOST_BYTES, 'bytes');
  if (!bytes.length) throw badFile(fileName, 'the file is empty');

  const opening = openingOf(bytes);
  const format = FORMATS.find(({ recognises }) => recognises(bytes, opening));
  if (!format)
    throw badFile(
      fileName,
      `AniMesh can't open this kind of file. It opens ${new Intl.ListFormat('en', { type: 'disjunction' }).format(FORMATS.map(({ title }) => title))}`,
    );
  return format.read(bytes, fileName, options);
}
