import { expect, test } from 'vitest';
import { isWithinHours } from '../../../../src/kiosk/keep/hours.ts';

const week = (days) =>
  Array.from({ length: 7 }, (_, i) => ({
    open: i in days,
    from: 60 * (days[i]?.[0] ?? 22),
    to: 60 * (days[i]?.[1] ?? 2),
  }));
/** Day 0 is a Monday. */
const at = (day, hour, minute = 0) => new Date(2031, 4, 12 + day, hour, minute);

test.each([
  ['by day', { 0: [9, 17] }, [at(0, 9), at(0, 16, 59)], [at(0, 8, 59), at(0, 17), at(1, 12), at(1, 23), at(2, 1)]],
  [
    'from Sunday night into Monday',
    { 6: [20, 2] },
    [at(6, 20), at(7, 0), at(7, 1, 59)],
    [at(6, 1), at(7, 2), at(7, 21)],
  ],
  ['until midnight', { 2: [18, 0] }, [at(2, 23, 59)], [at(3, 0), at(2, 0)]],
  ['round the clock', { 2: [6, 6] }, [at(2, 6), at(3, 5, 59)], [at(2, 5, 59), at(3, 6)]],
])('open %s', (_, days, open, closed) => {
  expect([...open, ...closed].filter((date) => isWithinHours(week(days), date))).toEqual(open);
});
