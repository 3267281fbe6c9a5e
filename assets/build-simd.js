// Compiles the AssemblyScript of systems/simd/assembly into systems/simd/compiled.ts, unless that is up to date.
// The bytes go into a module, so that no host has to serve a file, and a stage needn't wait for one.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SELF = fileURLToPath(import.meta.url);
const SOURCE = join(SELF, '../../systems/simd/assembly');
const TARGET = join(SOURCE, '../compiled.ts');
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory', '--noAssert'];
/** It warns of vectors that JavaScript can't take, but those only pass between the files. */
const QUIET = ['--disableWarning', '112'];

/** A call spills every vector, and the linter can't read `@inline`. So all that isn't exported is inlined here. */
class InlineAll {
  afterCompile(module) {
    this.binaryen.setAlwaysInlineMaxSize(10_000);
    module.runPasses(['inlining']);
  }
}

const inputs = [SELF, createRequire(SELF).resolve('assemblyscript/package.json')];
const hash = createHash('sha256');
for (const file of [...inputs, ...readdirSync(SOURCE).map((name) => join(SOURCE, name))])
  hash.update(readFileSync(file));
const header = `// Made by assets/build-simd.js from sources with the hash ${hash.digest('hex').slice(0, 16)}.\n`;

if (!existsSync(TARGET) || !readFileSync(TARGET, 'utf8').startsWith(header)) {
  const { main } = await import('assemblyscript/asc');
  let bytes;
  const { error } = await main(['index.ts', '--baseDir', SOURCE, '--outFile', 'simd.wasm', ...FLAGS, ...QUIET], {
    stderr: process.stderr,
    transforms: [InlineAll],
    writeFile: (_name, contents) => {
      bytes = contents;
    },
  });
  if (error) throw error;
  writeFileSync(TARGET, `${header}export const COMPILED: string = '${Buffer.from(bytes).toString('base64')}';\n`);
}
