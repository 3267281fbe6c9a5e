import { expect, it } from 'vitest';
import { ALL_SOUNDS, samplesOf } from '../../../src/kiosk/show/sound/sounds.ts';
import { tune } from '../../../src/kiosk/show/sound/tune.ts';

it.each(ALL_SOUNDS)('makes "%s" audible, short of clipping, and with no click at its ends', (name) => {
  const samples = samplesOf(name);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.15);
  expect(peak).toBeLessThan(0.6);
  expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.002);
});

it('keeps the tune in C major, and ends each sung strain on C', () => {
  let seed = 1;
  const beats = tune(() => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  });
  for (let strain = 0; strain < 200; strain++) {
    const notes = Array.from({ length: 24 }, () => beats.next().value);
    const degrees = notes.flat().map(({ semitones }) => (semitones + 24) % 12);
    expect(degrees.filter((degree) => ![0, 2, 4, 5, 7, 9].includes(degree))).toEqual([]);
    expect(notes.findLast((beat) => beat.length > 1)?.[1].semitones).toBe(strain % 3 === 2 ? undefined : 12);
  }
});
