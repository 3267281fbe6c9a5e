// All that the shaders know of a part in one of its paints, in one array, so that a draw call sets a single uniform.
import type { Paint, Part } from '../../components/values/model.ts';
import { CONTOUR_SETBACK } from './contour.ts';
import { bareColour } from './crayon-field.ts';
import { MOST_EYES } from './eye-look.ts';
import { placeOfPicture } from './picture-pixels.ts';
import { channelsOf } from './pixels.ts';

const FIRST_EYE = 5;
export const LOOK_VECTORS = FIRST_EYE + MOST_EYES;

/** The first vector is written for each draw call. */
export const lookChunk = /* glsl */ `
uniform vec4 uLook[${LOOK_VECTORS}];
// In texels of the sheet.
#define FIRST_RECORD uLook[0].x
#define RECORD_LENGTH uLook[0].y
// 1 in the pass that only finds a clear puppet's nearest skin.
#define VEIL uLook[0].z
#define IS_CONTOUR (uLook[0].w > 0.0)
#define SIZE uLook[1].x
#define CONTOUR uLook[1].y
// How far behind the middle of the puppet's slice this part's layer lies.
#define LAYER uLook[1].z
#define CONTOUR_LAYER uLook[1].w
// The corner and the sides of the paint's box, in shares of the puppet's largest paint.
#define BOX uLook[2]
// The picture's uvs are the part's, scaled by zw and moved by xy. It is all zero if there is none.
#define PLACE uLook[3]
// No patch has just this colour.
#define FILL uLook[4].rgb
#define EYE_COUNT uLook[4].w
// Each eye is a centre, a radius and an angle, in the plane of vPaint.
#define FIRST_EYE ${FIRST_EYE}
`;

/** Where a part stands in its puppet. */
export interface Setting {
  /** The puppet's diagonal, and that of its largest paint. */
  readonly size: number;
  readonly paintSize: number;
  /** What is added to the part's z in the depth test. */
  readonly layer: number;
}

export function lookOf({ rim, paint: { contour } }: Part, paint: Paint, { size, paintSize, layer }: Setting) {
  const { left, top, right, bottom } = paint.box;
  const eyes = paint.eyes.slice(-MOST_EYES);
  const shares = (...lengths: number[]) => lengths.map((length) => length / paintSize);
  const vectors = [
    [0, 0, 0, 0],
    [size, contour, layer, layer + (rim > 0 ? 0 : CONTOUR_SETBACK * contour)],
    shares(left, top, right - left, bottom - top),
    paint.picture ? placeOfPicture(paint.picture, paint.box) : [0, 0, 0, 0],
    [...channelsOf(bareColour(paint)).map((byte) => byte / 255), eyes.length],
    ...eyes.map(({ centre, radius, angle }) => [...shares(centre[0], centre[1], radius), angle]),
  ];
  return Float32Array.from(vectors.flat());
}
