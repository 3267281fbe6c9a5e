import type { PuppetState } from '../../../components/values/puppet-state.ts';
import { badArgument } from '../../errors.ts';
import { type Contents, contentsOf } from '../../stage/contents.ts';
import { isStage, type Stage } from '../../stage/stage.ts';
import { checkLimit, MOST_BYTES } from '../limits.ts';
import { storedController } from './controller-schema.ts';
import { MOST, VERSION } from './format.ts';
import { type Grid, toGrid } from './grids.ts';
import { type NumberArray, toPlanes, typeOf } from './planes.ts';
import { MANIFEST } from './recognise.ts';
import { type Packed, pack, zipOf } from './zip.ts';

/** By its key, how many numbers an array has for each frame, vertex or pixel. It only helps the compression. */
const STRIDES: Record<string, number> = {
  rotation: 4,
  translation: 3,
  scale: 3,
  positions: 3,
  normals: 3,
  uvs: 2,
  joints: 4,
  weights: 4,
  data: 4,
};

/** The keys of a clip's channels that may lie on a grid. */
const CHANNELS = ['rotation', 'translation', 'presence'];

type PackedArray = Packed & { readonly stride: number; readonly grid?: Grid };

function packArray(key: string, array: NumberArray): PackedArray {
  const stride = STRIDES[key] ?? 1;
  const whole = CHANNELS.includes(key) && array instanceof Float32Array ? toGrid(array, stride) : undefined;
  if (!whole) return { ...pack(toPlanes(array, stride)), stride };
  return { ...pack(toPlanes(whole.changes, whole.stride)), stride: whole.stride, grid: whole.grid };
}

/** Arrays are never written to, so a writer that is kept compresses each only once. */
export type PackedArrays = WeakMap<NumberArray, PackedArray>;

/** Numbers things as they are first met, so that what is shared is stored once. */
function tableOf<T>() {
  const indices = new Map<T, number>();
  return {
    items: () => [...indices.keys()],
    indexOf: (item: T): number => indices.get(item) ?? indices.set(item, indices.size).size - 1,
  };
}

export function writeProject({ time, scene, puppets }: Contents, cache: PackedArrays = new WeakMap()): Uint8Array {
  const [models, clips] = [tableOf<object>(), tableOf<object>()];
  const arrays = tableOf<NumberArray>();
  const flatten = ({ model, offsets, tracks, controller, ...rest }: PuppetState): object => ({
    ...rest,
    controller: controller && storedController(controller, clips.indexOf),
    model: models.indexOf(model),
    offsets: [...offsets],
    tracks: tracks.map(({ clip, recorded, mix, ...track }) => ({
      ...track,
      clip: clips.indexOf(clip),
      recorded: recorded && clips.indexOf(recorded),
      mix: mix && flatten(mix),
    })),
  });
  const entries: [string, Packed][] = [];
  const byReference = (key: string, value: unknown): unknown => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as NumberArray;
    const packed = cache.get(array) ?? packArray(key, array);
    cache.set(array, packed);
    const index = arrays.indexOf(array);
    entries[index] = [`arrays/${index}`, packed];
    return { array: index, type: typeOf(array), stride: packed.stride, grid: packed.grid, crc: packed.crc };
  };
  const flat = puppets.map(flatten);
  const manifest = { version: VERSION, time, scene, puppets: flat, models: models.items(), clips: clips.items() };
  const text = pack(new TextEncoder().encode(JSON.stringify(manifest, byReference)));

  // What could not be opened again must not pass for saved.
  checkLimit('The project', puppets.length, MOST.puppets, 'puppets');
  checkLimit('The project', entries.length, MOST.arrays, 'arrays');
  checkLimit('The project', text.size, MOST.manifestBytes, `bytes in ${MANIFEST}`);
  checkLimit(
    'The project',
    entries.reduce((total, [, { size }]) => total + size, text.size),
    MOST.unpackedBytes,
    'bytes, unpacked',
  );
  const bytes = zipOf([[MANIFEST, text], ...entries]);
  checkLimit('The project', bytes.length, MOST_BYTES, 'bytes');
  return bytes;
}

/** The stage as an `.animesh` file: every puppet with its edits and tracks, and the time. Not the history, nor live sources. */
export async function saveStage(stage: Stage): Promise<Uint8Array> {
  if (!isStage(stage)) throw badArgument('stage', 'must be a stage, as createStage returns it');
  return writeProject(contentsOf(stage));
}
