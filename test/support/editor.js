import { createBasics } from '../../src/editor/basics.ts';
import { createEditor } from '../../src/editor/editor.ts';
import { createStage } from '../../src/index.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { madeUpWebcam } from './sources.js';

/** A headless editor, with a hand that works it. Points are in stage space. */
export function drivenEditor(openWebcam) {
  const stage = createStage();
  const webcam = madeUpWebcam();
  const editor = createEditor(createBasics(stage), openWebcam ?? (async () => webcam));
  let inputs = 0;
  const input = ([x, y], more) => ({
    at: [x, y],
    screen: editor.viewport.toScreen([x, y]),
    seconds: inputs++ / 60,
    ...more,
  });
  const hand = {
    down: (at, more) => editor.down(input(at, more)),
    move: (at, more) => editor.move(input(at, more)),
    up: (at, more) => editor.up(input(at, more)),
    drag(points, more) {
      hand.down(points[0], more);
      for (const point of points.slice(1)) hand.move(point, more);
      hand.up(points.at(-1), more);
    },
    wait(seconds, eachFrame) {
      for (const frame of range(Math.round(60 * seconds))) {
        eachFrame?.(frame / 60);
        editor.step(1 / 60);
      }
    },
  };
  return { stage, editor, webcam, hand };
}
