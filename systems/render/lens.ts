// How a point of the stage is seen. The shaders do the same.
import { FRAME_HEIGHT, SHOT } from '../../components/values/shot.ts';
import type { Box } from '../../components/values/space.ts';
import type { Extent } from './extent.ts';

/** What all views of one frame share. */
export interface Lens {
  /** With a camera the whole stage turns about its middle. Without, each puppet turns about its own root. */
  through: boolean;
  tilt: number;
  x: number;
  y: number;
  /** One over the eye's distance from the paper. Zero is orthographic. */
  nearness: number;
  /** The time that is drawn. */
  seconds: number;
  /** The camera and the light, between the last two ticks. */
  readonly shot: Float64Array;
}

export const createLens = (): Lens => ({
  through: false,
  tilt: 0,
  x: 0,
  y: 0,
  nearness: 0,
  seconds: 0,
  shot: new Float64Array(SHOT.length),
});

/** A wider field brings the eye nearer, so the paper fills the frame alike at any. */
export function focus(lens: Lens, through: boolean, tilt: number): void {
  const { shot } = lens;
  lens.through = through;
  lens.tilt = through ? tilt + shot[SHOT.tilt] : tilt;
  lens.x = through ? shot[SHOT.x] : 0;
  lens.y = through ? shot[SHOT.y] : 0;
  lens.nearness = through ? (2 * shot[SHOT.zoom] * Math.tan(shot[SHOT.fov] / 2)) / FRAME_HEIGHT : 0;
}

/** How many times as far from the eye as the frame's middle the paper is, where the tilt alone shows it at `seen`. */
export const farnessAt = ({ x, tilt, nearness }: Lens, seen: number): number =>
  1 - nearness * (seen - x) * Math.tan(tilt);

/** Nearer to the eye than this share of its distance, a thing would fill the picture. */
export const NEAREST = 0.05;

/** Writes the box in which the eye sees a body, which lies within its `margin` of the paper and of the tilt's `box`. */
export function throughLens(out: Extent, box: Box, { margin }: { margin: number }, lens: Lens): void {
  const left = box.left - margin - lens.x;
  const right = box.right + margin - lens.x;
  const top = box.top - margin - lens.y;
  const bottom = box.bottom + margin - lens.y;
  const atLeft = farnessAt(lens, left + lens.x);
  const atRight = farnessAt(lens, right + lens.x);
  const near = Math.max(NEAREST, Math.min(atLeft, atRight) - lens.nearness * margin);
  const far = Math.max(NEAREST, Math.max(atLeft, atRight) + lens.nearness * margin);
  out.left = lens.x + Math.min(left / near, left / far);
  out.right = lens.x + Math.max(right / near, right / far);
  out.top = lens.y + Math.min(top / near, top / far);
  out.bottom = lens.y + Math.max(bottom / near, bottom / far);
}
