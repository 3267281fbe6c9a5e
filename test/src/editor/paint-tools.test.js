import { expect, test } from 'vitest';
import { drivenEditor } from '../../support/editor.js';
import { paintOf, path, slab } from '../../support/paint.js';

function withTool(tool) {
  const driven = drivenEditor();
  const puppet = driven.stage.add(slab());
  driven.editor.setTool(tool);
  return { ...driven, puppet };
}

test.each(['fill', 'ink', 'eraser', 'eyes'])('%s shows at once, is one step, and Escape takes it back', (tool) => {
  const { editor, hand, puppet } = withTool(tool);
  const before = puppet.model;
  const begin = () => {
    hand.down([0, 52]);
    for (const x of [20, 40, 60]) {
      hand.move([x, 52]);
      hand.wait(1 / 60);
    }
    expect(puppet.model).not.toBe(before);
  };
  begin();
  editor.escape();
  hand.wait(0.1);
  expect(puppet.model).toBe(before);
  begin();
  hand.up([60, 52]);
  editor.undo();
  expect(puppet.model).toBe(before);
});

test.each(['fill', 'ink', 'eraser', 'eyes'])('%s says so if it misses, and outlives its puppet', (tool) => {
  const { editor, stage, hand, puppet } = withTool(tool);
  hand.drag(path(0, 300, 50, 300));
  expect(editor.notice.value.kind).toBe('hint');
  hand.down([0, 52]);
  puppet.remove();
  hand.move([40, 52]);
  hand.wait(0.1);
  editor.marks();
  hand.up([60, 52]);
  expect(stage.puppets).toEqual([]);
});

test('a limb that moves under a resting brush draws one line on itself', () => {
  const { hand, puppet } = withTool('ink');
  const limbs = puppet.joints().filter(({ parent }, _, [root]) => parent === root.name);
  hand.down([150, 0]);
  hand.wait(0.2, () => {
    for (const { name } of limbs) puppet.bend(name, 0.015);
  });
  hand.up([150, 0]);
  const [, line, ...others] = paintOf(puppet).ink;
  expect(others).toEqual([]);
  expect(line.points.at(-1)[1]).toBeLessThan(-10);
});

test('in a tilted view an eye lands on the skin that is seen, and a drag sizes it', () => {
  const { editor, hand, puppet } = withTool('eyes');
  const { positions } = puppet.model.parts[0];
  const thickest = positions.findIndex((z, i) => i % 3 === 2 && z < -50);
  const [x, y, z] = positions.subarray(thickest - 2, thickest + 1);
  const [pivot] = puppet.joints()[0].position;
  editor.viewport.tilt.value = 0.4;
  const seen = pivot + (x - pivot) * Math.cos(0.4) + z * Math.sin(0.4);
  hand.drag(path(seen, y, seen + 10, y, seen + 25, y));
  expect(paintOf(puppet).eyes).toMatchObject([
    { centre: [expect.closeTo(x, 2), expect.closeTo(y, 2)], radius: expect.closeTo(25, 2) },
  ]);
});
