// How an eye is drawn, on the stage and in exports. Lengths are in eye radii, with y toward the cheek.

/** How many eyes a part shows. Each costs every pixel of the part a little. */
export const MOST_EYES = 16;

export const EYE = {
  white: 0xfffdf7,
  /** The line round it, which is heavier above by `brow`, as if drawn in one turn of the pen. */
  line: 0.16,
  brow: 0.05,
  pupil: 0.44,
  /** Every other pupil is this much smaller. A matched pair looks printed, and an odd one looks daft. */
  odd: 0.07,
  /** The highlight, in pupil radii from the pupil's centre. */
  glint: { x: -0.34, y: -0.38, radius: 0.3 },
} as const;
