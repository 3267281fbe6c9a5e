// `npm run api` holds the built package against `report.txt`, and `npm run api -- --update` rewrites that.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { describePackage } from './describe.js';

const REPORT = fileURLToPath(new URL('report.txt', import.meta.url));
const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;
const description = describePackage(fileURLToPath(new URL('../..', import.meta.url)));

if (update) writeFileSync(REPORT, description);
else {
  const { status } = spawnSync('git', ['--no-pager', 'diff', '--no-index', '--ignore-cr-at-eol', REPORT, '-'], {
    input: description,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  if (status === 0) console.log('The API is as reported.');
  else {
    console.error(
      'The API differs from its report. Programs written against a release must keep working: if this change only adds,',
      'run `npm run api -- --update`.',
    );
    process.exitCode = 1;
  }
}
