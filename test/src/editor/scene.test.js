import { describe, expect, test } from 'vitest';
import { cornersOf } from '../../../src/editor/scene/camera-frame.ts';
import { lineOf } from '../../../src/editor/scene/path-points.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { doodleModel } from '../../support/doodles.js';
import { drivenEditor } from '../../support/editor.js';

const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));
const arc = (radians, [x, y] = [2000, 0]) =>
  range(61).map((i) => [x + 200 * Math.sin((radians * i) / 60), y - 200 * Math.cos((radians * i) / 60)]);

function withTool(name, part) {
  const driven = drivenEditor();
  const puppet = driven.stage.add(doodleModel('biped'));
  driven.editor.setTool(name);
  if (part) driven.editor.tools.scene.part.value = part;
  return { ...driven, puppet };
}

describe('the Path tool', () => {
  test('makes a few points of a stroke, and closes a loop', () => {
    const { puppet, hand, stage } = withTool('path');
    hand.drag(arc(Math.PI));
    const { path } = puppet.tracks[0];
    expect([path.closed, path.points.length < 8]).toEqual([false, true]);
    for (const [x, y] of lineOf(path)) expect(Math.abs(Math.hypot(x - 2000, y) - 200)).toBeLessThan(8);
    hand.drag(arc(2 * Math.PI, [3000, 0]));
    expect(puppet.tracks.map(({ path, loop }) => [path.closed, loop])).toEqual([[true, true]]);
    stage.undo();
    expect(puppet.tracks[0].path).toEqual(path);
  });

  test('moves, adds and removes a point, each as one step that Escape rolls back', () => {
    const { puppet, hand, editor } = withTool('path');
    const points = () => puppet.tracks[0].path.points.flat();
    hand.drag([
      [2000, 0],
      [2400, 0],
    ]);
    hand.drag([
      [2403, 0],
      [2450, 0],
      [2503, 0],
    ]);
    hand.drag([
      [2200, 0],
      [2200, -50],
      [2200, -90],
    ]);
    expect(points()).toEqual(near([2000, 0, 2200, -90, 2500, 0]));
    hand.down([2000, 0]);
    hand.move([1900, 0]);
    editor.escape();
    expect(points()[0]).toBeCloseTo(2000);
    for (const _ of [1, 2]) hand.drag([[2200, -90]]);
    expect(points()).toEqual(near([2000, 0, 2500, 0]));
    editor.removeSelected();
    for (const _ of [1, 2, 3]) editor.undo();
    expect(points()).toEqual(near([2000, 0, 2400, 0]));
  });

  test('a path that starts near the end of the last goes on from it', () => {
    const { puppet, hand } = withTool('path');
    hand.drag([
      [2000, 0],
      [2400, 0],
    ]);
    hand.drag([
      [2430, 0],
      [2430, 200],
    ]);
    expect(puppet.tracks.flatMap(({ start, seconds }) => [start, seconds])).toEqual(near([0, 2, 2, 1]));
  });

  test("draws and retimes the camera's", () => {
    const { stage, hand, editor } = withTool('path');
    const { follower } = editor.tools.path;
    follower.isCamera.value = true;
    hand.drag([
      [0, 0],
      [400, 0],
    ]);
    follower.setSeconds(4);
    stage.seek(1);
    expect(stage.scene.camera.frame().centre).toEqual(near([100, 0]));
  });
});

describe('the Scene tool', () => {
  test('only moves a still camera while the stage plays, and sets keys while it is paused', () => {
    const { stage, hand, editor } = withTool('scene', 'camera');
    const { camera, curve } = stage.scene;
    editor.tools.scene.camera.add();
    const {
      centre: [x, y],
      width,
    } = camera.frame();
    hand.wait(0.5);
    hand.drag([
      [x, y],
      [x + 50, y],
    ]);
    expect(curve('camera.position').keys.map(({ time, value }) => [time, ...value])).toEqual([near([0, x + 50, y])]);

    editor.playing.value = false;
    stage.seek(2);
    const [corner] = cornersOf(camera.frame());
    hand.drag([corner, [(corner[0] + x + 50) / 2, (corner[1] + y) / 2]]);
    expect(camera.frame().width).toBeCloseTo(width / 2);
    stage.seek(0);
    expect(camera.frame().width).toBeCloseTo(width);
    editor.undo();
    expect(curve('camera.zoom').keys).toHaveLength(1);
  });

  test('seen through the camera, the picture goes with the pointer', () => {
    const { stage, hand, editor } = withTool('scene', 'camera');
    const part = editor.tools.scene.camera;
    part.add();
    part.wantsThrough.value = true;
    const [{ centre, width }, { left, right }] = [stage.scene.camera.frame(), part.screen()];
    hand.drag([left, right].map((x) => editor.viewport.toStage([x, 300])));
    expect(stage.scene.camera.frame().centre).toEqual(near([centre[0] - width, centre[1]]));
  });

  test('drags the sun to the right, and a lamp to the pointer', () => {
    const { stage, hand, editor } = withTool('scene', 'light');
    hand.drag([[5000, 360]]);
    const [x, y, z] = stage.scene.light().position;
    expect([x / Math.hypot(x, z), y, Math.sign(z)]).toEqual(near([0.97, 0, -1]));
    editor.tools.scene.light.setLamp(true);
    hand.drag([
      [0, 0],
      [30, 40],
    ]);
    expect(stage.scene.light()).toMatchObject({ lamp: true, position: [30, 40, -220] });
  });

  test('draws one still prop of strokes that touch, and the pencil starts a creature in front of it', () => {
    const { stage, hand, editor } = withTool('scene', 'props');
    hand.drag(arc(2 * Math.PI));
    hand.drag([
      [2000, 200],
      [2000, 300],
      [2000, 400],
    ]);
    editor.setTool('draw');
    hand.drag(arc(2 * Math.PI, [2050, 0]));
    const [, prop, creature] = stage.puppets;
    expect([prop.model.prop, prop.tracks.length, creature.tracks.length]).toEqual(['behind', 0, 1]);
    expect(prop.model.parts.flatMap(({ paint }) => paint.ink)).toHaveLength(2);
  });
});

describe('by the arrow keys', () => {
  test('a path is started at the creature, lengthened, and bent at its middle point', () => {
    const { puppet, editor } = withTool('path');
    const { startStraight, onArrow } = editor.tools.path;
    const [x, y] = puppet.joints()[0].position;
    editor.viewport.zoomBy(2);
    startStraight();
    onArrow([8, 0], true);
    onArrow([-8, 0], true);
    onArrow([0, -8], false);
    expect(puppet.tracks[0].path.points.flat()).toEqual(near([x, y, x + 80, y - 4, x + 160, y]));
  });

  test('the frame, a lamp and the ground move by pixels of the screen', () => {
    const { stage, editor } = withTool('scene');
    const [{ camera, light, backdrop }, { scene }] = [editor.tools.scene, stage];
    camera.add();
    light.setLamp(true);
    backdrop.toggleGround();
    const levels = () => [scene.camera.frame().centre[1], scene.light().position[1], scene.ground.y];
    const before = levels();
    for (const nudge of [camera.nudge, light.nudge, backdrop.nudgeGround]) nudge([0, 8], false);
    expect(levels()).toEqual(near(before.map((level) => level + 8 / editor.viewport.zoom.value)));
  });
});
