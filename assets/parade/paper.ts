// Cut paper on a 2D canvas. Everything is painted once, soft shadows included, so none of it costs a frame anything.

export type Pen = OffscreenCanvasRenderingContext2D;

export const COLOURS = {
  cream: '#fffaf0',
  red: '#ee6a55',
  orange: '#f7a44e',
  yellow: '#fbd45c',
  teal: '#45b8ac',
  blue: '#5b9be0',
  lilac: '#b595e4',
  pink: '#f7a3bd',
  bark: '#a9744f',
  ink: '#2b2533',
} as const;

/** For flags and confetti. */
export const BRIGHTS = [
  COLOURS.red,
  COLOURS.yellow,
  COLOURS.teal,
  COLOURS.pink,
  COLOURS.blue,
  COLOURS.orange,
  COLOURS.lilac,
];

/** From 0 to 1, and always the same for the same number. */
export const chance = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Lays a piece on what is there. `lift` is how far it stands off, and a negative one throws its shadow upward. */
export function lay(pen: Pen, shape: Path2D | string, colour: string | CanvasGradient, lift = 3): void {
  // A canvas measures shadows in pixels, whatever its transform.
  const { a, b } = pen.getTransform();
  const scale = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = lift ? 'rgb(45 50 75 / 0.3)' : 'transparent';
  pen.shadowBlur = 2 * Math.abs(lift) * scale;
  pen.shadowOffsetX = 0.3 * Math.abs(lift) * scale;
  pen.shadowOffsetY = 0.6 * lift * scale;
  pen.fillStyle = colour;
  pen.fill(typeof shape === 'string' ? new Path2D(shape) : shape);
  pen.restore();
}

export function rule(pen: Pen, line: Path2D | string, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(typeof line === 'string' ? new Path2D(line) : line);
}

export function disc(x: number, y: number, across: number, down = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  return path;
}

/** Discs of x, y and radius, as one piece. */
export function lumps(...discs: readonly (readonly [number, number, number])[]): Path2D {
  const path = new Path2D();
  for (const [x, y, radius] of discs) path.addPath(disc(x, y, radius));
  return path;
}

export function star(points: number, outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (let i = 0; i < 2 * points; i++) {
    const [radius, angle] = [i % 2 ? inner : outer, (Math.PI * i) / points];
    path.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}

/** Paints with the origin here, at this size. */
export function at(pen: Pen, x: number, y: number, size: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  paint();
  pen.restore();
}

export function within(pen: Pen, shape: Path2D | string, paint: () => void): void {
  pen.save();
  pen.clip(typeof shape === 'string' ? new Path2D(shape) : shape);
  paint();
  pen.restore();
}

/** It lives in memory, so it outlasts a crash of the graphics process. A `<canvas>` may not, even with this option. */
export function sheet(width: number, height: number): Pen {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Pen;
}

/** The paper's fibres, over all that has been painted. */
export function grain(pen: Pen): void {
  const side = 256;
  const fibres = sheet(side, side);
  for (let i = 0; i < 2600; i++) {
    const [x, y] = [side * chance(i + 0.1), side * chance(i + 0.2)];
    const [across, down] = [9 * chance(i + 0.3) - 4.5, 5 * chance(i + 0.4) - 2.5];
    rule(fibres, `M${x} ${y}l${across} ${down}`, i % 3 ? '#ffffff17' : '#4030200b', 1);
  }
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = pen.createPattern(fibres.canvas, 'repeat') ?? 'transparent';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}
