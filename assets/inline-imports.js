// After `tsc`: turns each file that is imported with Vite's `?inline` into a module, so that the package needs no plugin.
// Usage: node assets/inline-imports.js dist/lib
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const INLINE = /(?<=from )(['"])([^'"]+)\?inline\1/g;
const built = process.argv[2];

function textOf(file, outFolder) {
  if (file.endsWith('.css')) return readFileSync(file, 'utf8');
  if (!file.endsWith('.woff2')) throw new Error(`${file}: only styles and fonts can be inlined`);
  // A font's licence must travel with it.
  copyFileSync(join(dirname(file), '../LICENSE'), join(outFolder, `${basename(file)}.LICENSE.txt`));
  return `data:font/woff2;base64,${readFileSync(file, 'base64')}`;
}

for (const path of readdirSync(built, { recursive: true }).filter((name) => name.endsWith('.js'))) {
  const module = join(built, path);
  const code = readFileSync(module, 'utf8');
  const inlined = code.replace(INLINE, (_, _quote, specifier) => {
    const file = createRequire(join(ROOT, path)).resolve(specifier);
    const name = `${basename(file).replaceAll('.', '-')}.js`;
    writeFileSync(join(dirname(module), name), `export default ${JSON.stringify(textOf(file, dirname(module)))};\n`);
    return `'./${name}'`;
  });
  if (inlined !== code) writeFileSync(module, inlined);
}
