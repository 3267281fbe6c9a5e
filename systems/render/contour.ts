// The line of ink that a view draws round a part: the back of its mesh, swollen.

/** Seen from the side a drawing's ink is no longer at its edge, so a line of this share of its size takes over. */
export const TILTED_CONTOUR = 0.007;
/** It thickens and thins by this share of its width. */
export const CONTOUR_WAVE = 0.25;
/** An imported mesh may be open, and its contour must not cover its inside. So that lies this many widths back. */
export const CONTOUR_SETBACK = 2;
