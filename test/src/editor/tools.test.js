import { describe, expect, test } from 'vitest';
import { biped } from '../../../assets/doodles.ts';
import { modelFromSkeleton } from '../../../src/index.ts';
import { doodleModel } from '../../support/doodles.js';
import { drivenEditor } from '../../support/editor.js';
import { expectNear, gapBetween, headingOf, positionOf, positionsOf } from '../../support/measure.js';
import { personClip, walk } from '../../support/person.js';
import { fork, swing } from '../../support/skeletons.js';

const [OUTLINE] = biped();
const FAR = OUTLINE.map(([x, y]) => [x + 900, y]);
const ANTENNA = [
  [0, -180],
  [0, -250],
  [0, -320],
];

function withTool(tool) {
  const driven = drivenEditor();
  const puppet = driven.stage.add(modelFromSkeleton(fork()));
  driven.editor.setTool(tool);
  return { ...driven, puppet, rest: puppet.joints() };
}

function moves({ stage, hand }) {
  const before = positionsOf(stage.puppets[0]);
  hand.wait(0.4);
  return gapBetween(positionsOf(stage.puppets[0]), before) > 0.5;
}

describe('the pen', () => {
  test('makes a creature that is alive at once, in one undo step', () => {
    const driven = drivenEditor();
    driven.hand.drag(OUTLINE);
    expect(moves(driven)).toBe(true);
    driven.editor.undo();
    expect([driven.stage.puppets, driven.stage.canUndo]).toEqual([[], false]);
    driven.hand.wait(0.1);
    driven.editor.redo();
    driven.editor.leave();
    expect(moves(driven)).toBe(true);
  });

  test('joins a near stroke in one undo step, and starts another creature with a distant one', () => {
    const { stage, editor, hand } = drivenEditor();
    hand.drag(OUTLINE);
    const [puppet] = stage.puppets;
    const { model } = puppet;
    hand.drag(ANTENNA);
    expect([stage.puppets.length, puppet.tracks.length, puppet.model.parts[0].paint.ink.length]).toEqual([1, 1, 2]);
    editor.undo();
    expect(puppet.model).toBe(model);
    hand.drag(FAR);
    expect(stage.puppets).toHaveLength(2);
    expect(editor.selected.value).toBe(stage.puppets[1]);
    expect(stage.puppets[1].model.parts[0].paint.fill).not.toBe(model.parts[0].paint.fill);
  });

  test('holds a creature at rest while it is near, and lets it go', () => {
    const driven = drivenEditor();
    const { editor, hand } = driven;
    hand.drag(OUTLINE);
    hand.wait(2);
    expect([moves(driven), editor.penHolds.value]).toEqual([false, true]);
    hand.move([2000, 0]);
    expect([moves(driven), editor.penHolds.value]).toEqual([true, false]);
    hand.move([0, 0]);
    hand.wait(0.5);
    expect(moves(driven)).toBe(false);
    editor.setTool('bend');
    expect(moves(driven)).toBe(true);
  });

  test('a finger holds it only for a moment after a stroke', () => {
    const driven = drivenEditor();
    driven.hand.drag(OUTLINE, { touch: true });
    driven.hand.drag(ANTENNA, { touch: true });
    driven.hand.wait(0.2);
    expect(driven.editor.penHolds.value).toBe(true);
    driven.hand.wait(2);
    expect(moves(driven)).toBe(true);
  });

  test('pressure widens the line', () => {
    const [light, heavy] = [0.1, 0.9].map((pressure) => {
      const { editor, hand } = drivenEditor();
      hand.down([0, 0], { pressure });
      hand.move([50, 0], { pressure });
      return editor.marks().ink.radii.at(-1);
    });
    expect(heavy).toBeGreaterThan(1.5 * light);
  });

  test('a dot gives a hint, and Escape drops a stroke', () => {
    const { stage, editor, hand } = drivenEditor();
    hand.drag([[5, 5]]);
    expect(editor.notice.value.kind).toBe('hint');
    hand.down([0, 0]);
    hand.move([200, 50]);
    editor.escape();
    hand.up([200, 50]);
    expect([stage.canUndo, editor.marks().ink]).toEqual([false, undefined]);
  });
});

