// npm run soak: a day of visitors in a real browser, with a census after each hour.
// See docs/reference/kiosk-internals.md.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../browser/harness/index.js';
import { takeCensus } from './census.js';
import { openSoak } from './open-soak.js';
import { complaintsAbout, growthOf } from './verdict.js';

const USAGE = `Usage: npm run soak -- [--visitors 1000] [--hours 12]
       npm run soak -- --tracker [--minutes 10] [VIDEO]`;
const USUAL_VIDEO = join(ROOT, '../shared/data/video/pose_1.mp4');
/** A real visit takes most of a minute, and the first census needs one behind it. */
const TRACKER_CENSUSES = 5;

function readOptions() {
  const number = (value) => ({ type: 'string', default: `${value}` });
  const { values, positionals } = parseArgs({
    options: { visitors: number(1000), hours: number(12), minutes: number(10), tracker: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [visitors, hours, minutes] = ['visitors', 'hours', 'minutes'].map((name) => {
    if (!/^\d+$/.test(values[name]) || values[name] < 2) throw new Error(`--${name} must be a whole number from 2`);
    return Number(values[name]);
  });
  if (positionals.length > (values.tracker ? 1 : 0)) throw new Error('Only --tracker takes a video, and only one');
  if (!values.tracker && visitors < hours) throw new Error('Each hour needs a visitor');
  if (!values.tracker) return { visitors, periods: hours, seconds: 3600 };
  const [video = USUAL_VIDEO] = positionals;
  if (!existsSync(video)) throw new Error(`There is no video at ${video}`);
  return { video, periods: TRACKER_CENSUSES, seconds: (60 * minutes) / TRACKER_CENSUSES };
}

const megabytes = (bytes) => (bytes / 1e6).toFixed(2);
const columnsFor = (tracker) => ({
  [tracker ? 'minute' : 'hour']: ({ elapsed }) => (elapsed / (tracker ? 60 : 3600)).toFixed(1),
  ...Object.fromEntries(['visitors', 'snipped', 'joined'].map((key) => [key, (row) => row[key]])),
  'heap MB': ({ heap }) => megabytes(heap),
  'less code': ({ data }) => megabytes(data),
  'of it WASM': ({ wasm }) => megabytes(wasm),
  'GL objects': ({ gl }) => gl,
  entities: ({ entities }) => entities,
  sounds: ({ sounds }) => sounds,
  'DOM nodes': ({ nodes }) => nodes,
  ...(tracker && { 'tracker MB': (row) => megabytes(row.tracker), 'tracked/s': (row) => row.trackingRate }),
  'real s': () => Math.round(process.uptime()),
});

async function soak({ page, session }, { video, visitors, periods, seconds }) {
  const columns = Object.entries(columnsFor(video));
  const print = (cell) => console.log(columns.map((column) => cell(column).padStart(column[0].length + 2)).join(''));
  const elapsed = () => page.evaluate('soak.elapsed()');
  const tally = { visitors: 0, stayed: 0, snipped: 0, tracked: 0, joined: 0 };
  const rows = [];
  print(([title]) => title);
  for (let period = 1; period <= periods; period++) {
    // Before the real tracker they come one on the heels of another.
    while (video ? (await elapsed()) < period * seconds : tally.visitors < (period * visitors) / periods) {
      const arrival = video ? 0 : (tally.visitors * periods * seconds) / visitors;
      const did = await page.evaluate(`soak.visit(${tally.visitors++}, ${arrival})`);
      for (const [deed, done] of Object.entries(did)) tally[deed] += Number(done);
    }
    await page.evaluate(`soak.waitUntil(${period * seconds})`);
    rows.push({ ...tally, elapsed: await elapsed(), ...(await takeCensus(page, session, { tracker: video })) });
    print(([, cell]) => `${cell(rows.at(-1))}`);
  }
  return rows;
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
const opened = await openSoak(options.video);
const complaints = [];
try {
  // A question to a page that has crashed is never answered.
  const crashed = new Promise((_, reject) =>
    opened.page.once('crash', () => reject(new Error('The run was cut short'))),
  );
  const rows = await Promise.race([soak(opened, options), crashed]);
  const [heap, data] = ['heap', 'data'].map((key) => (100 * growthOf(rows, key)).toFixed(1));
  console.log(`The heap changed by ${heap}%, and without compiled code by ${data}%.`);
  complaints.push(...complaintsAbout(rows));
} catch (error) {
  const logged = opened.page.evaluate('kiosk.keeper.office.faults.value.map((f) => f.stack ?? f.message)');
  complaints.push(error.message, ...(await logged.catch(() => [])));
} finally {
  complaints.push(...new Set(opened.faults));
  await opened.close();
}
console.log(complaints.length ? complaints.map((line) => `FAILED: ${line}`).join('\n') : 'The kiosk lasts.');
process.exitCode = complaints.length ? 1 : 0;
