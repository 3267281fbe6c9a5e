import { expect, test } from 'vitest';
import { talentsOf } from '../../../examples/game/rules/talents.ts';

/** The bones through x, y, x, y, ... of a body that is 100 high. */
const limb = (role, ...xy) =>
  Array.from({ length: xy.length / 2 - 1 }, (_, i) => ({
    role,
    from: { x: xy[2 * i], y: xy[2 * i + 1] },
    to: { x: xy[2 * i + 2], y: xy[2 * i + 3] },
  }));
const of = (...limbs) => talentsOf(limbs.flat(), 100);

test('a body with no limbs has no talent', () => {
  expect(of(limb('body', 0, 0, 0, -60), limb('head', 0, -60, 0, -100))).toEqual({ leg: 0, arm: 0, tail: 0 });
});

test('longer legs and more legs both count, up to three levels', () => {
  const legs = (count, length) => Array.from({ length: count }, (_, i) => limb('leg', 10 * i, -length, 10 * i, 0));
  const levels = [legs(2, 20), legs(2, 40), legs(4, 20), legs(9, 60)].map((each) => of(...each).leg);
  expect(levels).toEqual([1, 2, 3, 3]);
});

test('an arm that points backward is a tail, unless it is one of a pair', () => {
  const [front, back] = [limb('arm', 15, -60, 35, -60, 55, -60), limb('arm', -15, -62, -35, -62, -55, -62)];
  const low = limb('arm', -15, -30, -40, -30, -40, -60);
  expect(of(front, back)).toEqual({ leg: 0, arm: 2, tail: 0 });
  expect(of(front, low)).toEqual({ leg: 0, arm: 1, tail: 2 });
  expect(of(front, back, low)).toEqual({ leg: 0, arm: 2, tail: 2 });
});

test('a new leg is a level more, though it makes the hero taller, and a toe is none', () => {
  const stubs = [limb('leg', 0, -45, -12, -30), limb('leg', 0, -45, 12, -30)];
  expect(of(...stubs).leg).toBe(1);
  expect(of(...stubs, limb('leg', 0, -30, 0, 0)).leg).toBe(2);
  const [left, right] = [limb('leg', -5, -45, -8, -38, -12, -30), limb('leg', 5, -45, 12, -30)];
  expect(of(left, right, limb('leg', -8, -38, -8, -10)).leg).toBe(2);
  expect(of(left, right, limb('leg', -8, -38, -8, -33)).leg).toBe(1);
});
