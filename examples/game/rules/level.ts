// The level, as data. Units are pixels at normal zoom, and y runs down, as in PixiJS.

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** It paces `range` to either side of x. A jelly is a trampoline, and a prickle hurts. */
export interface Critter {
  readonly kind: 'jelly' | 'prickle';
  readonly x: number;
  readonly range: number;
}

export const [START, FINISH, LEFT_END, RIGHT_END] = [0, 14600, -260, 15000];
export const EASEL = 7150;

/** Tops and bottoms, as x and height. The ground is one smooth line with no walls or pits, so nobody gets stuck. */
// biome-ignore format: a row for each part of the level
const HILLS = [
  [-1100, 150], [-300, 0], [600, 0], [1050, 70], [1500, 0], [1950, 110], [2450, 0],
  [3100, 0], [3700, 190], [4400, -40],
  [4750, -40], [5300, 10], [5750, -40], [6350, -40], [6900, 120],
  [7400, 120], [7950, 0], [9350, 0],
  [9800, 90], [10150, 30], [10550, 190], [10900, 130], [11400, 330],
  [11600, 330], [12550, -60], [12950, -60], [13450, 40], [13950, -20], [14300, 0], [15200, 0], [16000, 170],
];

export function groundAt(x: number): number {
  let next = 1;
  while (next < HILLS.length - 1 && HILLS[next][0] < x) next++;
  const before = HILLS[next - 1];
  const after = HILLS[next];
  const share = Math.min(1, Math.max(0, (x - before[0]) / (after[0] - before[0])));
  return -before[1] - ((after[1] - before[1]) * (1 - Math.cos(Math.PI * share))) / 2;
}

/** Positive where it goes downhill to the right. */
export const slopeAt = (x: number): number => (groundAt(x + 1) - groundAt(x - 1)) / 2;

/** Clouds carry whoever lands on them, and can be jumped through from below. */
export const CLOUDS: readonly (Span & { readonly y: number })[] = [
  { from: 4830, to: 5250, y: -270 },
  { from: 5400, to: 5760, y: -330 },
  { from: 5910, to: 6270, y: -290 },
  { from: 11380, to: 11700, y: -535 },
];

export const PUDDLES: readonly Span[] = [
  { from: 2660, to: 2890 },
  { from: 5820, to: 6250 },
  { from: 8180, to: 9220 },
];

export const MUSHROOMS = [{ x: 4600 }, { x: 12760 }];

export const CRITTERS: readonly Critter[] = [
  { kind: 'prickle', x: 1520, range: 60 },
  { kind: 'jelly', x: 3120, range: 0 },
  { kind: 'prickle', x: 5330, range: 130 },
  { kind: 'jelly', x: 8280, range: 0 },
  { kind: 'jelly', x: 8690, range: 0 },
  { kind: 'jelly', x: 9100, range: 0 },
  { kind: 'prickle', x: 10150, range: 70 },
  { kind: 'prickle', x: 10900, range: 70 },
  { kind: 'prickle', x: 13900, range: 90 },
];

/** Stars that lie `lift` above the ground at the two ends, and bow upward by `bow` between them. */
function stars(count: number, from: number, to: number, lift: number, bow = 0): Spot[] {
  return Array.from({ length: count }, (_, i) => {
    const share = i / (count - 1);
    const x = from + (to - from) * share;
    const chord = groundAt(from) + (groundAt(to) - groundAt(from)) * share;
    return { x, y: (bow ? chord : groundAt(x)) - lift - 4 * bow * share * (1 - share) };
  });
}

const inTheAir = (count: number, from: number, y: number, gap = 100, drop = 0): Spot[] =>
  Array.from({ length: count }, (_, i) => ({ x: from + gap * i, y: y + drop * i }));

export const STARS: readonly Spot[] = [
  ...stars(3, 620, 820, 65),
  ...stars(3, 1420, 1620, 170, 50),
  ...stars(3, 2050, 2290, 65),
  ...stars(3, 2675, 2875, 170, 50),
  ...stars(3, 3220, 3400, 240, 30),
  ...stars(4, 3850, 4240, 65),
  ...inTheAir(3, 4980, -340),
  ...inTheAir(3, 5480, -400),
  ...inTheAir(3, 5990, -360),
  ...stars(3, 7520, 7780, 65),
  ...stars(2, 8440, 8530, 300),
  ...stars(2, 8850, 8940, 300),
  ...stars(3, 10050, 10250, 160, 50),
  ...stars(3, 10800, 11000, 160, 50),
  // These take a tail, and the next ones arms.
  ...inTheAir(3, 11450, -630),
  ...inTheAir(4, 11950, -520, 130, 22),
  ...stars(3, 11900, 12300, 65),
  ...stars(4, 12880, 13180, 350, 90),
  ...stars(3, 13800, 14000, 170, 50),
];

/** The first thing to stand on, looking down from a point. */
export function floorBelow(x: number, y: number): number {
  for (const cloud of CLOUDS) if (x >= cloud.from && x <= cloud.to && y <= cloud.y) return cloud.y;
  return groundAt(x);
}

export function isInPuddle({ x, y }: Spot): boolean {
  for (const { from, to } of PUDDLES) if (x > from && x < to && y >= groundAt(x) - 1) return true;
  return false;
}

export const critterX = ({ x, range }: Critter, seconds: number): number => x + range * Math.sin(x + 0.9 * seconds);
