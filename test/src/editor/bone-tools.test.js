import { expect, test } from 'vitest';
import { modelFromSkeleton } from '../../../src/index.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { drivenEditor } from '../../support/editor.js';
import { expectNear, positionOf } from '../../support/measure.js';
import { line } from '../../support/skeletons.js';

function withTool(name) {
  const driven = drivenEditor();
  const puppet = driven.stage.add(modelFromSkeleton(line('t', 2, 200)));
  driven.editor.setTool(name);
  return { ...driven, puppet };
}
const tipOf = (puppet) => puppet.model.skeleton.at(-1);

test('a joint follows the pointer, and passes over its neighbour without complaint', () => {
  const { editor, hand, puppet } = withTool('moveJoint');
  hand.drag([
    [102, 3],
    [202, 3],
    [142, 13],
  ]);
  expectNear(positionOf(puppet, 't1'), [140, 10, 0]);
  expect(editor.notice.value).toBeUndefined();
});

test.each([
  [true, [150, 300]],
  [false, [100, 350]],
])('lengthening keeps the point that was taken under the pointer, with whole %s', (whole, xs) => {
  const { editor, hand, puppet } = withTool('lengthen');
  editor.tools.lengthen.whole.value = whole;
  hand.drag([
    [150, 0],
    [400, 0],
    [225, 0],
  ]);
  expectNear([positionOf(puppet, 't1')[0], positionOf(puppet, 't2')[0]], xs);
});

test('a pull outwards thickens on either side, and a push inwards slims', () => {
  const growths = [
    [10, 46],
    [-10, -46],
    [0, -36],
    [10, -10],
  ].map((ys) => {
    const { hand, puppet } = withTool('thicken');
    const { radius } = tipOf(puppet);
    hand.drag(ys.map((y) => [150, y]));
    return tipOf(puppet).radius / radius;
  });
  expectNear(growths, [2, 2, 2, Math.exp(-20 / 36)]);
});

test('a wedge closes no further than the rest pose, opens again either way, and is cleared', () => {
  const { editor, hand, puppet } = withTool('limits');
  const turn = (...degrees) =>
    hand.drag(degrees.map((d) => [100 + 100 * Math.cos(d * DEGREE), 100 * Math.sin(d * DEGREE)]));
  const limits = () => tipOf(puppet).limits.map((radians) => radians / DEGREE);
  hand.drag([[130, 0]]);
  turn(30, -50);
  expectNear(limits(), [-30, 0]);
  turn(-30, 20);
  turn(0, 70);
  expectNear(limits(), [0, 70]);
  editor.tools.limits.clear();
  expect([tipOf(puppet).limits, editor.tools.limits.chosen.value]).toEqual([undefined, undefined]);
});

test.each(['bend', 'joints', 'moveJoint', 'lengthen', 'thicken', 'role', 'limits'])(
  'the %s tool lets go of a puppet that leaves the stage in mid drag',
  (tool) => {
    const { stage, editor, hand, puppet } = withTool(tool);
    hand.down([190, 0]);
    hand.move([200, 30]);
    puppet.remove();
    expect(editor.marks().focus).toBeUndefined();
    hand.move([210, 50]);
    hand.up([210, 50]);
    expect([stage.puppets, editor.notice.value]).toEqual([[], undefined]);
    stage.undo();
    expect(stage.puppets).toEqual([puppet]);
  },
);
