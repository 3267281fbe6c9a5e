// The manual's pages, and the blocks of code in them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BLOCK = /^```(\w*)\n(.*?)^```$/gms;

const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name.replaceAll('\\', '/')}`);

export const PAGES = ['README.md', ...inDocs.filter((path) => path.endsWith('.md'))].map((path) => {
  const text = readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
  const blocks = [...text.matchAll(BLOCK)].map(({ 1: language, 2: code, index }) => ({
    place: `${path}:${text.slice(0, index).split('\n').length}`,
    path,
    language,
    code,
  }));
  return { path, blocks, prose: text.replace(BLOCK, '') };
});

export const blocksIn = (...languages) =>
  PAGES.flatMap(({ blocks }) => blocks).filter(({ language }) => languages.includes(language));
