// The house creatures. Each is about 400 units across, around the origin. Those seen from the side face right.
import type { Vec2 } from '../../components/values/space.ts';
import { biped, octopus as octopusDoodle, quadruped, snake as snakeDoodle } from '../doodles.ts';
import { bothSides, line, mirrored, oval, points, spot } from '../strokes.ts';
import type { Drawing } from './creature.ts';

const [WHITE, CREAM, BLUSH, MOUTH] = [0xfffdf7, 0xfdf0cf, 0xf58f9b, 0x8a3b52];
const [RED, ORANGE, YELLOW, TEAL, BLUE] = [0xf0604d, 0xf7a14a, 0xfbd64f, 0x4fc1b0, 0x5b9be0];

const block = (left: number, top: number, right: number, bottom: number): Vec2[] =>
  points(left, top, right, top, right, bottom, left, bottom, left, top);

/** An open, laughing mouth, by the middle of its upper lip. */
const laugh = (x: number, y: number, half: number): Vec2[] =>
  // biome-ignore format: the upper lip, and the lower
  line(
    x - half, y - 0.1 * half, x, y, x + half, y - 0.1 * half,
    x + 0.6 * half, y + 0.65 * half, x, y + 0.85 * half, x - 0.6 * half, y + 0.65 * half, x - half, y - 0.1 * half,
  );

export const bear = (): Drawing => ({
  fill: 0xe9a45f,
  outline: biped()[0],
  patches: [
    [CREAM, oval(0, -110, 33, 25)],
    [BLUSH, ...bothSides(oval(55, -186, 10), oval(50, -116, 10, 7))],
    [WHITE, line(-104, -70, -36, -74, 0, -62, 36, -74, 104, -70, 96, 0, 90, 52, -90, 52, -96, 0, -104, -70)],
    [RED, block(-103, -46, 103, -28), block(-98, -10, 98, 10), block(-92, 30, 92, 52)],
    [BLUE, block(-90, 52, 90, 124)],
  ],
  lines: [
    spot(0, -121, 6),
    line(-17, -106, -8, -98, 8, -98, 17, -106),
    line(-36, -74, 0, -62, 36, -74),
    line(-67, 52, 0, 52, 67, 52),
    ...bothSides(line(20, 124, 44, 124, 68, 124), line(104, -47, 103, -28, 99, -10)),
  ],
  eyes: [
    [-27, -148, 17],
    [27, -148, 17],
  ],
});

export const monster = (): Drawing => ({
  fill: 0xb590e8,
  // biome-ignore format: a horn, its cheek, an arm, its side and a leg
  outline: line(...mirrored(
    0, -172, 34, -168, 50, -190, 70, -206, 78, -180, 72, -148,
    90, -112, 94, -66,
    128, -54, 176, -46, 200, -50, 212, -30, 198, -10, 170, -14, 128, -18, 96, -18,
    94, 30, 80, 76, 72, 124, 72, 168, 96, 180, 94, 204, 50, 206, 30, 194, 28, 140, 22, 104, 0, 96,
  )),
  patches: [
    [YELLOW, ...bothSides(points(30, -170, 60, -230, 100, -200, 76, -146))],
    [0xdcc8f7, oval(0, 40, 52, 40)],
    [0x9468d6, ...bothSides(oval(72, -84, 8), oval(74, 10, 7), oval(140, -36, 7), oval(170, -30, 5))],
    [ORANGE, block(-110, 160, 110, 220)],
  ],
  inked: [
    [MOUTH, laugh(0, -58, 50)],
    [WHITE, ...bothSides(points(10, -58, 20, -40, 30, -59, 10, -58))],
  ],
  lines: bothSides(line(34, -168, 54, -160, 72, -148), line(28, 160, 50, 160, 72, 160)),
  eyes: [[0, -114, 38]],
});

