// Ink and crayon on a 2D canvas. Each picture is painted once, so the scenery costs no more than sprites.
import { CanvasSource, Texture } from 'pixi.js';
import type { Line } from './lines.ts';

export const [INK, PAPER, WHITE] = ['#2b2533', '#faf4e6', '#fffdf7'];
const SHARPNESS = 2;

export type Pen = CanvasRenderingContext2D;

/** From 0 to 1, and always the same for the same number. */
export const chance = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export function pathOf(line: Line): Path2D {
  const path = new Path2D();
  for (const [x, y] of line) path.lineTo(x, y);
  return path;
}

/** A line that swells and thins, as under a hand. */
export function ink(pen: Pen, line: Line, width = 3, colour = INK): void {
  pen.strokeStyle = colour;
  let along = 0;
  for (let i = 1; i < line.length; i++) {
    along += Math.hypot(line[i][0] - line[i - 1][0], line[i][1] - line[i - 1][1]);
    pen.lineWidth = width * (1 + 0.25 * Math.sin(along / 20));
    pen.stroke(pathOf([line[i - 1], line[i]]));
  }
}

/** Light and dark strokes over whatever is not clipped. */
export function hatch(pen: Pen, left: number, top: number, width: number, height: number): void {
  for (let i = 0; i < (width * height) / 110; i++) {
    const [x, y, length] = [left + width * chance(i + 0.1), top + height * chance(i + 0.2), 6 + 22 * chance(i + 0.3)];
    pen.strokeStyle = i % 3 ? '#fffdf72e' : '#2b25330f';
    pen.lineWidth = 1 + 1.6 * chance(i + 0.4);
    // A stroke that leaves on the right comes back on the left, so a band has no seam.
    for (const from of x + length > left + width ? [x, x - width] : [x])
      pen.stroke(new Path2D(`M${from} ${y}l${length} ${-0.8 * length}`));
  }
}

/** Colours a shape in, shades its lower right, and draws around it. */
export function crayon(pen: Pen, line: Line, colour: string, outline: string | null = INK): void {
  const path = pathOf(line);
  const [xs, ys] = [line.map(([x]) => x), line.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const shade = Math.min(width, height) / 8;
  pen.save();
  pen.clip(path);
  for (const fill of [colour, '#4b3a7826']) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  pen.translate(-shade, -shade);
  pen.fillStyle = colour;
  pen.fill(path);
  hatch(pen, left + shade, top + shade, width, height + 12);
  pen.restore();
  if (outline) ink(pen, line, 3, outline);
}

export function write(pen: Pen, text: string, x: number, y: number, size: number): void {
  pen.font = `${size}px "Patrick Hand", sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = INK;
  pen.fillText(text, x, y);
}

/** A texture of this box. A sprite of it has its origin at the box's (0, 0). */
export function picture([left, top, right, bottom]: readonly number[], draw: (pen: Pen) => void): Texture {
  const [width, height] = [right - left, bottom - top];
  const source = new CanvasSource({
    width,
    height,
    resolution: SHARPNESS,
    autoGenerateMipmaps: true,
    mipmapFilter: 'nearest',
  });
  const pen = source.resource.getContext('2d', { willReadFrequently: true }) as Pen;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.translate(-left, -top);
  pen.lineCap = pen.lineJoin = 'round';
  draw(pen);
  return new Texture({ source, defaultAnchor: { x: -left / width, y: -top / height } });
}
