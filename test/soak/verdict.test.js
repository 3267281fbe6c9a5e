import { expect, test } from 'vitest';
import { complaintsAbout } from './verdict.js';

const FIRST = { heap: 1000, gl: 90, entities: 200, sounds: 70, tracked: 7, notes: 50, faults: [] };
const LAST = { ...FIRST, heap: 1049, gl: 89, stayed: 80, joined: 80, kept: 81, tracked: 70, notes: 500 };

test('a run that holds has no complaint', () => {
  expect(complaintsAbout([FIRST, LAST])).toEqual([]);
});

test.each([
  [{ heap: 1051 }, 'The heap grew by 5.1%'],
  [{ gl: 91 }, 'GL objects grew from 90 to 91'],
  [{ entities: 201 }, 'Entities grew from 200 to 201'],
  [{ sounds: 71 }, 'Sounds grew from 70 to 71'],
  [{ joined: 79 }, 'Of 80 who stayed, 79 joined'],
  [{ kept: 79 }, 'Of 80 who joined, 79 are in the gallery'],
  [{ tracked: 7 }, 'Nobody performed by camera after the first census'],
  [{ notes: 50 }, 'No sound was played after the first census'],
  [{ faults: ['Oops'] }, 'A fault: Oops'],
])('%o fails it', (change, complaint) => {
  expect(complaintsAbout([FIRST, { ...LAST, ...change }])).toEqual([complaint]);
});

test('so does a probe that sees nothing, and a tracker that grows', () => {
  const rows = [FIRST, LAST].map((row, i) => ({ ...row, gl: 0, tracker: 100 + 10 * i }));
  expect(complaintsAbout(rows)).toEqual(["The tracker's memory grew by 10.0%", 'GL objects were not counted']);
});

test('after few visitors, compiled code may still grow, and nothing else', () => {
  const run = (data) => [
    { ...FIRST, visitors: 15, data: 600 },
    { ...LAST, heap: 1100, data },
  ];
  expect(complaintsAbout(run(620))).toEqual([]);
  expect(complaintsAbout(run(636))).toEqual(['The heap without compiled code grew by 6.0%']);
});
