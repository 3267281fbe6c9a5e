import { expect, test } from 'vitest';
import { starterMotion } from '../../../src/motion/index.ts';
import { doodleModel, stagedDoodle } from '../../support/doodles.js';

const places = (puppet) => puppet.joints().map(({ position }) => position);
const moved = (points, dx, dy) =>
  points.map(([x, y, z]) => [x + dx, y + dy, z].map((value) => expect.closeTo(value, 2)));

test('a displaced puppet moves as before, elsewhere, through edits and undo', () => {
  const [{ stage, puppet }, plain] = [stagedDoodle('biped'), stagedDoodle('biped')];
  const both = (work) => [{ stage, puppet }, plain].forEach(work);
  both((one) => one.puppet.play(starterMotion('walk', one.puppet)));
  const { model } = puppet;
  puppet.displace(5, 5);
  puppet.displace(300, -40);
  expect(puppet.model).toBe(model);
  const arm = puppet.joints().findLast(({ name }) => name.startsWith('arm')).name;
  for (const step of [() => {}, (one) => one.puppet.bend(arm, 0.5), (one) => one.stage.undo()]) {
    both(step);
    both((one) => one.stage.advance(0.3));
    expect(places(puppet)).toEqual(moved(places(plain.puppet), 300, -40));
  }
  expect(() => puppet.displace(0, Number.NaN)).toThrow('y must be a finite number');
});

test('a new puppet inherits no displacement from one that has gone', () => {
  const { stage, puppet } = stagedDoodle('snake');
  const rest = places(puppet);
  puppet.displace(100, 100);
  puppet.remove();
  const next = stage.add(doodleModel('snake'));
  stage.advance(1 / 60);
  expect(places(next)).toEqual(moved(rest, 0, 0));
});
