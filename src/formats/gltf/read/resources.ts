// The bytes of a file's buffers and images. They come from the file itself or from `sibling`, and from nowhere else.
import { GLB_BUFFER, type GLTF } from '@gltf-transform/core';
import { badFile, type ReadAssetOptions } from '../../asset.ts';
import { checkLimit, MOST_BYTES } from '../../limits.ts';
import { quote } from '../../text.ts';
import type { Container } from './container.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** Renames each uri in the JSON to its key in the result, so that glTF-Transform has nothing to resolve. */
export async function gatherResources(
  { json, binary }: Container,
  fileName: string,
  { sibling }: ReadAssetOptions,
  warn: (cause: string) => void,
): Promise<Record<string, Bytes>> {
  const resources: Record<string, Bytes> = binary ? { [GLB_BUFFER]: new Uint8Array(binary) } : {};
  const loaded = new Map<string, Bytes>();
  let total = 0;

  /** The bytes, or what is wrong. */
  async function load(uri: string): Promise<Bytes | string> {
    if (/^data:/i.test(uri)) return fromDataUri(uri) ?? 'has broken base64 data';
    const path = pathInFolder(uri);
    if (!path) return `is ${quote(uri)}, which lies outside the file's folder`;
    let bytes = loaded.get(path);
    try {
      const given = bytes ? undefined : await sibling?.(path);
      if (given) total += given.length;
      if (given && total <= MOST_BYTES) bytes = new Uint8Array(given);
    } catch {
      // Whatever the host's reason, the file is not to be had.
    }
    checkLimit(fileName, total, MOST_BYTES, 'bytes in the files that it refers to');
    if (bytes) loaded.set(path, bytes);
    return bytes ?? `is the file ${quote(path)}, which is missing. Open the two together`;
  }

  for (const [i, buffer] of (json.buffers ?? []).entries()) {
    if (buffer.uri === undefined) continue;
    const bytes = await load(buffer.uri);
    if (typeof bytes === 'string') throw badFile(fileName, `buffers[${i}] ${bytes}`);
    buffer.name = /^data:/i.test(buffer.uri) ? undefined : buffer.uri;
    buffer.uri = `buffer${i}`;
    resources[buffer.uri] = bytes;
  }
  const painted = paintedImages(json);
  for (const [i, image] of (json.images ?? []).entries()) {
    if (image.uri === undefined) continue;
    const bytes = painted.has(i) ? await load(image.uri) : new Uint8Array();
    if (typeof bytes === 'string') warn(`images[${i}] ${bytes}`);
    image.uri = `image${i}`;
    resources[image.uri] = typeof bytes === 'string' ? new Uint8Array() : bytes;
  }
  return resources;
}

/** Only base colours show in the sketch look, so no other image is asked for. */
const paintedImages = ({ materials = [], textures = [] }: GLTF.IGLTF): Set<number | undefined> =>
  new Set(materials.map((one) => textures[one.pbrMetallicRoughness?.baseColorTexture?.index ?? -1]?.source));

/** A uri as a plain relative path, or undefined if it is absolute or leaves the folder. */
function pathInFolder(uri: string): string | undefined {
  let path = uri;
  try {
    path = decodeURIComponent(uri);
  } catch {
    // Some exporters leave a percent sign unescaped.
  }
  // A host may hand the path to a URL parser, which drops blanks and control characters and decodes dots again.
  if (/^[\s\\/]|[:\p{Cc}]|%(2e|2f|5c)/iu.test(path)) return undefined;
  const steps: string[] = [];
  for (const step of path.split(/[\\/]/)) {
    if (step.trim() !== '..') steps.push(...(step === '' || step === '.' ? [] : [step]));
    else if (steps.pop() === undefined) return undefined;
  }
  return steps.join('/') || undefined;
}

function fromDataUri(uri: string): Bytes | undefined {
  try {
    const text = atob(uri.slice(uri.indexOf(',') + 1));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  } catch {
    return undefined;
  }
}