export const rabbit = (): Drawing => ({
  fill: 0xfbe3ea,
  // biome-ignore format: an ear, its cheek, an arm, its dress and a leg
  outline: line(...mirrored(
    0, -138, 14, -142, 18, -190, 36, -232, 58, -226, 60, -180, 48, -134,
    68, -104, 64, -66, 32, -42,
    56, -30, 104, -18, 150, -8, 168, 6, 158, 24, 136, 22, 96, 14, 56, 10,
    66, 52, 76, 96, 56, 108, 54, 146, 56, 176, 84, 184, 84, 206, 42, 208, 22, 196, 20, 150, 16, 114, 0, 108,
  )),
  patches: [
    [BLUSH, ...bothSides(line(32, -150, 30, -186, 44, -214, 48, -184, 32, -150), oval(46, -74, 11, 8))],
    [TEAL, points(-76, -46, -32, -42, 0, -32, 32, -42, 76, -46, 74, 20, 100, 108, -100, 108, -74, 20)],
    [WHITE, oval(0, 4, 8), oval(0, 76, 8), ...bothSides(oval(26, 40, 8), oval(46, 80, 8), oval(44, -12, 7))],
  ],
  inked: [[WHITE, block(-9, -69, 9, -53)]],
  lines: [
    spot(0, -81, 4),
    line(-32, -42, 0, -32, 32, -42),
    ...bothSides(line(0, -76, 10, -68, 24, -74), line(16, 108, 36, 108, 56, 108), line(75, -25, 76, -6, 74, 11)),
  ],
  eyes: [
    [-25, -104, 16],
    [25, -104, 16],
  ],
});

export const robot = (): Drawing => ({
  fill: 0x8fc7ee,
  // biome-ignore format: its head, an arm, its side and a leg
  outline: line(...mirrored(
    0, -204, 50, -204, 70, -194, 72, -150, 70, -108, 52, -98, 28, -94,
    32, -76, 70, -72, 120, -60, 160, -56, 184, -66, 204, -48, 194, -20, 164, -24, 118, -28, 76, -32,
    72, 10, 72, 62, 64, 86, 62, 130, 62, 166, 86, 176, 88, 204, 50, 206, 22, 202, 24, 150, 22, 96, 0, 84,
  )),
  patches: [
    [0xe4f3fb, block(-54, -186, 54, -112)],
    [RED, block(-110, 166, 110, 220), ...bothSides(block(160, -90, 230, 0))],
    [BLUE, block(-90, 52, 90, 70), ...bothSides(block(104, -80, 120, -10), block(10, 116, 80, 132))],
  ],
  inked: [
    [YELLOW, block(-44, -48, 44, 30)],
    [RED, line(0, -20, 12, -32, 26, -22, 18, -2, 0, 14, -18, -2, -26, -22, -12, -32, 0, -20)],
    [MOUTH, laugh(0, -132, 18)],
  ],
  lines: bothSides(line(160, -56, 160, -40, 160, -24), line(24, 166, 44, 166, 62, 166)),
  eyes: [
    [-29, -161, 19],
    [29, -161, 19],
  ],
});

export const chick = (): Drawing => ({
  fill: YELLOW,
  // biome-ignore format: its comb and head, a wing, its belly and a leg
  outline: line(...mirrored(
    0, -190, 12, -172, 44, -158, 66, -120, 62, -80, 54, -62,
    90, -58, 144, -70, 196, -70, 196, -42, 152, -14, 108, -2, 84, 2,
    82, 46, 60, 88, 50, 116, 50, 146, 76, 154, 74, 176, 40, 176, 24, 164, 22, 112, 0, 104,
  )),
  patches: [
    [RED, oval(0, -190, 30, 26)],
    [CREAM, oval(0, 28, 50, 54)],
    [ORANGE, block(-100, 104, 100, 190), ...bothSides(oval(196, -50, 54, 60))],
    [BLUSH, ...bothSides(oval(46, -94, 10, 7))],
  ],
  inked: [[ORANGE, points(-17, -98, 0, -106, 17, -98, 0, -78, -17, -98)]],
  lines: [...bothSides(line(6, 6, 16, 18, 28, 6), line(150, -44, 170, -48, 194, -56)), line(-11, 38, 0, 50, 11, 38)],
  eyes: [
    [-25, -124, 17],
    [25, -124, 17],
  ],
});

