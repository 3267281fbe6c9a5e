import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkClip } from '../../../src/check-values.ts';
import { cleanUp } from '../../../src/motion/clean-up.ts';
import { exaggerate } from '../../../src/motion/exaggerate.ts';
import { secondsOfClip } from '../../../src/motion/kit/frames.ts';
import { loop } from '../../../src/motion/loop.ts';
import { timeWarp } from '../../../src/motion/time-warp.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { seededNoise } from '../../support/made-up-tracking.js';
import { armClip, degreesOf, largest, missOf, sine } from './signals/samples.js';

const swing = (t) => 40 * sine(clamp(t, 1, 3));
const rough = armClip({ degrees: (t) => (t ? swing(t) + 2 * sine(17 * t) : 90), fps: 60, tracked: true });

test('a rough take is trimmed, smoothed and brought to 30 frames a second', () => {
  const clip = cleanUp(rough);
  expect(clip).toMatchObject({ fps: 30, tracked: true, name: 'arm' });
  expect(secondsOfClip(clip)).toBeLessThan(2.4);
  expect(largest(degreesOf(clip))).toBeCloseTo(40, 0);
});

test('untrimmed, it keeps its timing', () => {
  expect(missOf(cleanUp(rough, { trim: false, fps: 24 }), swing, 1.3)).toBeLessThan(0.3);
});

test('bad input is refused', () => {
  expect(() => cleanUp({})).toThrow(/clip must be a clip/);
  expect(() => cleanUp(rough, { trim: 1 })).toThrow(/trim must be true or false/);
});

test('any clip, however short or wild, comes out sound and is left as it was', () => {
  const operations = [
    cleanUp,
    (clip) => cleanUp(clip, { method: 'wavelet', seconds: 10, fps: 1 }),
    exaggerate,
    loop,
    (clip) => loop(clip, { shortest: 0, travel: false }),
    (clip) => timeWarp(clip, [{ from: secondsOfClip(clip) / 2, to: 0.3 }]),
    (clip) => timeWarp(clip, [{ from: secondsOfClip(clip), to: 0 }]),
  ];
  const sample = fc.record({
    steps: fc.integer({ min: 0, max: 24 }),
    fps: fc.constantFrom(1, 12, 30, 240),
    size: fc.constantFrom(0, 3, 200),
    cyclic: fc.boolean(),
    tracked: fc.boolean(),
  });
  const holds = ({ steps, size, ...rest }) => {
    const noise = seededNoise(steps + 1);
    const wild = () => size * noise();
    const moves = {
      degrees: wild,
      heading: wild,
      place: () => [wild(), wild(), wild()],
      seen: () => clamp(noise(), 0, 1),
    };
    const clip = armClip({ ...moves, ...rest, seconds: steps / rest.fps });
    const before = JSON.stringify(clip);
    for (const operation of operations) checkClip(operation(clip));
    expect(JSON.stringify(clip)).toBe(before);
  };
  fc.assert(fc.property(sample, holds), { seed: 1, numRuns: 200 });
});
