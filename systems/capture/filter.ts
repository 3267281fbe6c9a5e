// The One Euro filter (Casiez, Roussel and Vogel 2012): a low-pass whose cutoff rises with speed.
// Unlike theirs it measures speed between frames but steps once a tick, so a slow tracker still moves smoothly.
import type { SourceFrame } from '../../components/values/source.ts';
import type { Vec3 } from '../../components/values/space.ts';

/** Hertz at a standstill: low enough to swallow a tracker's jitter. */
const STILL_CUTOFF = 1;
/** Further hertz for each length of the skeleton a second. */
const CUTOFF_PER_SPEED = 14;
/** Above this the steps between a tracker's frames would show. */
const TOP_CUTOFF = 9;
const SPEED_CUTOFF = 3;

const shareFor = (hertz: number, seconds: number): number => 1 - Math.exp(-2 * Math.PI * hertz * seconds);

const gap = (a: Vec3, b: Vec3): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** Updates each joint's speed from two successive frames. Depth is left out, since trackers only guess it. */
export function measureSpeeds(speeds: Float32Array, before: SourceFrame, now: SourceFrame): void {
  const seconds = now.seconds - before.seconds;
  let size = 0;
  for (let joint = 1; joint < speeds.length; joint++)
    size = Math.max(size, 2 * gap(now.positions[joint], now.positions[0]));
  if (!(seconds > 0 && size > 0)) return;
  const share = shareFor(SPEED_CUTOFF, seconds);
  for (let joint = 0; joint < speeds.length; joint++) {
    speeds[joint] += (gap(now.positions[joint], before.positions[joint]) / size / seconds - speeds[joint]) * share;
  }
}

/** Moves the filtered positions toward the frame's, by as much as `seconds` allow. */
export function followFrame(positions: Float32Array, speeds: Float32Array, frame: SourceFrame, seconds: number): void {
  for (let joint = 0; joint < speeds.length; joint++) {
    const share = shareFor(Math.min(TOP_CUTOFF, STILL_CUTOFF + CUTOFF_PER_SPEED * speeds[joint]), seconds);
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * joint + axis] += (frame.positions[joint][axis] - positions[3 * joint + axis]) * share;
    }
  }
}
