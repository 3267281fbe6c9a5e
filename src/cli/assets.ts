import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, UsageError } from './command.ts';
import { makeFolder, readBytes, writeWhole } from './files.ts';

/** The package's `dist/tracker`, from this file in `dist/lib` or in the source. */
export const TRACKER = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../dist/tracker' : '../../../tracker', import.meta.url),
);

export const assets: Command = {
  name: 'assets',
  summary: "Copy the webcam tracker's files, for a site to serve",
  help: `Usage: animesh assets DIR

Copies the tracker's worker, WASM and models into DIR, which is made if need be.
Serve DIR as tracker/ beside the page, or give its address as the webcam's "assets" option.

  -h, --help  show this text

Example:
  animesh assets public/tracker`,
  options: {},

  plan(folders) {
    if (folders.length !== 1 || !folders[0]) throw new UsageError('assets takes one folder, DIR');
    return { jobs: [{ title: folders[0], run: () => copyTracker(TRACKER, folders[0]).then(() => []) }] };
  },
};

/** Other files in `to` are left alone. */
export async function copyTracker(from: string, to: string): Promise<void> {
  const names = (await readdir(from).catch(() => [])).filter((name) => !name.startsWith('.'));
  if (!names.length) throw new Error(`${from}: the tracker is not there. In a checkout, "npm run build" makes it`);
  const files = await Promise.all(
    names.map(async (name) => [join(to, name), await readBytes(join(from, name))] as const),
  );
  await makeFolder(to);
  await writeWhole(files);
}
