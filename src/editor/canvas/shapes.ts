import type { Vec2 } from '../../../components/values/space.ts';
import { INK_COLOUR } from '../../../systems/render/paint-pixels.ts';
import { cssColour } from '../../wording.ts';

export type Pen = CanvasRenderingContext2D;

export function line(pen: Pen, [ax, ay]: Vec2, [bx, by]: Vec2, width: number, colour: string): void {
  pen.beginPath();
  pen.moveTo(ax, ay);
  pen.lineTo(bx, by);
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

export function dot(pen: Pen, [x, y]: Vec2, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

export const INK = cssColour(INK_COLOUR);

/** A dot with a line round it. */
export function knob(pen: Pen, at: Vec2, radius: number, colour: string): void {
  dot(pen, at, radius, colour);
  pen.lineWidth = 2;
  pen.strokeStyle = INK;
  pen.stroke();
}
