// Counts the frames of a display from a source's result to the pose that is drawn. Nothing is timed.
import { createSource, createStage } from '../../src/index.ts';
import { bodyDescription } from '../../src/sources/webcam/body-skeleton.ts';
import { paletteBetween } from '../../systems/render/between-ticks.ts';
import { AFFINE } from '../../systems/skinning/affine.ts';
import { doodleModel } from './doodles.js';
import { bodyPose } from './performers.js';

/** `frame` runs one frame, and returns the matrix palette that a view would draw. */
export function onDisplay({ hertz, pace = 1, noisy = false, phase = 0 }) {
  const stage = createStage();
  const puppet = stage.add(doodleModel('biped'));
  const source = createSource({ ...bodyDescription(true), noisy });
  const performance = puppet.perform(source);
  stage.pace = pace;
  stage.advance(phase / 60);
  let results = 0;
  return {
    stage,
    puppet,
    performance,
    show: (degrees) => source.push({ seconds: results++, positions: bodyPose({ left: degrees }) }),
    frame() {
      stage.advance(1 / hertz);
      const palette = new Float32Array(AFFINE * puppet.model.skeleton.length);
      paletteBetween(palette, stage.world, stage.world.puppets[0]);
      return palette;
    },
  };
}

export const gapBetween = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));

/**
 * An arm steps by 30° to and fro, at ever other moments between two ticks. For each step: the share of it that the
 * first frame after it draws, and the frame in which half of it is drawn.
 */
export function drawnSteps(display, steps = 12) {
  const { show, frame } = onDisplay(display);
  const hold = (degrees, count) =>
    Array.from({ length: count }, (_, i) => {
      if (i % Math.round(display.hertz / 30) === 0) show(degrees);
      return frame();
    });
  let before = hold(40, 3 * display.hertz).at(-1);
  return Array.from({ length: steps }, (_, step) => {
    const drawn = hold(step % 2 ? 40 : 70, display.hertz + step);
    const shares = drawn.map((palette) => gapBetween(palette, before) / gapBetween(drawn.at(-1), before));
    before = drawn.at(-1);
    return { first: shares[0], half: 1 + shares.findIndex((share) => share >= 0.5) };
  });
}
