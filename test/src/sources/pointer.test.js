import { expect, test } from 'vitest';
import { doodles } from '../../../assets/doodles.ts';
import { createPointerSource } from '../../../src/sources/pointer.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { clockwise, rotate } from '../../../systems/kinematics/quaternion.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { add, lerp, subtract } from '../../../systems/kinematics/vector.ts';
import { limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { expectNear, gapBetween, largestStep, positionsOf } from '../../support/measure.js';

function pointing(name) {
  const { stage, puppet } = stagedDoodle(name);
  const bones = bonesOf(puppet.model.skeleton);
  const source = createPointerSource(bones);
  puppet.perform(source, { mapping: source.mapping, travel: true });
  const run = (seconds, fps = 60) =>
    range(Math.round(fps * seconds)).map(() => {
      source.step(1 / fps);
      stage.advance(1 / fps);
      return positionsOf(puppet);
    });
  return { puppet, bones, source, run, rest: positionsOf(puppet) };
}

/** Takes the left hand, and drags it up about its shoulder. */
function raiseHand({ puppet, source, rest }) {
  const [{ path }] = limbsWithRole(puppet, 'arm');
  const [shoulder, hand] = [rest[path[0]], rest[path.at(-1)]];
  const goal = add(shoulder, rotate(clockwise(0.9), subtract(lerp(shoulder, hand, 0.9), shoulder)));
  expect(source.grab(path.at(-1), hand)).toBe(path[0]);
  source.drag(goal);
  return { path, goal };
}

test.each([60, 10])('a dragged hand reaches the pointer at %s frames a second, and nothing else moves', (fps) => {
  const scene = pointing('biped');
  const { path, goal } = raiseHand(scene);
  const pose = scene.run(1, fps).at(-1);
  const others = (positions) => positions.filter((_, joint) => !path.includes(joint, 1));
  expectNear(pose[path.at(-1)], goal, 1);
  expectNear(others(pose), others(scene.rest));
});

test('a released hand swings back past its rest, and settles', () => {
  const scene = pointing('biped');
  const hand = raiseHand(scene).path.at(-1);
  scene.run(0.5);
  scene.source.release();
  expect(scene.source.settled).toBe(false);
  const poses = scene.run(2);
  expect(Math.max(...poses.map((pose) => pose[hand][1]))).toBeGreaterThan(scene.rest[hand][1] + 5);
  expect(scene.source.settled).toBe(true);
  expectNear(poses.at(-1), scene.rest);
});

test('the body is carried, and goes home', () => {
  const { source, run, rest } = pointing('biped');
  expect(source.grab(0, rest[0])).toBe(-1);
  run(0.1);
  source.drag(add(rest[0], [150, -80, 0]));
  expectNear(
    run(2).at(-1),
    rest.map((point) => add(point, [150, -80, 0])),
    1,
  );
  source.release();
  expectNear(run(2).at(-1), rest);
});

test.each(Object.keys(doodles))('taking hold of any bone of the %s moves nothing, and dragging it moves it', (name) => {
  const { bones, source, run, rest } = pointing(name);
  for (const [bone, { parent, position }] of [...bones.entries()].slice(1)) {
    source.grab(bone, position);
    expectNear(run(0.2).at(-1), rest, 0.5);
    const [x, y] = subtract(position, rest[parent]);
    source.drag(add(position, [-y, x, 0]));
    expect(gapBetween(run(0.3).at(-1)[bone], position)).toBeGreaterThan(Math.hypot(x, y) / 10);
    source.release();
    run(1.2);
  }
});

test('a limb that is caught while it swings back does not jump', () => {
  const scene = pointing('biped');
  const hand = raiseHand(scene).path.at(-1);
  scene.run(0.5);
  scene.source.release();
  const [caught] = scene.run(1 / 60);
  scene.source.grab(hand, scene.rest[hand]);
  scene.source.drag(caught[hand]);
  expect(largestStep([caught, ...scene.run(0.3)])).toBeLessThan(10);
});
