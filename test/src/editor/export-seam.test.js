import { expect, test } from 'vitest';
import { createChoices } from '../../../src/editor/exporting/choices.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { doodleModel } from '../../support/doodles.js';
import { drivenEditor } from '../../support/editor.js';
import { atTimes, gapBetween, positionsOf } from '../../support/measure.js';

test('loops of different lengths are made to end together, in one undo step', () => {
  const { stage, editor } = drivenEditor();
  const [walker, dancer] = ['walk', 'dance'].map((name) => {
    const puppet = stage.add(doodleModel('biped'));
    for (const motion of ['idle', name]) puppet.play(starterMotion(motion, puppet), { travel: false });
    return puppet;
  });
  const choices = createChoices(editor, dancer);
  const { from, to } = choices.settings.value;
  const jump = () => gapBetween(...atTimes(stage, [from, to], () => positionsOf(walker)));
  expect([choices.jumps.value, jump() > 20]).toEqual([true, true]);
  choices.fitLoops();
  expect([choices.jumps.value, jump() < 0.1, choices.settings.value.to]).toEqual([false, true, to]);
  stage.undo();
  expect(choices.jumps.value).toBe(true);
  // The dancer's idle is of another length too, but nothing of it shows.
  choices.choose({ holds: 'creature' });
  expect(choices.jumps.value).toBe(false);
});
