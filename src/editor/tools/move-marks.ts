// What the Move tool draws: a frame with two handles, and the preview of a merge.
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { flat } from '../../../systems/kinematics/vector.ts';
import { dot, line } from '../canvas/shapes.ts';
import type { Viewport } from '../viewport.ts';
import type { Attachment } from './attachment.ts';

export const HANDLE_PIXELS = 13;
const MARGIN_PIXELS = 10;
const COLOURS = { ink: '#2b2533', card: '#fffdf7', frame: '#2b253366', join: '#2f8f5b' };

function cornersOf({ left, top, right, bottom }: Box, { toScreen }: Viewport): [Vec2, Vec2] {
  const [[x0, y0], [x1, y1]] = [toScreen([left, top]), toScreen([right, bottom])];
  return [
    [x0 - MARGIN_PIXELS, y0 - MARGIN_PIXELS],
    [x1 + MARGIN_PIXELS, y1 + MARGIN_PIXELS],
  ];
}

export function handlesOf(box: Box, viewport: Viewport): { turn: Vec2; scale: Vec2 } {
  const [[left, top], [right]] = cornersOf(box, viewport);
  return { turn: [left, top], scale: [right, top] };
}

export function drawFrame(pen: CanvasRenderingContext2D, box: Box, viewport: Viewport): void {
  const [[left, top], [right, bottom]] = cornersOf(box, viewport);
  pen.save();
  pen.setLineDash([2, 7]);
  pen.lineWidth = 2;
  pen.strokeStyle = COLOURS.frame;
  pen.strokeRect(left, top, right - left, bottom - top);
  pen.restore();

  const { turn, scale } = handlesOf(box, viewport);
  const signs = [
    [turn, 'M5 -4A6.4 6.4 0 1 0 6.2 2M5.5 -8.5V-3.5H0.5'],
    [scale, 'M-5 5L5 -5M0 -5H5V0M0 5H-5V0'],
  ] as const;
  for (const [at, sign] of signs) {
    dot(pen, at, HANDLE_PIXELS + 2, COLOURS.ink);
    dot(pen, at, HANDLE_PIXELS, COLOURS.card);
    pen.save();
    pen.translate(...at);
    pen.lineWidth = 2;
    pen.lineJoin = 'round';
    pen.strokeStyle = COLOURS.ink;
    pen.stroke(new Path2D(sign));
    pen.restore();
  }
}

export function drawAttachment(
  pen: CanvasRenderingContext2D,
  { from, to, place }: Attachment,
  { toScreen }: Viewport,
): void {
  const [end, target] = [toScreen(flat(from)), toScreen(flat(to))];
  line(pen, end, target, 9, COLOURS.card);
  line(pen, end, target, 5, COLOURS.join);
  const [x, y] = place.bridge ? end : target;
  dot(pen, [x, y], 15, COLOURS.card);
  dot(pen, [x, y], 13, COLOURS.join);
  line(pen, [x - 6, y], [x - 2, y + 5], 3, COLOURS.card);
  line(pen, [x - 2, y + 5], [x + 6, y - 5], 3, COLOURS.card);
}
