import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, pick, trees } from '../../support/arbitraries.js';
import { stagedDoodle } from '../../support/doodles.js';
import { errorOf, expectNear, gapBetween, headingsOf, positionOf } from '../../support/measure.js';
import { fork, jointsOf, line, staged } from '../../support/skeletons.js';

const parentsOf = (puppet) => Object.fromEntries(puppet.joints().map(({ name, parent }) => [name, parent]));

describe('insertJoint', () => {
  test('splits a bone where it is seen, and moves no vertex even of a bent puppet', () => {
    check(40, trees('j'), fc.nat(40), fc.nat(40), (joints, a, b) => {
      const { puppet } = staged(joints);
      puppet.bend(pick(joints, a).name, 0.8);
      const { name, parent } = pick(joints.slice(1), b);
      const [from, to, mesh] = [positionOf(puppet, parent), positionOf(puppet, name), puppet.mesh()];
      const inserted = puppet.insertJoint(name, 0.25);
      expect(parentsOf(puppet)).toMatchObject({ [inserted]: parent, [name]: inserted });
      expectNear(
        positionOf(puppet, inserted),
        from.map((value, axis) => 0.75 * value + 0.25 * to[axis]),
      );
      expectNear(puppet.mesh().positions, mesh.positions);
    });
  });

  test('gives the far half its own skin', () => {
    const { puppet } = staged(line('j', 1, 400));
    const rest = puppet.mesh().positions;
    puppet.insertJoint('j1', 0.5);
    puppet.bend('j1', Math.PI / 2);
    const posed = puppet.mesh().positions;
    for (let at = 0; at < rest.length; at += 3) {
      const [x, y] = rest.subarray(at);
      if (Math.abs(x - 200) > 100) expectNear(posed.subarray(at, at + 2), x < 200 ? [x, y] : [200 - y, x - 200]);
    }
  });

  test('finds a name that is free', () => {
    expect(staged(line('joint', 2)).puppet.insertJoint('joint1', 0.5)).toBe('joint3');
  });
});

describe('removeJoint', () => {
  test.each([
    ['leftHand', { leftElbow: 'chest' }],
    ['leftElbow', { leftHand: 'chest' }],
    ['chest', { leftElbow: 'root', rightElbow: 'root' }],
    ['root', { chest: null }],
  ])('%s', (joint, parents) => {
    const { puppet } = staged(fork());
    puppet.removeJoint(joint);
    expect(parentsOf(puppet)).toMatchObject(parents);
    expect(Object.keys(parentsOf(puppet))).toEqual(fork().flatMap(({ name }) => (name === joint ? [] : [name])));
  });

  test('leaves a drawing as it is, down to the last bone', () => {
    const { puppet } = stagedDoodle('quadruped');
    const rest = puppet.mesh().positions;
    for (let i = 0; puppet.joints().length > 2; i++) puppet.removeJoint(pick(puppet.joints(), 5 * i).name);
    expect(gapBetween(puppet.mesh().positions, rest)).toBeLessThan(0.01);
    expect(errorOf(() => puppet.removeJoint(puppet.joints()[1].name)).code).toBe('impossible');
  });

  test('keeps the bends of other bones', () => {
    const { puppet } = staged(line('j', 3));
    puppet.bend('j2', Math.PI / 3);
    puppet.bend('j3', Math.PI / 6);
    puppet.removeJoint('j1');
    expectNear(headingsOf(puppet), [30, 90]);
  });
});

test('when the root in the middle of a body is removed, all the flesh swings with the one bone that is left', () => {
  const { puppet } = staged(jointsOf({ middle: [null, 60, 0], left: ['middle', 0, 0], right: ['middle', 120, 0] }));
  puppet.removeJoint('middle');
  puppet.bend('right', Math.PI / 2);
  expect(Math.max(...puppet.mesh().positions.filter((_, i) => i % 3 === 0))).toBeLessThan(20);
});
