import { expect, test } from 'vitest';
import { trackedClip } from '../../../../src/sources/webcam/tracked-clip.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { worldPoseAt } from '../../../../systems/kinematics/source-pose.ts';
import { motionOfClip } from '../../../../systems/mapping/motion.ts';

const JOINTS = [
  { name: 'root', parent: null, position: [0, 0, 0] },
  { name: 'tip', parent: 'root', position: [0, -100, 0] },
];
const evenly = (count) => range(count).map((i) => 7 + i / 30);

/** `tipAt` gives the tip's x, or undefined while it is hidden, and then the tracker's guess is wild. */
function clipAt(times, tipAt) {
  const tracked = times.map((seconds) => {
    const x = tipAt(seconds - times[0]);
    const positions = [
      [0, 0, 0],
      [x ?? 900, -100, 0],
    ];
    return { seconds, frame: { seconds, positions, presence: [1, x === undefined ? 0.1 : 1] } };
  });
  const clip = trackedClip('take', JOINTS, tracked);
  return { clip, xs: range(clip.frameCount).map((frame) => worldPoseAt(clip, frame).positions.at(-3)) };
}
const worst = (xs, expected) => Math.max(...xs.slice(2, -2).map((x, i) => Math.abs(x - expected((i + 2) / 30))));

test('jitter goes, and the motion comes no later', () => {
  const wave = (seconds) => 50 * Math.sin(2 * Math.PI * seconds);
  const { clip, xs } = clipAt(evenly(61), (seconds) => wave(seconds) + 5 * Math.cos(30 * Math.PI * seconds));
  expect(clip).toMatchObject({ fps: 30, frameCount: 61, tracked: true });
  // A lag of 5 ms would be an error of 1.6.
  expect(worst(xs, wave)).toBeLessThan(1.3);
});

test('a variable frame rate is resampled, and a frame that is held is held', () => {
  const uneven = evenly(61).filter((_, i) => i < 35 || i % 3 === 0);
  const { clip, xs } = clipAt(uneven, (seconds) => 40 * seconds);
  expect([clip.fps, clip.frameCount]).toEqual([30, 61]);
  // A take is rounded to a thousandth of a bone.
  expect(worst(xs, (seconds) => 40 * seconds)).toBeLessThan(0.1);

  const held = clipAt(
    evenly(91).filter((_, i) => i < 15 || i > 75),
    (seconds) => (seconds < 1 ? 0 : 80),
  );
  expect([held.xs[60], held.xs[90]].map(Math.round)).toEqual([0, 80]);
  expect(held.clip.channels.at(-1).presence).toBeUndefined();
});

test('a blink is bridged, and a gap is faded out and in without its wild guesses', () => {
  const hidden = (seconds) => Math.abs(seconds - 0.5) < 0.04 || Math.abs(seconds - 2) < 0.49;
  const { clip, xs } = clipAt(evenly(120), (seconds) => (hidden(seconds) ? undefined : 10));
  const presence = [...clip.channels.at(-1).presence];
  expect([0, 15, 35, 47, 74, 85, 119].map((frame) => presence[frame])).toEqual([1, 1, 1, 0, 0, 1, 1]);
  expect(Math.max(...presence.slice(1).map((share, i) => Math.abs(share - presence[i])))).toBeLessThan(0.3);
  expect(worst(xs, () => 10)).toBeLessThan(0.01);
});

test('mapping counts on a joint that was in view, and not on one that was glimpsed', () => {
  const seenFor = (until) => motionOfClip(clipAt(evenly(90), (seconds) => (seconds < until ? 0 : undefined)).clip).seen;
  expect([0, 0.2, 1].map(seenFor)).toEqual([
    [true, false],
    [true, false],
    [true, true],
  ]);
  expect(motionOfClip({ ...clipAt(evenly(9), () => 0).clip, tracked: false }).seen).toBeUndefined();
});

test('one frame is a clip', () => {
  expect(clipAt([0], () => 20).xs.map(Math.round)).toEqual([20]);
});
