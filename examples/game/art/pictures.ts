// The things in the level. What stands on the ground has its foot at (0, 0).
import { crayon, INK, ink, picture, WHITE, write } from './crayon.ts';
import { corners, curve, dot, oval, spikes } from './lines.ts';

const [WOOD, RED, YELLOW, BLUE] = ['#dcae7c', '#ee6f5b', '#ffd84d', '#9ec9ee'];

export const star = () =>
  picture([-28, -28, 28, 26], (pen) => {
    crayon(pen, spikes(0, 0, 5, 24, 13), YELLOW);
    for (const x of [-5, 5]) ink(pen, dot(x, 0, 0.7), 2);
  });

export const puff = () => picture([-14, -14, 14, 14], (pen) => crayon(pen, oval(0, 0, 12, 11, 5), WHITE, null));

export const hat = () =>
  picture([-24, -54, 24, 8], (pen) => {
    crayon(pen, [...curve(-18, 0, 0, 5, 18, 0), ...corners(0, -40, -18, 0)], YELLOW, null);
    ink(pen, curve(-12, -9, 0, -9, 9, -16), 5, RED);
    ink(pen, curve(-6, -23, 0, -24, 4, -28), 4, RED);
    ink(pen, [...curve(-18, 0, 0, 5, 18, 0), ...corners(0, -40, -18, 0)], 2.4);
    crayon(pen, oval(0, -43, 7, 7, 6), RED);
  });

export const sun = () =>
  picture([-90, -90, 90, 90], (pen) => {
    for (const [i, tip] of spikes(0, 0, 7, 84, 74).entries())
      ink(pen, [[0.72 * tip[0], 0.72 * tip[1]], tip], i % 2 ? 4 : 5, '#f9d9a6');
    crayon(pen, oval(0, 0, 46), '#fde7b4', '#f3c78c');
    for (const line of [dot(-17, -8, 2.5), dot(17, -8, 2.5), curve(-18, 12, -7, 22, 7, 22, 18, 12)])
      ink(pen, line, 3, '#dba66a');
  });

export const skyCloud = () =>
  picture([-190, -70, 190, 70], (pen) => {
    const zigzag = Array.from({ length: 44 }, (_, i) => {
      const reach = (i % 2 ? 58 : -58) * Math.sin((Math.PI * (i + 2)) / 47) * (0.85 + 0.15 * Math.sin(i * 2.3));
      return [7.4 * i - 160 - 0.55 * reach, reach];
    });
    ink(pen, corners(...zigzag.flat()), 8, '#d9e9f0');
    crayon(pen, oval(10, 6, 92, 38, 9, 0.28), WHITE, '#b4cde0');
  });

export const cloud = (width: number) =>
  picture([-34, -24, width + 34, 76], (pen) => {
    const edge = (bumps: number, y: number, bulge: number) =>
      Array.from({ length: 24 * bumps + 1 }, (_, i): [number, number] => {
        const share = i / (24 * bumps);
        const swell = 0.6 + 0.4 * Math.sin(Math.PI * share);
        return [width * share, y + bulge * swell * Math.sqrt(1 - ((i % 24) / 12 - 1) ** 2)];
      });
    const end = (x: number, out: number) => curve(x, 6, x + 0.7 * out, 6, x + out, 22, x + 0.7 * out, 38, x, 38);
    const bumps = Math.round(width / 80);
    const under = [...end(0, -26), ...edge(bumps, 38, 30)].reverse();
    crayon(pen, [...edge(bumps - 1, 6, -17), ...end(width, 26), ...under], WHITE);
  });

export const puddle = (width: number) =>
  picture([-20, -16, width + 20, 50], (pen) => {
    const top = Array.from({ length: width / 5 + 1 }, (_, i) => [5 * i, -3 - 6 * Math.abs(Math.cos(i / 2.5))]);
    const bed = curve(width + 10, -2, width - 10, 26, width - 70, 38, width / 2, 42, 70, 38, 10, 26, -10, -2);
    crayon(pen, [...corners(-10, -2, ...top.flat()), ...bed], BLUE);
    for (let x = 36; x < width - 40; x += 62)
      ink(pen, curve(x, 14 + (x % 9), x + 11, 18 + (x % 9), x + 24, 14 + (x % 9)), 3, WHITE);
  });

