import type { Vec2 } from '../../../components/values/space.ts';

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
