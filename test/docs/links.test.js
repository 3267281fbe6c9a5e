import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { PAGES, ROOT } from './pages.js';

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const ANCHORS = new Map(
  PAGES.map(({ path, prose }) => [path, [...prose.matchAll(/^#+ (.*)$/gm)].map(([, heading]) => anchorOf(heading))]),
);

const linksOf = ({ path, prose }) =>
  [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, file, anchor]) => ({
    file: file ? posix.join(posix.dirname(path), file) : path,
    anchor,
  }));

test.each(PAGES)('every link of $path leads somewhere', (page) => {
  const isBroken = ({ file, anchor }) =>
    anchor ? !ANCHORS.get(file)?.includes(anchor) : !existsSync(join(ROOT, file));
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('every page can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const path of reached)
    for (const { file } of linksOf(PAGES.find((page) => page.path === path))) if (ANCHORS.has(file)) reached.add(file);
  expect(PAGES.map(({ path }) => path).filter((path) => !reached.has(path))).toEqual([]);
});

test('every npm script that a page names exists, and every source file', () => {
  // The guide's scripts and files are those of the reader's own project.
  const texts = PAGES.filter(({ path }) => path !== 'docs/embedding.md').flatMap(({ prose, blocks }) => [
    prose,
    ...blocks.map(({ code }) => code),
  ]);
  const named = (pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => name));
  expect(named(/npm run ([\w:]+)/g).filter((name) => !manifest.scripts[name])).toEqual([]);
  const paths = named(/`((?:src|systems|components|assets|examples|test)\/[\w./-]+)`/g);
  expect(paths.length).toBeGreaterThan(10);
  const isMade = (path) => path.endsWith('compiled.ts');
  expect(paths.filter((path) => !isMade(path) && !existsSync(join(ROOT, path)))).toEqual([]);
});
