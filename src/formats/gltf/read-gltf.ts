import { AniMeshError, messageOf } from '../../errors.ts';
import type { Asset, Format, ReadAssetOptions } from '../asset.ts';
import { decodeText } from '../text.ts';
import { isGlb } from './read/container.ts';

/** Keys that a glTF has and a drawing doesn't. `asset` may come last, after megabytes of accessors. */
const GLTF_KEY = /"(asset|accessors|bufferViews|extensionsUsed)"\s*:/;

export const gltfFormat: Format = {
  title: 'glTF',
  recognises: (bytes, opening) =>
    isGlb(bytes) || (opening.startsWith('{') && (GLTF_KEY.test(opening) || GLTF_KEY.test(decodeText(bytes)))),
  read: readGltf,
};

async function readGltf(bytes: Uint8Array, fileName: string, options: ReadAssetOptions): Promise<Asset> {
  const warnings = new Set<string>();
  const warn = (cause: string) => void warnings.add(`${fileName}: ${cause}`);
  const [{ openDocument }, { readScene }] = await Promise.all([
    import('./read/open-document.ts'),
    import('./read/read-scene.ts'),
  ]);
  try {
    const asset = await readScene(await openDocument(bytes, fileName, options, warn), fileName, warn);
    return { ...asset, warnings: [...warnings] };
  } catch (cause) {
    if (cause instanceof AniMeshError) throw cause;
    // JSON can be of the wrong shape in more ways than are worth a check each, and the decoders throw their own errors.
    const detail = messageOf(cause).replace(/\p{C}/gu, ' ').slice(0, 120);
    throw new AniMeshError('bad-file', `${fileName}: the glTF is damaged (${detail})`, { cause });
  }
}