describe('the bend tool', () => {
  const ARC = [
    [100, -100],
    [90, -70],
    [60, -60],
  ];

  test('turns the bone under the pointer, in one undo step', () => {
    const { editor, hand, puppet, rest } = withTool('bend');
    hand.drag(ARC);
    expectNear([headingOf(puppet, 'rightElbow'), headingOf(puppet, 'rightHand')], [0, 90]);
    editor.undo();
    expect(puppet.joints()).toEqual(rest);
  });

  test('takes a moving bone where it is seen', () => {
    const { stage, hand, puppet } = withTool('bend');
    puppet.play(swing(fork(), { rightElbow: -90 }), { loop: false });
    stage.seek(1);
    hand.drag([
      [0, -200],
      [40, -160],
    ]);
    expectNear(headingOf(puppet, 'rightHand'), 0);
  });

  test.each([
    ['Escape', (editor) => editor.escape()],
    ['undo', (editor) => editor.undo()],
    ['another tool', (editor) => editor.setTool('pan')],
  ])('%s rolls a drag back', (_, interrupt) => {
    const { stage, editor, hand, puppet, rest } = withTool('bend');
    hand.down(ARC[0]);
    hand.move(ARC[1]);
    interrupt(editor);
    hand.move(ARC[2]);
    hand.up(ARC[2]);
    expect(puppet.joints()).toEqual(rest);
    stage.undo();
    expect(stage.puppets).toEqual([]);
  });
});

describe('the joints tool', () => {
  test('adds a joint on a bone and removes one that is clicked, a step each', () => {
    const { editor, hand, puppet, rest } = withTool('joints');
    hand.drag([[0, -40]]);
    expectNear(positionOf(puppet, 'joint1'), [0, -40, 0]);
    hand.drag([[61, -101]]);
    expect(puppet.joints().map(({ name }) => name)).not.toContain('rightElbow');
    editor.undo();
    editor.undo();
    expect(puppet.joints()).toEqual(rest);
  });

  test('says why the last bone stays', () => {
    const { editor, hand, puppet } = withTool('joints');
    for (const joint of ['leftHand', 'leftElbow', 'rightHand', 'rightElbow']) puppet.removeJoint(joint);
    hand.drag([[0, -100]]);
    expect([puppet.joints().length, editor.notice.value.kind]).toEqual([2, 'problem']);
  });
});

test.each(['perform', 'bend', 'joints'])('the %s tool gives a hint on bare paper', (tool) => {
  const { editor, hand, puppet, rest } = withTool(tool);
  hand.drag([
    [700, 700],
    [750, 700],
  ]);
  expect([puppet.joints(), editor.notice.value.kind]).toEqual([rest, 'hint']);
});

test('the pan tool moves the view, and zooming keeps the point under the pointer', () => {
  const { editor } = withTool('pan');
  const { viewport } = editor;
  editor.down({ screen: [10, 10], at: [10, 10], seconds: 0 });
  editor.move({ screen: [40, 0], at: [40, 0], seconds: 0.1 });
  viewport.zoomBy(3, [40, 0]);
  expectNear(
    [viewport.toScreen([10, 10]), viewport.toScreen([11, 10])],
    [
      [40, 0],
      [43, 0],
    ],
  );
});

test('a user’s motion that is called idle outlives a new stroke', () => {
  const { stage, hand } = drivenEditor();
  const puppet = stage.add(doodleModel('biped'));
  const clip = { ...personClip(walk), name: 'idle' };
  puppet.play(clip);
  hand.drag([
    [-20, -20],
    [0, -18],
    [20, -20],
  ]);
  expect(puppet.tracks.map((track) => track.clip)).toEqual([clip]);
});
