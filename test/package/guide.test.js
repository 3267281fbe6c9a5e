import { expect, test } from 'vitest';
import { readGuide } from './guide.js';

test('a block of the guide that nothing would run is refused', () => {
  expect(() => readGuide(8, '## A hero\n\n```ts\nhero.jump();\n```\n')).toThrow('under "A hero"');
});

test("each of the guide's modules is loaded by its page or by another", () => {
  const { files } = readGuide(8);
  const code = Object.values(files).join('');
  const modules = Object.keys(files).flatMap((name) => /^src\/(.*)\.ts$/.exec(name)?.[1] ?? []);
  expect(modules).toContain('hero');
  expect(modules.filter((name) => !code.includes(`"/src/${name}.ts"`) && !code.includes(`'./${name}'`))).toEqual([]);
});

test("with PixiJS 7, only one of the game's files differs", () => {
  const [seven, eight] = [readGuide(7).files, readGuide(8).files];
  expect(Object.keys(seven).filter((name) => seven[name] !== eight[name])).toEqual(['src/pixi.ts', 'vite.config.js']);
});
