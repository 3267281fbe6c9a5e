import { describe, expect, it } from 'vitest';
import { createGovernor } from '../../../src/kiosk/governor.ts';
import { createRemedies } from '../../../src/kiosk/remedies.ts';

/** Runs a machine on which a frame's length follows from the level. Returns the level of each frame. */
function run(levelAfter, seconds, frameAt) {
  const levels = [levelAfter(0)];
  for (let time = 0; time < seconds; ) {
    const frame = frameAt(levels.at(-1), time);
    time += frame;
    levels.push(levelAfter(frame));
  }
  return levels;
}
const changesIn = (levels) => levels.filter((level, i) => i > 0 && level !== levels[i - 1]).length;

describe('the governor', () => {
  it('lowers resolution and tracking rate until a slow machine is smooth, and no further', () => {
    const { quality, effort } = run(createGovernor(), 10, ({ quality }) => 0.1 * quality ** 2).at(-1);
    expect(0.1 * quality ** 2).toBeLessThan(1 / 26);
    expect(quality).toBeGreaterThan(0.5);
    expect(effort).toBeLessThan(1);
  });

  it('leaves a 30 Hz screen alone, and a fast one with a hitch now and then', () => {
    expect(changesIn(run(createGovernor(), 60, () => 1 / 30))).toBe(0);
    expect(changesIn(run(createGovernor(), 60, (_, time) => (time % 3 < 1 / 60 ? 1 : 1 / 60)))).toBe(0);
  });

  it.each([60, 30])('comes back once the machine is free, on a screen of %d Hz', (hertz) => {
    const levels = run(createGovernor(), 120, (_, time) => (time < 20 ? 0.2 : 1 / hertz));
    expect([Math.min(...new Set(levels.map(({ quality }) => quality))), levels.at(-1).quality]).toEqual([0.4, 1]);
  });

  it('tries ever more rarely for a level that the machine cannot hold', () => {
    expect(changesIn(run(createGovernor(), 3600, ({ quality }) => (quality === 1 ? 0.05 : 1 / 60)))).toBeLessThan(20);
  });
});

describe('remedies', () => {
  it('goes on after a rare fault, rebuilds after a run of them, and reloads when that does not help', () => {
    const rare = createRemedies();
    expect(new Set([0, 40, 80, 120, 160].map(rare))).toEqual(new Set(['none']));
    const often = createRemedies();
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map(often).filter((remedy) => remedy !== 'none')).toEqual([
      'rebuild',
      'rebuild',
      'reload',
    ]);
  });
});
