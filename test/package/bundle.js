import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { writeFiles } from './shell.js';

/**
 * What a Vite build makes of a project's module, minified, with PixiJS left out. `bytes` is what loads at once,
 * gzipped. `everything` names the modules and files that may load later too.
 */
export async function bundle(root, source) {
  writeFiles(root, { 'entry.js': source });
  const { output } = await build({
    configFile: false,
    root,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: {
        input: join(root, 'entry.js'),
        external: [/^pixi\.js/, /^@pixi\//],
        preserveEntrySignatures: 'exports-only',
      },
    },
  });
  const atOnce = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of atOnce) for (const chunk of output) if (imports.includes(chunk.fileName)) atOnce.add(chunk);
  const modulesOf = ({ modules, fileName }) =>
    modules ? Object.keys(modules).filter((name) => modules[name].renderedLength > 0) : [fileName];
  // Vite copies a file even if the code that named it has been shaken out.
  const isUsed = ({ type, fileName }) =>
    type === 'chunk' || output.some(({ code }) => code?.includes(basename(fileName)));
  return {
    bytes: [...atOnce].reduce((sum, { code }) => sum + gzipSync(code).length, 0),
    everything: output.filter(isUsed).flatMap(modulesOf),
    imports: output.flatMap(({ imports = [] }) => imports),
  };
}
