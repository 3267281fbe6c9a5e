import { randomUUID } from 'node:crypto';
import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { type Asset, readAsset } from '../formats/index.ts';
import { checkLimit, MOST_BYTES } from '../formats/limits.ts';

function fileError(path: string, action: string, error: NodeJS.ErrnoException): Error {
  const isFolder = error.code === 'EISDIR';
  const cause = isFolder ? 'it is a folder' : (getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message);
  return new Error(`${path}: can't be ${action}: ${cause}`, { cause: error });
}

export async function readAssetAt(path: string): Promise<Asset> {
  const refuse = (error: Error) => Promise.reject(fileError(path, 'read', error));
  checkLimit(path, (await stat(path).catch(refuse)).size, MOST_BYTES, 'bytes');
  return readAsset(await readFile(path).catch(refuse), path);
}

/** The file is either written whole, or left as it was. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.animesh-${randomUUID()}.tmp`);
  try {
    await writeFile(draft, bytes);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError(path, 'written', error as Error);
  }
}
