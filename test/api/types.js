// The declarations of each entry point, as API Extractor finds them in the build.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const COMPILER_OPTIONS = {
  target: 'es2023',
  module: 'preserve',
  moduleResolution: 'bundler',
  strict: true,
  skipLibCheck: true,
  types: [],
};

/** For each of these `.d.ts` files, all that it exports or reaches: a text for each declaration, without comments. */
export function declarationsOf(root, files) {
  const folder = mkdtempSync(join(tmpdir(), 'animesh-api-'));
  try {
    const configs = files.map((file) =>
      ExtractorConfig.prepare({
        configObjectFullPath: undefined,
        packageJsonFullPath: join(root, 'package.json'),
        configObject: {
          projectFolder: root,
          mainEntryPointFilePath: file,
          compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files } },
          apiReport: {
            enabled: true,
            includeForgottenExports: true,
            reportFileName: 'entry',
            reportFolder: folder,
            reportTempFolder: folder,
          },
          newlineKind: 'lf',
          messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
        },
      }),
    );
    const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: files });
    return configs.map((config) => {
      const errors = [];
      const messageCallback = (message) => {
        message.handled = true;
        if (message.logLevel === 'error') errors.push(message.formatMessageWithLocation(root));
      };
      Extractor.invoke(config, { compilerState, localBuild: true, messageCallback });
      if (errors.length > 0) throw new Error(errors.join('\n'));
      const [, code] = /```ts\n(.*)```/s.exec(readFileSync(join(folder, 'entry.api.md'), 'utf8'));
      return code
        .replace(/^ *\/\/.*\n/gm, '')
        .split(/\n{2,}/)
        .map((text) => text.trim())
        .filter((text) => text && !text.startsWith('import '));
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
