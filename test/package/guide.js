// The code of docs/embedding.md, for a reader who follows it with one version of PixiJS.
import { readFileSync } from 'node:fs';

const BLOCK = /^```(\w*)\n(.*?)^```$/gms;
const FILE_NAME = /^(?:\/\/|<!--) ([\w./]+)(?: -->)?\n/;

/** Throws on a block that no test would run. */
export function readGuide(version, text = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8')) {
  const guide = { files: {}, commands: {}, policies: [] };
  for (const section of text.split(/^## /m)) {
    const [title] = section.split('\n');
    // A reader of version 7 starts from the files of version 8, and replaces some.
    if (title === 'With PixiJS 7' && version !== 7) continue;
    for (const [, language, code] of section.matchAll(BLOCK)) {
      const file = FILE_NAME.exec(code)?.[1];
      if (file) guide.files[file] = code;
      else if (language === 'sh') guide.commands[title] = (guide.commands[title] ?? '') + code;
      else if (language === 'http') guide.policies.push(code.replace('Content-Security-Policy:', '').trim());
      else throw new Error(`A block under "${title}" is no command, no header and no named file`);
    }
  }
  delete guide.commands[`With PixiJS ${version === 7 ? 8 : 7}`];
  return guide;
}
