// Once for all package tests: a repository of the working tree as it is, with no `dist`, and the tarball of it.
import { cpSync, existsSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../browser/harness/index.js';
import { paintedPerson } from './painted-person.js';
import { shell } from './shell.js';

async function copyCheckout(to) {
  const names = (await shell('git ls-files -z --cached --others --exclude-standard', ROOT)).split('\0');
  for (const name of names) if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(to, name));
  const author = '-c user.name=Test -c user.email=test@localhost -c commit.gpgsign=false';
  await shell(`git init --quiet && git add --all && git ${author} commit --quiet --message Snapshot`, to);
}

export async function setup({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'animesh-package-')));
  const remove = () => (process.env.KEEP ? console.log(`Kept ${folder}`) : rm(folder, { recursive: true }));
  try {
    const repository = join(folder, 'repository');
    await copyCheckout(repository);
    symlinkSync(join(ROOT, 'node_modules'), join(repository, 'node_modules'), 'junction');
    const packed = await shell('npm pack --silent --pack-destination ..', repository);
    provide('package', {
      folder,
      tarball: join(folder, packed.trim().split('\n').at(-1)),
      git: `git+${pathToFileURL(repository)}`,
      camera: await paintedPerson(folder),
    });
  } catch (error) {
    await remove();
    throw error;
  }
  return remove;
}
