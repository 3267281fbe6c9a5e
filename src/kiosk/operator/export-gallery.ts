// The gallery as projects for the studio, in each of which the creatures stand in rows and keep their motion.
import { Zip, ZipPassThrough } from 'fflate';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { AniMeshError } from '../../errors.ts';
import { checkLimit } from '../../formats/limits.ts';
import { readProject } from '../../formats/project/read-project.ts';
import { saveStage } from '../../formats/project/write-project.ts';
import { adoptPuppet } from '../../stage/contents.ts';
import { createStage, type Stage } from '../../stage/stage.ts';
import { dayOf } from '../keep/diary.ts';
import type { Keeper, Kept } from '../keep/keeper-api.ts';

const COLUMNS = 8;
/** Creatures in a project: far below the format's limits, and few enough for the studio to play them all at once. */
export const SHEET = 5 * COLUMNS;
/** Room for limbs to swing, as a share of a creature's size. */
const GAP = 0.3;
/** Past 4 GB a zip needs a format that fflate does not write. */
const MOST_ZIP_BYTES = 4e9;

interface Options {
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

/** Sets creatures down as words are: from left to right on a line, with each row above the last. */
function createSheet() {
  const stage = createStage();
  let [count, x, floor, ceiling] = [0, 0, 0, 0];
  return {
    stage,
    count: () => count,
    add(bytes: Uint8Array) {
      const puppets = readProject(bytes, 'A creature').puppets.map((state) => adoptPuppet(stage, state));
      if (puppets.length === 0) return;
      const { left, top, right, bottom } = boxOfVertices(...puppets.map((puppet) => puppet.mesh().positions));
      if (count++ % COLUMNS === 0) [x, floor] = [0, ceiling];
      const gap = GAP * Math.max(right - left, bottom - top);
      for (const puppet of puppets) puppet.move([x + gap / 2 - left, floor - bottom]);
      x += right - left + gap;
      ceiling = Math.min(ceiling, floor - (bottom - top) - gap);
    },
  };
}

/** One `.animesh` file, or a zip of several. A creature that can't be opened is left out of the `count`. */
export async function exportGallery(
  keeper: Keeper,
  list: readonly Kept[],
  { signal, onProgress }: Options = {},
): Promise<{ file: File; count: number }> {
  const name = `parade-${dayOf(keeper.office.now())}`;
  // Blobs, which a browser can keep on the disk.
  const projects: Blob[] = [];
  const finish = async (stage: Stage) => projects.push(new Blob([(await saveStage(stage)) as Uint8Array<ArrayBuffer>]));
  let [sheet, count] = [createSheet(), 0];
  for (const [i, { id }] of list.entries()) {
    signal?.throwIfAborted();
    onProgress?.(i);
    const bytes = await keeper.office.read(id);
    const gesture = sheet.stage.beginGesture();
    try {
      if (bytes) sheet.add(bytes);
      gesture.commit();
    } catch (error) {
      gesture.cancel();
      keeper.log(error);
    }
    if (sheet.count() === SHEET || (i === list.length - 1 && sheet.count() > 0)) {
      count += sheet.count();
      await finish(sheet.stage);
      sheet = createSheet();
    }
  }
  if (count === 0) throw new AniMeshError('bad-file', 'None of the creatures could be opened.');
  if (projects.length === 1) return { file: new File(projects, `${name}.animesh`), count };
  return { file: await zipped(name, projects), count };
}

async function zipped(name: string, projects: readonly Blob[]): Promise<File> {
  const total = projects.reduce((sum, { size }) => sum + size, 0);
  checkLimit('The export', total, MOST_ZIP_BYTES, 'bytes');
  const pieces: Blob[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(new Blob([piece as Uint8Array<ArrayBuffer>]));
  });
  for (const [i, project] of projects.entries()) {
    const entry = new ZipPassThrough(`${name}-${`${i + 1}`.padStart(3, '0')}.animesh`);
    zip.add(entry);
    entry.push(new Uint8Array(await project.arrayBuffer()), true);
  }
  zip.end();
  return new File(pieces, `${name}.zip`, { type: 'application/zip' });
}
