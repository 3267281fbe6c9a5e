import { cssColour } from '../../wording.ts';
import type { Background } from './options.ts';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The studio's dotted paper. */
const PAPER = { colour: 0xfaf4e6, dotColour: 0xe6dcc6, dotsAlong: 22, dotRadius: 0.045 };

export const colourOf = (background: Background): number | undefined =>
  background === 'none' ? undefined : background === 'paper' ? PAPER.colour : background;

export function paintBackground(pen: Pen, background: Background): void {
  const { width, height } = pen.canvas;
  const colour = colourOf(background);
  pen.clearRect(0, 0, width, height);
  if (colour === undefined) return;
  pen.fillStyle = cssColour(colour);
  pen.fillRect(0, 0, width, height);
  if (background !== 'paper') return;
  // Whole pixels apart, so that all dots look alike.
  const step = Math.ceil(Math.max(width, height) / PAPER.dotsAlong);
  pen.fillStyle = cssColour(PAPER.dotColour);
  for (let y = step / 2; y < height; y += step) {
    for (let x = step / 2; x < width; x += step) {
      pen.beginPath();
      pen.arc(x, y, PAPER.dotRadius * step, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}