export const mushroom = () =>
  picture([-70, -84, 70, 12], (pen) => {
    crayon(pen, curve(-16, -36, -21, 2, 0, 7, 21, 2, 16, -36), WHITE);
    crayon(pen, curve(0, -78, 40, -66, 62, -34, 40, -25, -40, -25, -62, -34, -40, -66, 0, -78), RED);
    for (const [x, y, size] of [
      [-32, -46, 9],
      [2, -60, 10],
      [34, -44, 8],
      [0, -36, 5],
    ])
      crayon(pen, oval(x, y, size, 0.8 * size), WHITE, null);
  });

export const tree = (leaves: string, outline = INK) =>
  picture([-110, -290, 110, 24], (pen) => {
    crayon(pen, curve(-13, -140, -12, -50, -22, 14, 0, 19, 22, 14, 12, -50, 14, -140), WOOD, outline);
    crayon(pen, oval(0, -195, 102, 88, 9), leaves, outline);
    for (const [x, y] of [
      [-48, -200],
      [6, -236],
      [40, -180],
      [-14, -158],
    ])
      ink(pen, curve(x - 10, y, x, y + 7, x + 10, y), 2.5, outline);
  });

export const fir = () =>
  picture([-46, -130, 46, 14], (pen) => {
    const half = [0, -124, 24, -80, 12, -80, 34, -42, 18, -42, 42, 0, 6, 0, 6, 12];
    const right = corners(...half);
    crayon(pen, [...right, ...right.map(([x, y]): [number, number] => [-x, y]).reverse()], '#a9d2b9', '#86b5a0');
  });

export const flower = (petals: string) =>
  picture([-22, -60, 22, 10], (pen) => {
    ink(pen, curve(0, 6, -3, -16, 1, -36), 3, '#4f8a52');
    ink(pen, curve(-1, -4, 7, -15, 15, -17), 4, '#4f8a52');
    crayon(pen, oval(1, -40, 15, 15, 5, 0.45), petals, '#6f6577');
    crayon(pen, oval(1, -40, 4.5), '#f0a93c', null);
  });

export const sign = (...lines: string[]) =>
  picture([-100, -200, 100, 16], (pen) => {
    crayon(pen, corners(-7, -130, -6, 12, 7, 12, 6, -130, -7, -130), WOOD);
    crayon(pen, corners(-92, -188, 90, -194, 94, -120, -89, -116, -92, -188), '#fbeccb');
    for (const [i, text] of lines.entries()) write(pen, text, 0, -146 + 27 * i - 14 * (lines.length - 1), 25);
  });

export const easel = () =>
  picture([-100, -260, 100, 14], (pen) => {
    for (const x of [-1, 1]) crayon(pen, corners(4 * x, -254, 18 * x, -254, 76 * x, 8, 60 * x, 8, 4 * x, -254), WOOD);
    crayon(pen, corners(-88, -232, 86, -236, 90, -92, -86, -90, -88, -232), WHITE);
    write(pen, 'Grow a limb?', 0, -202, 27);
    ink(pen, curve(-14, -140, -42, -142, -58, -166), 9, RED);
    for (const x of [-2, 22]) ink(pen, corners(x, -130, x - 2, -106), 5);
    crayon(pen, oval(10, -148, 32, 26), BLUE);
    for (const line of [dot(10, -154, 1.5), dot(26, -154, 1.5), curve(10, -142, 18, -138, 26, -142)]) ink(pen, line, 2);
  });

export const finishArch = () =>
  picture([-170, -340, 170, 16], (pen) => {
    for (const x of [-150, 150]) {
      crayon(pen, corners(x - 7, -316, x + 7, -316, x + 8, 12, x - 8, 12, x - 7, -316), WOOD);
      crayon(pen, oval(x, -322, 12), RED);
    }
    for (let i = 0; i < 7; i++) {
      const [x, y] = [-120 + 40 * i, -232 - 2 * (i - 3) ** 2];
      crayon(pen, corners(x - 18, y - 8, x + 18, y - 8, x, y + 34, x - 18, y - 8), [RED, BLUE, '#cdb4ea'][i % 3]);
    }
    const banner = [...curve(-144, -306, 0, -290, 144, -306), ...curve(144, -250, 0, -230, -144, -250)];
    crayon(pen, [...banner, banner[0]], YELLOW);
    write(pen, 'FINISH', 0, -246, 46);
  });
