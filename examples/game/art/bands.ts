// Hills. A band is one small picture of a slice of land, repeated along a line and bent to follow it.
import { MeshSimple, type Texture } from 'pixi.js';
import { chance, crayon, hatch, ink, type Pen, pathOf, picture, WHITE } from './crayon.ts';
import { corners, type Line, oval } from './lines.ts';

const [WIDTH, ABOVE, DEEP] = [512, 16, 496];
/** Below its picture a band goes on in one colour, down to the bottom of the tallest screen. */
const SKIRT = 1500;
const STEP = 16;

/** A line across the picture that meets itself at the seam. */
const across = (y: (turn: number) => number): Line =>
  Array.from({ length: WIDTH / 2 + 1 }, (_, i) => [2 * i, y((4 * Math.PI * i) / WIDTH)]);

function fillBelow(pen: Pen, line: Line, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(pathOf([...line, ...corners(WIDTH, DEEP, 0, DEEP)]));
}

function slice(draw: (pen: Pen) => void, details?: (pen: Pen) => void): Texture {
  const texture = picture([0, -ABOVE, WIDTH, DEEP], (pen) => {
    draw(pen);
    pen.globalCompositeOperation = 'source-atop';
    hatch(pen, 0, 0, WIDTH, DEEP - 8);
    pen.globalCompositeOperation = 'source-over';
    details?.(pen);
  });
  texture.source.style.addressModeU = 'repeat';
  return texture;
}

/** Coloured paper with a torn white edge. */
export const tornPaper = (colour: string): Texture =>
  slice((pen) => {
    const torn = (y: number) => across((turn) => y + Math.sin(9 * turn + y) + 0.8 * Math.sin(23 * turn + 2 * y));
    fillBelow(pen, torn(-6), '#2b253312');
    fillBelow(pen, torn(-2), WHITE);
    fillBelow(pen, torn(4), colour);
  });

export function meadow(): Texture {
  const top = across((turn) => 0.7 * Math.sin(5 * turn));
  const scallops = (y: number) => across((turn) => y + 3 * Math.sin(3 * turn) + 13 * Math.abs(Math.sin(6 * turn)));
  const layer = (y: number) => across((turn) => y + 9 * Math.sin(2 * turn + y) + 4 * Math.sin(5 * turn));
  return slice(
    (pen) => {
      fillBelow(pen, top, '#a6d275');
      fillBelow(pen, scallops(44), '#d3a674');
      fillBelow(pen, scallops(54), '#efcb98');
      fillBelow(pen, layer(170), '#e7bb88');
      fillBelow(pen, layer(310), '#dcab7d');
    },
    (pen) => {
      ink(pen, scallops(44), 2.2, '#6d9a50');
      ink(pen, top, 4);
      for (let i = 0; i < 9; i++) {
        const [x, y, size] = [28 + 56 * i, 16 + 18 * chance(i + 0.5), 5 + 8 * chance(i + 0.7)];
        ink(pen, corners(x - 7, y - 5, x - 3, y + 3, x, y - 7, x + 3, y + 3, x + 8, y - 4), 1.8, '#6d9a50');
        crayon(pen, oval(x, 96 + 340 * ((i * 0.382) % 1), 1.4 * size, size), i % 2 ? '#f7e3c0' : '#cdb49e', '#b38a62');
      }
    },
  );
}

export function band(texture: Texture, from: number, to: number, yAt: (x: number) => number): MeshSimple {
  const xs = Array.from({ length: Math.ceil((to - from) / STEP) + 1 }, (_, i) => from + STEP * i);
  const mesh = new MeshSimple({
    texture,
    topology: 'triangle-strip',
    vertices: Float32Array.from(xs.flatMap((x) => [x, yAt(x) - ABOVE, x, yAt(x) - ABOVE + SKIRT])),
    uvs: Float32Array.from(xs.flatMap((x) => [x / WIDTH, 0, x / WIDTH, SKIRT / (ABOVE + DEEP)])),
    indices: Uint32Array.from({ length: 2 * xs.length }, (_, i) => i),
  });
  mesh.autoUpdate = false;
  return mesh;
}
