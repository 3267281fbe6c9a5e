import { expect, test } from 'vitest';
import { playIdle } from '../../../src/editor/idles.ts';
import { likenessOf } from '../../../src/editor/thumbnails/likeness.ts';
import { modelFromSkeleton } from '../../../src/index.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { boxOfModel, boxOfVertices } from '../../../systems/kinematics/box.ts';
import { doodleModel } from '../../support/doodles.js';
import { drivenEditor } from '../../support/editor.js';
import { atTimes, expectNear, gapBetween, positionsOf } from '../../support/measure.js';
import { fork } from '../../support/skeletons.js';

function opened() {
  const driven = drivenEditor();
  const { stage, editor } = driven;
  const puppet = stage.add(doodleModel('biped'));
  playIdle(stage, puppet);
  editor.setTool('starters');
  const names = () => puppet.tracks.map(({ clip }) => clip.name);
  // In the air, if it jumps.
  const pose = () => atTimes(stage, [0.8], () => positionsOf(puppet))[0];
  return { ...driven, puppet, gallery: editor.tools.starters, names, pose };
}

test('a choice is one undo step, plays in place from now, and replaces the last choice', () => {
  const { stage, editor, puppet, gallery, hand, names } = opened();
  hand.wait(0.5);
  gallery.choose('walk');
  expect(names()).toEqual(['idle', 'walk']);
  expect(puppet.tracks[1]).toMatchObject({ travel: false, start: stage.time });
  gallery.choose('dance');
  expect([names(), gallery.chosen.value]).toEqual([['idle', 'dance'], 'dance']);
  editor.undo();
  expect([names(), gallery.chosen.value]).toEqual([['idle', 'walk'], 'walk']);
  gallery.choose('idle');
  expect([names(), gallery.chosen.value]).toEqual([['idle'], 'idle']);
});

test('it goes over motions of the whole body and under those of a limb, and removes neither', () => {
  const { puppet, gallery, names } = opened();
  puppet.play({ ...starterMotion('swing', puppet), name: 'walk', starter: false });
  puppet.pasteMotion(puppet.copyMotion({ limb: puppet.tracks[1].mapping[0].to[1] }));
  gallery.choose('run');
  gallery.choose('jump');
  expect(names()).toEqual(['idle', 'walk', 'jump', 'walk']);
});

test('a trial shows just what the choice would give, and leaves the history alone', () => {
  const { stage, editor, gallery, names, pose } = opened();
  const idling = pose();
  gallery.choose('wave');
  editor.undo();
  stage.seek(0);
  gallery.tryOn('jump');
  const tried = pose();
  expect(gapBetween(tried, idling)).toBeGreaterThan(100);
  expect([names(), stage.canRedo]).toEqual([['idle'], true]);
  gallery.endTrial();
  expectNear(pose(), idling);
  stage.seek(0);
  gallery.choose('jump');
  expectNear(pose(), tried);
});

test.each([
  ['a click on the paper', ({ hand }) => hand.drag([[900, 900]])],
  ['an edit and its undo', ({ editor, puppet }) => [puppet.move([5, 0]), editor.undo()]],
  ['its removal and an undo', ({ editor, puppet }) => [puppet.remove(), editor.undo()]],
  ['a new creature', ({ stage }) => stage.add(doodleModel('snake'))],
  ['the record button', ({ editor, hand }) => [editor.toggleRecording(), hand.wait(0.02)]],
])('%s ends a trial', (_, interrupt) => {
  const studio = opened();
  const idling = studio.pose();
  studio.stage.seek(0);
  studio.gallery.tryOn('jump');
  interrupt(studio);
  expectNear(studio.pose(), idling);
});

test('a click on the paper selects a creature, and with none a choice only says so', () => {
  const { stage, editor, puppet, gallery, hand } = opened();
  const other = stage.add(doodleModel('snake'));
  other.move([900, 0]);
  hand.drag([[0, 0]]);
  expect(editor.selected.value).toBe(puppet);
  for (const each of stage.puppets) each.remove();
  gallery.tryOn('walk');
  gallery.choose('walk');
  expect(editor.notice.value.text).toMatch(/^Draw a creature first/);
});

test("a thumbnail's likeness has the outline and every line of the face, in few points", () => {
  const model = doodleModel('biped');
  const { skin, shapes } = likenessOf(model);
  expect(shapes.length).toBeGreaterThanOrEqual(6);
  expect(skin.positions.length / 3).toBeLessThan(400);
  expectNear(Object.values(boxOfVertices(skin.positions)), Object.values(boxOfModel(model)), 4);
  expect(likenessOf(modelFromSkeleton(fork()))).toBeUndefined();
});

test('a move goes under the poses that were keyed', () => {
  const { editor, puppet, gallery } = opened();
  puppet.curve('joint', puppet.joints().at(-1).name).set(1, { time: 1 });
  gallery.choose('walk');
  expect(puppet.tracks.map(({ keyed }) => keyed)).toEqual([false, false, true]);
  expect(editor.notice.value.text).toMatch(/keep their own motion/);
});
