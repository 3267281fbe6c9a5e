import type { Vec2 } from '../../../components/values/space.ts';
import { INK_COLOUR } from '../../../systems/render/paint-pixels.ts';

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

/** A disc with a line round it, in screen pixels. */
export function drawDisc(pen: CanvasRenderingContext2D, [x, y]: Vec2, radius: number, fill: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  pen.lineWidth = 1.5;
  pen.strokeStyle = cssColour(INK_COLOUR);
  pen.stroke();
}
