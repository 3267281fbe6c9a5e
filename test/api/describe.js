// All that the package offers, as one text: what each entry point exports, the types those reach, and the command line.
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS, EXIT } from '../../src/cli/run-cli.ts';
import { declarationsOf } from './types.js';

const section = (title, entries) => `// ${title}\n\n${entries.join('\n\n')}\n`;
const isExported = (declaration) => declaration.startsWith('export ');

function commandLines({ name, options, verbs = [] }, before = 'animesh') {
  const flags = Object.entries(options ?? {}).map(
    ([flag, { type, short, multiple }]) =>
      `    --${flag}${short ? `, -${short}` : ''}${type === 'string' ? ' VALUE' : ''}${multiple ? ' ...' : ''}`,
  );
  const called = `${before} ${name}`;
  return [[called, ...flags.sort()].join('\n'), ...verbs.flatMap((verb) => commandLines(verb, called))];
}

/** Reads the build in `root`, so the library must be built first. */
export function describePackage(root) {
  const entries = Object.entries(manifest.exports);
  const declarations = declarationsOf(
    root,
    entries.map(([, { types }]) => join(root, types)),
  );
  const exported = new Set(declarations.flat().filter(isExported));
  const reached = declarations.flat().filter((text) => !isExported(text) && !exported.has(`export ${text}`));
  return [
    ...entries.map(([path], i) => section(manifest.name + path.slice(1), declarations[i].filter(isExported))),
    section('reached through these, and not exported by name', [...new Set(reached)].sort()),
    section('the command line', [
      ...COMMANDS.flatMap((command) => commandLines(command)),
      `exit status ${JSON.stringify(EXIT)}`,
    ]),
  ].join('\n');
}
