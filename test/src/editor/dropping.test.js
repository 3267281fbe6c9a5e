import { expect, test } from 'vitest';
import { modelFromStrokes } from '../../../src/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { drivenEditor } from '../../support/editor.js';

const oval = (x, y, width, height) =>
  modelFromStrokes([
    range(61).map((i) => [x + width * Math.cos((Math.PI * i) / 30), y + height * Math.sin((Math.PI * i) / 30)]),
  ]);

test.each([
  ['sticks out of its host is welded on', 215, 1],
  ['lies on its host sticks in front, where it can be seen', 20, 2],
])('a dropped piece that %s', (_, x, parts) => {
  const { stage, editor, hand } = drivenEditor();
  const host = stage.add(oval(0, 0, 160, 90));
  stage.add(oval(500, 0, 80, 18));
  editor.setTool('move');
  hand.drag([
    [500, 0],
    [400, 0],
    [x, 0],
  ]);
  expect([stage.puppets, host.model.parts.length]).toEqual([[host], parts]);
});

test.each([
  ['ends just short of a creature', [280, 0], /^To stick it on/],
  ['lies across a creature, with both ends far from it', [0, 0], /^To stick it on/, 300],
  ['is far from all creatures', [400, 0], /^$/],
])('a dropped piece that %s stays loose, with a hint if it was near', (_, at, hint, length = 80) => {
  const { stage, editor, hand } = drivenEditor();
  stage.add(oval(0, 0, 160, 90));
  stage.add(oval(700, 0, length, 18));
  editor.setTool('move');
  hand.drag([[700, 0], [600, 0], at]);
  expect(stage.puppets).toHaveLength(2);
  expect(editor.notice.value?.text ?? '').toMatch(hint);
});

test('two bodies that lie half over each other stay two shapes', () => {
  const { stage, editor, hand } = drivenEditor();
  const host = stage.add(oval(0, 0, 160, 90));
  stage.add(oval(600, 0, 160, 90));
  editor.setTool('move');
  hand.drag([
    [600, 0],
    [400, 0],
    [170, 0],
  ]);
  expect([stage.puppets, host.model.parts.length]).toEqual([[host], 2]);
});

test('a piece that is stuck on out of sight is spoken of', () => {
  const { stage, editor, hand } = drivenEditor();
  stage.add(oval(0, 0, 160, 90));
  stage.add(oval(500, 0, 80, 18));
  editor.setTool('move');
  editor.tools.move.selection.layer.value = 'behind';
  hand.drag([
    [500, 0],
    [400, 0],
    [20, 0],
  ]);
  expect(editor.notice.value.text).toMatch(/hidden behind/);
});

test.each([
  ['nudged stays loose', [[160, 0]], 2],
  ['pulled a little way stays loose', [[190, 0]], 2],
  [
    'pulled clear and brought back sticks',
    [
      [260, 0],
      [150, 0],
    ],
    1,
  ],
])('a piece that was just cut off and is %s, with no hint of a miss', (_, way, count) => {
  const { stage, editor, hand } = drivenEditor();
  stage.add(oval(0, 0, 220, 30)).cut([90, -80], [90, 80]);
  editor.setTool('move');
  hand.down([150, 0]);
  for (const point of way) {
    hand.move(point);
    hand.wait(1 / 60);
  }
  hand.up(way.at(-1));
  expect(stage.puppets).toHaveLength(count);
  expect(editor.notice.value?.text ?? '').not.toMatch(/^To stick/);
});
