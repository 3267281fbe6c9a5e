import type { Shape } from '../../modeling/shape.ts';
import { STARTER_NAMES } from '../../motion/starters/starter-motion.ts';
import { wantsLessMotion } from '../ui/device.ts';
import { likenessOf } from './likeness.ts';
import { createThumbnail, type Thumbnail } from './thumbnail.ts';

/** Cartoons are drawn on twos, and that leaves most of the time to the stage. */
const FRAME_MILLISECONDS = 1000 / 31;
/** For someone who wants little motion, each picture stands still at a telling moment. */
const STILL_SECONDS = 0.8;

/** Plays each starter motion on its canvas. Returns a function that stops them. */
export function runThumbnails(shape: Shape, canvases: readonly HTMLCanvasElement[]): () => void {
  const likeness = likenessOf(shape.model);
  const still = wantsLessMotion();
  const thumbnails: Thumbnail[] = [];
  let drawn = -Infinity;
  let request = requestAnimationFrame(function frame(now) {
    // One is made in each frame, so that the stage does not stall.
    const next = STARTER_NAMES.at(thumbnails.length);
    if (next || !still) request = requestAnimationFrame(frame);
    if (next) thumbnails.push(createThumbnail(next, shape, likeness));
    else if (now - drawn < FRAME_MILLISECONDS) return;
    drawn = now;
    for (const [i, draw] of thumbnails.entries()) {
      const side = Math.round(canvases[i].clientWidth * devicePixelRatio);
      if (canvases[i].width !== side) canvases[i].width = canvases[i].height = side;
      // Drawn by the processor: on a software renderer that is far cheaper, and the pictures are tiny.
      const pen = canvases[i].getContext('2d', { willReadFrequently: true });
      if (pen) draw(pen, still ? STILL_SECONDS : now / 1000);
    }
  });
  return () => cancelAnimationFrame(request);
}
