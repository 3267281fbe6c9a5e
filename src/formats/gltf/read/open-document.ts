/// <reference path="./draco.d.ts" />
import { type Document, Logger, WebIO } from '@gltf-transform/core';
import { badFile, type ReadAssetOptions } from '../../asset.ts';
import { quote } from '../../text.ts';
import { liftBaseColours } from './base-colours.ts';
import { checkJson } from './check-json.ts';
import { openContainer } from './container.ts';
import { gatherResources } from './resources.ts';

const [DRACO, MESHOPT] = ['KHR_draco_mesh_compression', 'EXT_meshopt_compression'];
const KNOWN = [DRACO, MESHOPT, 'KHR_mesh_quantization', 'KHR_texture_transform'];
/** These only change how a model is lit or textured, so its shape and motion can be read without them. */
const OF_LOOKS = /^\w+?_(materials|texture|lights)_/;

let dracoDecoder: Promise<unknown> | undefined;

/** In Node the decoder finds its own WebAssembly. For a page, bundlers copy it beside the script. */
async function loadDraco(): Promise<unknown> {
  const { default: draco } = await import('draco3dgltf');
  if (globalThis.process?.versions?.node) return draco.createDecoderModule();
  return draco.createDecoderModule({
    locateFile: () => new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url).href,
  });
}

export async function openDocument(
  bytes: Uint8Array,
  fileName: string,
  options: ReadAssetOptions,
  warn: (cause: string) => void,
): Promise<Document> {
  const container = openContainer(bytes, fileName);
  const { json } = container;
  const unknown = json.extensionsRequired?.find((name) => !KNOWN.includes(name) && !OF_LOOKS.test(name));
  if (unknown) throw badFile(fileName, `it needs the extension ${quote(unknown)}, which AniMesh can't read`);
  const used = KNOWN.filter((name) => json.extensionsUsed?.includes(name) || json.extensionsRequired?.includes(name));
  liftBaseColours(json);
  const resources = await gatherResources(container, fileName, options, warn);
  checkJson(json, resources, fileName);

  // It is given every resource, so it fetches nothing, and the browser's flavour serves Node as well.
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  if (used.length > 0) io.registerExtensions((await import('./extensions.ts')).EXTENSIONS);
  if (used.includes(DRACO)) {
    dracoDecoder ??= loadDraco();
    // A load that failed may work the next time.
    dracoDecoder.catch(() => (dracoDecoder = undefined));
    io.registerDependencies({ 'draco3d.decoder': await dracoDecoder });
  }
  if (used.includes(MESHOPT)) {
    const { MeshoptDecoder } = await import('meshoptimizer');
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  return io.readJSON({ json: { ...json, extensionsUsed: used, extensionsRequired: [] }, resources });
}