export const octopus = (): Drawing => ({
  fill: 0xf7857a,
  outline: octopusDoodle()[0],
  patches: [
    [0xfcc5b4, oval(-40, -136, 12, 9), oval(4, -148, 8, 6), oval(48, -130, 10, 8)],
    [CREAM, ...bothSides(oval(126, 12, 6), oval(160, 10, 6), oval(88, 68, 6), oval(122, 104, 6), oval(28, 96, 6))],
    [0xee5f6c, ...bothSides(oval(64, -48, 13, 9))],
  ],
  inked: [[MOUTH, laugh(0, -42, 26)]],
  lines: [],
  eyes: [
    [-33, -86, 25],
    [33, -86, 25],
  ],
});

export const dog = (): Drawing => ({
  fill: WHITE,
  outline: quadruped()[0],
  patches: [
    [0x6b5f7a, oval(-70, -14, 30, 24), oval(4, 16, 18, 15), oval(-112, 40, 12), oval(30, -34, 20, 14)],
    [0x6b5f7a, oval(84, -152, 34, 32), oval(-186, -112, 26, 30)],
    [BLUSH, oval(126, -66, 11, 8)],
  ],
  inked: [[RED, points(74, -58, 126, -22, 122, -2, 60, -48, 74, -58)]],
  lines: [spot(198, -84, 8), line(146, -72, 162, -62, 186, -64)],
  eyes: [
    [118, -98, 17],
    [150, -100, 14],
  ],
});

export const snake = (): Drawing => ({
  fill: 0x4fc1b0,
  outline: snakeDoodle()[0],
  patches: [
    [YELLOW, points(-150, 0, -134, -14, -104, 30, -122, 44), block(-94, -44, -74, 24), block(6, 10, 28, 76)],
    [
      RED,
      points(-36, -18, -18, 0, -46, 54, -64, 34),
      points(56, -22, 74, -36, 108, 16, 90, 36),
      oval(-196, 20, 20, 30),
    ],
  ],
  lines: [line(150, -24, 168, -15, 190, -25)],
  eyes: [
    [153, -46, 15],
    [183, -46, 14],
  ],
});

export const dinosaur = (): Drawing => ({
  fill: 0xee82ac,
  roles: { arm: 'tail' },
  // biome-ignore format: its head, its chest, two legs, its tail and its back
  outline: line(
    70, -186, 116, -180, 166, -156, 178, -118, 150, -94, 104, -88,
    88, -56, 96, -4, 88, 50, 78, 90, 78, 126, 100, 140, 96, 160, 58, 160, 46, 144, 42, 100, 24, 92,
    8, 100, 6, 126, 22, 142, 18, 160, -16, 160, -28, 144, -30, 96, -42, 72,
    -100, 66, -160, 40, -206, -10, -224, -72, -208, -78, -178, -28, -132, 4, -78, 12, -30, -8,
    10, -48, 26, -96, 32, -154, 70, -186,
  ),
  patches: [
    [0xf6efb4, oval(88, 10, 40, 72)],
    [YELLOW, oval(16, -100, 24, 14), oval(0, -48, 24, 16), oval(-40, 0, 17, 22), oval(-96, 12, 16, 22)],
    [YELLOW, oval(-148, -4, 14, 20), oval(-190, -46, 14, 13)],
    [RED, oval(68, -118, 12, 9)],
  ],
  lines: [spot(158, -138, 2), line(90, -120, 116, -108, 152, -113)],
  eyes: [
    [78, -152, 19],
    [114, -150, 16],
  ],
});
