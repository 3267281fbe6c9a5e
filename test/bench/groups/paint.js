import { doodles } from '../../../assets/doodles.ts';
import { idleFor } from '../../../src/motion/idle.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { inkField, redrawInk } from '../../../systems/render/ink-field.ts';
import { rasterOver } from '../../../systems/render/pixels.ts';
import { doodleModel } from '../../support/doodles.js';
import { drivenEditor } from '../../support/editor.js';
import { paintOf } from '../../support/paint.js';
import { figure, millisecondsOf } from '../timing.js';

function playing(doodle, tool) {
  const { stage, editor, hand } = drivenEditor();
  const puppet = stage.add(doodleModel(doodle));
  puppet.play(idleFor(puppet.model));
  editor.setTool(tool);
  return { editor, hand, puppet };
}

/** Each frame of a two-second scribble: four pointer samples, the edit, the tick, and the ink's texture. */
function drag(doodle, tool) {
  const { hand, puppet } = playing(doodle, tool);
  const at = (frame) => [90 * Math.sin(frame / 7), 150 * Math.sin(frame / 19)];
  let { ink } = paintOf(puppet);
  const field = inkField(rasterOver(paintOf(puppet).box, 768), ink);
  hand.down(at(0));
  return range(120).map((frame) =>
    millisecondsOf(() => {
      for (const sample of range(4)) hand.move(at(frame + sample / 4));
      hand.wait(1 / 60);
      redrawInk(field, ink, paintOf(puppet).ink);
      ink = paintOf(puppet).ink;
    }),
  );
}

function fills(doodle) {
  const { puppet } = playing(doodle, 'fill');
  return puppet.joints().map(({ position: [x, y] }, colour) => millisecondsOf(() => puppet.fill([x, y], colour)));
}

export const measure = () =>
  [
    ['a frame of an ink drag', (doodle) => drag(doodle, 'ink')],
    ['a frame of an eraser drag', (doodle) => drag(doodle, 'eraser')],
    ['a fill', fills],
  ].map(([name, time]) => {
    time('biped');
    return figure(name, Object.keys(doodles).flatMap(time));
  });
