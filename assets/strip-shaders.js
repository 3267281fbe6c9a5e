// After `tsc`: takes the comments and the spaces out of the shaders, since a game's minifier leaves strings alone.
// Usage: node assets/strip-shaders.js dist/lib
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SHADER = /\/\* glsl \*\/ (`[^`]*`)/g;
/** A directive keeps its spaces, and so does the script in a `${}`. So does a sign that another may follow. */
const SPACED = /(^#.*|\$\{.*?\})| ?([,=*/<>?:&|{]+|[+-](?= [\w(])) ?/gm;
const built = process.argv[2];

for (const path of readdirSync(built, { recursive: true }).filter((name) => name.endsWith('.js'))) {
  const code = readFileSync(join(built, path), 'utf8');
  const stripped = code.replace(SHADER, (_, shader) => shader.replace(/\n(\s|\/\/.*)+/g, '\n').replace(SPACED, '$1$2'));
  if (stripped !== code) writeFileSync(join(built, path), stripped);
}
