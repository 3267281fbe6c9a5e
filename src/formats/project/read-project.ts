import { unzipSync } from 'fflate';
import * as v from 'valibot';
import { AniMeshError, badArgument, messageOf } from '../../errors.ts';
import { type Contents, replaceContents } from '../../stage/contents.ts';
import { createStage, type Stage } from '../../stage/stage.ts';
import { badFile, type Format } from '../asset.ts';
import { crcOf } from '../bytes.ts';
import { checkLimit, MOST_BYTES } from '../limits.ts';
import { decodeText } from '../text.ts';
import { attachmentFault, clipFault, firstFault, modelFault, puppetFault } from './agreement.ts';
import { MOST, VERSION } from './format.ts';
import { fromGrid } from './grids.ts';
import { ARRAY_TYPES, fromPlanes, type NumberArray } from './planes.ts';
import { puppetSchema } from './puppet-schema.ts';
import { isProject, MANIFEST } from './recognise.ts';
import { sceneSchema } from './scene-schema.ts';
import { count, LARGEST, type LoadArray, valueSchemas } from './value-schemas.ts';

/** As for `stage.seek`. */
const MOST_SECONDS = 1e12;

/** Sizes come from the zip's list of entries, so nothing is unpacked until they are known to fit. */
function unpack(bytes: Uint8Array, fileName: string): Record<string, Uint8Array> {
  let [entries, total] = [0, 0];
  try {
    unzipSync(bytes, {
      filter({ name, originalSize, size }) {
        const unpacked = Math.max(originalSize, size);
        total += unpacked;
        checkLimit(fileName, entries++, MOST.arrays + 2, 'arrays');
        checkLimit(fileName, total, MOST.unpackedBytes, 'bytes, unpacked');
        if (name === MANIFEST) checkLimit(fileName, unpacked, MOST.manifestBytes, `bytes in ${MANIFEST}`);
        return false;
      },
    });
    return unzipSync(bytes, { filter: ({ name }) => name === MANIFEST || /^arrays\/\d+$/.test(name) });
  } catch (error) {
    if (error instanceof AniMeshError) throw error;
    throw badFile(fileName, `its zip is cut short or damaged (${messageOf(error)})`);
  }
}

function arrayLoader(entries: Record<string, Uint8Array>): LoadArray {
  const loaded = new Map<number, NumberArray>();
  return ({ array: index, type, stride, grid, crc }) => {
    const name = `arrays/${index}`;
    const known = loaded.get(index);
    if (known) return known;
    const planes = entries[name];
    if (!planes) return `${name} is missing`;
    if (crcOf(planes) !== crc || planes.length % ARRAY_TYPES[type].BYTES_PER_ELEMENT !== 0) return `${name} is damaged`;
    if (grid !== undefined && type !== 'f32') return `${name} is of ${type}, and so can't lie on a grid`;
    const array =
      grid === undefined
        ? fromPlanes(planes, type, stride)
        : fromGrid(fromPlanes(planes, 'u32', stride) as Uint32Array, grid, stride);
    if (!array) return `${name} is damaged`;
    if (type === 'f32' && !array.every((value) => Math.abs(value) <= LARGEST))
      return `${name} holds a number that is out of range`;
    loaded.set(index, array);
    delete entries[name];
    return array;
  };
}

export function readProject(bytes: Uint8Array, fileName: string): Contents {
  checkLimit(fileName, bytes.length, MOST_BYTES, 'bytes');
  const entries = isProject(bytes) ? unpack(bytes, fileName) : {};
  if (!entries[MANIFEST]) throw badFile(fileName, `it is no AniMesh project, which is a zip with ${MANIFEST} in it`);
  try {
    return contentsIn(JSON.parse(decodeText(entries[MANIFEST])), arrayLoader(entries), fileName);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    throw badFile(fileName, `${MANIFEST} is damaged (${error.message})`);
  }
}

function contentsIn(manifest: unknown, load: LoadArray, fileName: string): Contents {
  const parse = <Entries extends v.ObjectEntries>(fields: Entries) => {
    const { output, issues } = v.safeParse(v.object(fields), manifest, { abortEarly: true });
    if (issues) throw badFile(fileName, `${v.getDotPath(issues[0]) ?? MANIFEST}: ${issues[0].message.slice(0, 200)}`);
    return output as v.InferOutput<v.ObjectSchema<Entries, undefined>>;
  };
  const { version } = parse({ version: v.pipe(count, v.minValue(1)) });
  if (version > VERSION)
    throw badFile(
      fileName,
      `it is of format version ${version}, and this AniMesh knows only up to ${VERSION}. Open it with a newer one`,
    );

  const { model, clip, bytes, picture } = valueSchemas(load);
  const { models, clips } = parse({ models: v.array(model), clips: v.array(clip) });
  const { time, scene, puppets } = parse({
    scene: v.optional(sceneSchema(bytes, picture), { curves: [] }),
    time: v.pipe(v.number(), v.minValue(-MOST_SECONDS), v.maxValue(MOST_SECONDS)),
    puppets: v.pipe(
      v.array(puppetSchema(models, clips)),
      v.check((all) => all.every(({ id }, i) => i === 0 || id > all[i - 1].id), 'their ids do not rise'),
    ),
  });
  checkLimit(fileName, puppets.length, MOST.puppets, 'puppets');
  const fault =
    firstFault('models', models, modelFault) ??
    firstFault('clips', clips, clipFault) ??
    firstFault('puppets', puppets, puppetFault) ??
    attachmentFault(puppets);
  if (fault) throw badFile(fileName, fault);
  return { time, scene, puppets };
}

export function checkBytes(bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) throw badArgument('bytes', 'must be a Uint8Array');
}

/** A new stage with all that `saveStage` kept, and an empty history. Rejects with `bad-file` or `too-large`. */
export async function openStage(bytes: Uint8Array, fileName = 'The project'): Promise<Stage> {
  checkBytes(bytes);
  const contents = readProject(bytes, fileName);
  const stage = createStage();
  try {
    replaceContents(stage, contents);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new AniMeshError('too-large', `${fileName}: its motions don't fit in memory`, { cause });
  }
  return stage;
}

/** As an asset, a project gives its first puppet's model, and each puppet's motion as it shows. */
export const projectFormat: Format = {
  title: 'an AniMesh project',
  recognises: isProject,
  async read(bytes, fileName) {
    const { puppets } = await openStage(bytes, fileName);
    const moving = puppets.filter(({ tracks }) => tracks.some(({ muted }) => !muted));
    return { model: puppets[0]?.model, clips: moving.map((puppet) => puppet.copyMotion().clip), warnings: [] };
  },
};
