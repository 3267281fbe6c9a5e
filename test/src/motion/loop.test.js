import { expect, test } from 'vitest';
import { secondsOfClip, sliceFrames } from '../../../src/motion/kit/frames.ts';
import { spotsOf } from '../../../src/motion/kit/ground.ts';
import { findCycle, loop } from '../../../src/motion/loop.ts';
import { clamp, smoothstep } from '../../../systems/kinematics/scalar.ts';
import { armClip, degreesOf, joltsOf, largest, posesOf, sine, stepsOf } from './signals/samples.js';

const swing = (t) => 40 * sine(t / 1.2);
const spread = (values) => Math.max(...values) - Math.min(...values);

/** How far the body has come, once it is checked that every joint has come as far, and level. */
function travelOf(clip) {
  const poses = posesOf(clip);
  const [shifts] = stepsOf([poses[0], poses.at(-1)]);
  expect(clip.cyclic).toBe(true);
  expect(largest(shifts.map((shift, k) => (k % 3 === 1 ? shift : shift - shifts[k % 3])))).toBeLessThan(0.01);
  return Math.hypot(shifts[0], shifts[2]);
}

test.each([24, 30, 120])('one round is found between long rests, at %i frames a second', (fps) => {
  const { from, to, mismatch, closes } = findCycle(
    armClip({ degrees: (t) => swing(clamp(t, 2.4, 6)), seconds: 9, fps }),
  );
  expect(Math.abs(to - from - 1.2)).toBeLessThan(1 / fps);
  expect(from).toBeGreaterThanOrEqual(2.4);
  expect(to).toBeLessThanOrEqual(6);
  expect(mismatch).toBeLessThan(0.05);
  expect(closes).toBe(true);
});

test('one round wins over two, whatever its number of frames', () => {
  for (const frames of [51, 52, 53])
    expect(loop(armClip({ degrees: (t) => 40 * sine((60 * t) / frames) ** 3, fps: 60 })).frameCount).toBe(frames + 1);
});

test('`shortest` asks for more rounds, up to the whole take', () => {
  const clip = armClip({ degrees: swing });
  expect(secondsOfClip(loop(clip, { shortest: 2 }))).toBeCloseTo(2.4);
  expect(findCycle(clip, { shortest: 9 })).toMatchObject({ from: 0, to: 4 });
});

test('a gap in pose and in velocity is closed', () => {
  const take = armClip({ degrees: (t) => (20 + 20 * t) * sine(t) + 10 * t, seconds: 1 });
  const clip = loop(take, { shortest: 1 });
  expect(clip.frameCount).toBe(31);
  expect(travelOf(clip)).toBe(0);
  expect(joltsOf(take).seam).toBeGreaterThan(2 * joltsOf(take).within);
  expect(joltsOf(clip).seam).toBeLessThan(joltsOf(take).within);
  expect(spread(degreesOf(clip))).toBeGreaterThan(55);
});

test('a walk round a bend goes straight on, or stays on the spot', () => {
  const place = (t) => [300 * Math.sin(t / 3), 2 * t, 300 * Math.cos(t / 3)];
  const take = armClip({ degrees: swing, place, heading: (t) => (t / 3) * (180 / Math.PI) });
  const [kept, removed] = [true, false].map((travel) => loop(take, { travel }));
  expect(travelOf(kept)).toBeCloseTo(120, 0);
  expect(spread(spotsOf(kept).map(({ heading }) => heading))).toBeLessThan(0.001);
  expect(joltsOf(kept).seam).toBeLessThanOrEqual(1.05 * joltsOf(kept).within);
  expect(travelOf(removed)).toBeLessThan(0.01);
  expect(loop(kept)).toBe(kept);
  expect(travelOf(loop(kept, { travel: false }))).toBeLessThan(0.01);
});

test('a slight drift does not add up', () => {
  expect(travelOf(loop(armClip({ degrees: swing, place: (t) => [t, 0, 0] })))).toBeLessThan(0.01);
});

test('a stiff hop and a whirling arm are cycles', () => {
  expect(secondsOfClip(loop(armClip({ place: (t) => [0, -30 * sine(t / 1.8) ** 2, 0] })))).toBeCloseTo(0.9);
  const whirl = degreesOf(loop(armClip({ degrees: (t) => 360 * t })));
  expect(whirl.at(-1) - whirl[0]).toBeCloseTo(360, 2);
});

test('a single gesture is kept whole', () => {
  const clip = loop(armClip({ degrees: (t) => 80 * (smoothstep(1, 1.5, t) - smoothstep(2, 2.5, t)) }));
  expect(spread(degreesOf(clip))).toBeGreaterThan(78);
  expect(secondsOfClip(clip)).toBeLessThan(2);
  expect(travelOf(clip)).toBe(0);
});

test('a move that never comes round gets a way back', () => {
  const take = armClip({ degrees: (t) => 60 * t, seconds: 1.5 });
  const clip = loop(take);
  expect(findCycle(take).closes).toBe(false);
  expect(spread(degreesOf(clip))).toBeGreaterThan(89);
  expect(travelOf(clip)).toBe(0);
  // Stopping dead would be a jolt of 2.1.
  expect(largest(Object.values(joltsOf(clip)))).toBeLessThan(1.3);
});

test('one frame, or no motion, is held', () => {
  const still = armClip({ degrees: () => 25 });
  for (const take of [still, sliceFrames(still, 0, 0)]) {
    const clip = loop(take);
    expect(clip.frameCount).toBeGreaterThan(1);
    expect(largest(degreesOf(clip).map((degrees) => degrees - 25))).toBeLessThan(1e-4);
  }
});

test.each([
  [{ travel: 'both' }, /travel must be/],
  [{ shortest: 2, longest: 1 }, /longest must be at least shortest/],
  [{ shortest: -1 }, /shortest must be at least 0/],
  [{ longest: Number.NaN }, /longest must be a finite number/],
])('%o is refused', (options, message) => expect(() => loop(armClip({}), options)).toThrow(message));
