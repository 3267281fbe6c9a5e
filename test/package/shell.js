import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** As in a stranger's terminal: without what npm and Vitest have set, and without the checkout's programs. */
function plainEnvironment() {
  const isOurs = (name) =>
    /^(npm_(config_local_prefix|package|lifecycle|command)|VITEST|NODE_ENV$|NODE_PATH$)/.test(name);
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name))),
    PATH: process.env.PATH.split(delimiter)
      .filter((folder) => !folder.includes('node_modules'))
      .join(delimiter),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_prefer_offline: 'true',
    // Otherwise npx would look in the registry for a command that the package fails to give.
    npm_config_yes: 'false',
  };
}

/** Runs commands, and resolves with what they print. It rejects, with all their output, at the first that fails. */
export const shell = (commands, cwd, variables = {}) =>
  new Promise((resolve, reject) => {
    const options = { cwd, env: { ...plainEnvironment(), ...variables }, maxBuffer: 2 ** 26 };
    execFile('bash', ['-ec', commands], options, (error, stdout, stderr) =>
      error ? reject(new Error(`In ${cwd}:\n${commands}\n${stdout}${stderr}`)) : resolve(stdout),
    );
  });

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
