// Long takes through the real capture system, and what they weigh in a saved file.
import { TICKS_PER_SECOND } from '../../components/world.ts';
import { saveStage } from '../../src/formats/index.ts';
import { createSource, createStage } from '../../src/index.ts';
import { bodyDescription } from '../../src/sources/webcam/body-skeleton.ts';
import { doodleModel } from './doodles.js';
import { seededNoise } from './made-up-tracking.js';
import { bodyPose } from './performers.js';

/** In pixels, of a body 400 tall: across the picture, and in depth. */
const NOISE = [2, 2, 8];
const LEGS_FROM = 9;

/** Someone who never stops dancing, before a poor tracker. With `upper`, the legs are out of view. */
export function noisyDancer({ upper = false, fps = 30 } = {}) {
  const random = seededNoise(1);
  function frameAt(index) {
    const swing = (hertz, size) => size * Math.sin((2 * Math.PI * hertz * index) / fps);
    const pose = bodyPose({
      left: 80 + swing(0.93, 70),
      right: 80 + swing(1.21, 70),
      leftLeg: 20 + swing(0.77, 25),
      rightLeg: 20 + swing(0.59, 25),
      at: [320 + swing(0.23, 120), 240 + swing(1.7, 20), 0],
    });
    const sway = (joint, axis) => swing(0.4 + 0.07 * joint + 0.13 * axis, axis === 2 ? 30 : 8);
    return {
      positions: pose.map((point, joint) =>
        point.map((value, axis) => value + sway(joint, axis) + NOISE[axis] * random()),
      ),
      presence: pose.map((_, joint) =>
        upper && joint >= LEGS_FROM ? 0.05 : Math.max(0, 1 - Math.abs(0.05 * random())),
      ),
    };
  }
  return { description: bodyDescription(true), fps, frameAt };
}

/** Starts a performance. `play` runs it for so many seconds, and pushes each frame when it is due. */
export function performed({ description, fps, frameAt }, options) {
  const stage = createStage();
  const puppet = stage.add(doodleModel('biped'));
  const source = createSource(description);
  const performance = puppet.perform(source, options);
  let [ticks, shown] = [0, -1];
  function play(seconds, afterTick) {
    for (const end = ticks + seconds * TICKS_PER_SECOND; ticks < end; ticks++) {
      const due = Math.floor((ticks * fps) / TICKS_PER_SECOND);
      if (due > shown) source.push({ ...frameAt(due), seconds: due / fps });
      shown = due;
      stage.advance(1 / TICKS_PER_SECOND);
      afterTick?.();
    }
  }
  return { stage, puppet, performance, play };
}

/** `bytes` is what a take of one minute adds to the file. */
export async function savedMinute(performer) {
  const { stage, performance, play } = performed(performer);
  play(1);
  const before = await saveStage(stage);
  performance.record();
  play(60);
  const track = performance.keep();
  performance.end();
  const file = await saveStage(stage);
  return { stage, track, file, bytes: file.length - before.length };
}
