// Everyone in the game, as pen strokes. `modelFromStrokes` finds their bones, just as for a player's own drawing.
import { createStage, type Model, modelFromStrokes } from 'animesh';
import { corners, curve, dot, type Line, oval } from './lines.ts';

interface Drawing {
  readonly fill: number;
  /** The first is the outline. */
  readonly strokes: Line[];
  /** On a body that stands upright, a tail is taken for an arm. */
  readonly armIsTail?: boolean;
}

export function modelOf({ strokes, fill, armIsTail }: Drawing): Model {
  const model = modelFromStrokes(strokes, { fill });
  const arm = model.skeleton.findLast(({ role, pivot }) => role === 'arm' && !pivot);
  if (!armIsTail || !arm) return model;
  const puppet = createStage().add(model);
  puppet.setRole(arm.name, 'tail');
  return puppet.model;
}

// biome-ignore format: a row for each stretch of an outline
export const HEROES = {
  Legs: {
    fill: 0xf79d8a,
    strokes: [
      curve(
        10, -200, 70, -186, 104, -140, 106, -80, 80, -32, 58, -10,
        54, 80, 54, 166, 84, 178, 88, 202, 48, 204, 26, 194, 24, 100, 20, 14, 0, 4,
        -20, 14, -24, 100, -26, 166, -4, 180, -2, 202, -36, 204, -56, 194, -54, 90, -58, -10,
        -82, -34, -102, -84, -94, -144, -54, -188, 10, -200,
      ),
      oval(-8, -128, 21, 25), oval(52, -128, 21, 25), dot(-2, -124, 6), dot(58, -124, 6),
      curve(-22, -76, 4, -54, 40, -54, 64, -78),
      curve(-54, 124, -40, 128, -26, 124), curve(26, 124, 40, 128, 53, 124),
    ],
  },
  Wings: {
    fill: 0x9ec9ee,
    strokes: [
      curve(
        4, -170, 50, -156, 68, -118, 56, -80, 42, -62,
        80, -58, 140, -72, 196, -70, 196, -42, 150, -16, 100, -4, 72, 0,
        74, 44, 56, 86, 52, 128, 72, 142, 68, 160, 34, 160, 22, 146, 18, 108, 0, 102,
        -18, 108, -22, 128, -8, 144, -12, 160, -42, 160, -54, 146, -56, 86, -74, 44, -72, 0,
        -100, -4, -150, -16, -196, -42, -196, -70, -140, -72, -80, -58,
        -42, -62, -54, -80, -62, -118, -42, -156, 4, -170,
      ),
      dot(-8, -126, 5), dot(34, -126, 5), corners(0, -106, 34, -106, 18, -86, 0, -106),
      curve(-30, 6, -20, 20, -8, 8), curve(8, 8, 20, 20, 30, 6), curve(-12, 40, 0, 54, 12, 40),
    ],
  },
  Tail: {
    fill: 0x8fd3c1,
    armIsTail: true,
    strokes: [
      curve(
        70, -176, 116, -168, 166, -150, 178, -116, 150, -94, 104, -88,
        88, -56, 96, -4, 88, 50, 78, 90, 78, 126, 100, 140, 96, 160, 58, 160, 46, 144, 42, 100, 24, 92,
        8, 100, 6, 126, 22, 142, 18, 160, -16, 160, -28, 144, -30, 96, -42, 72,
        -100, 66, -160, 40, -206, -10, -224, -72, -208, -78, -178, -28, -132, 4, -78, 12, -30, -8,
        10, -48, 26, -96, 32, -148, 70, -176,
      ),
      dot(92, -142, 5), dot(158, -132, 2), curve(92, -116, 116, -108, 148, -112),
      oval(8, 22, 13), oval(44, -12, 9), oval(-62, 40, 8),
    ],
  },
} satisfies Record<string, Drawing>;

// biome-ignore format: a row for each stretch of an outline
export const CRITTER_DRAWINGS = {
  jelly: {
    fill: 0xf6b3cb,
    strokes: [
      curve(0, -70, 56, -56, 90, -10, 104, 44, 80, 66, 40, 62, 0, 68, -40, 62, -80, 66, -104, 44, -90, -10, -56, -56, 0, -70),
      dot(-30, -14, 6), dot(30, -14, 6), curve(-26, 14, -12, 30, 12, 30, 26, 14),
    ],
  },
  prickle: {
    fill: 0xb79be0,
    strokes: [
      [
        ...corners(-96, 34, -122, 14, -96, 2, -114, -28, -82, -28, -88, -64, -56, -50, -48, -88, -24, -60, -2, -92, 10, -58, 40, -78, 42, -42, 72, -48, 66, -18),
        ...curve(66, -18, 96, 0, 130, 14, 126, 34, 90, 46, 60, 52, 58, 80, 44, 88, 32, 80, 28, 56, -34, 56, -38, 80, -52, 88, -64, 80, -68, 52, -96, 34),
      ],
      dot(74, 12, 5), dot(122, 22, 5), corners(58, -8, 86, 4),
      corners(-60, -6, -48, -24, -36, -4), corners(-20, -14, -6, -32, 6, -12), corners(-36, 30, -24, 12, -12, 32),
    ],
  },
} satisfies Record<string, Drawing>;
