import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLOUDS, CRITTERS, FINISH, groundAt, MUSHROOMS, PUDDLES, STARS } from '../../../examples/game/rules/level.ts';
import { createRace, stepRace, touchesCapsule } from '../../../examples/game/rules/race.ts';

const PLAIN = { leg: 1, arm: 0, tail: 0 };
const RIGHT = { move: 1 };
const JUMP = { holdsJump: true, pressedJump: true };

/** A race that is under way, with a hero that is one upright capsule. */
function racing(talents = PLAIN, place = {}) {
  const race = createRace();
  const { runner } = race;
  race.phase = 'running';
  Object.assign(runner, { y: groundAt(place.x ?? 0) }, place);
  const at = (up) => ({ x: runner.x, y: runner.y - up });
  const hero = {
    talents,
    touches: (...circle) => touchesCapsule({ from: at(22), to: at(102), radius: 22 }, ...circle),
  };
  const heard = [];
  const tick = (wishes = {}) =>
    stepRace(race, { move: 0, holdsJump: false, pressedJump: false, ...wishes }, hero, (what) => heard.push(what));
  /** Returns the highest point on the way. */
  function until(isDone, wishes) {
    let top = runner.y;
    for (let left = 60 * 120; !isDone(); left--) {
      if (left === 0) throw new Error(`Stuck at ${runner.x}`);
      tick(wishes);
      top = Math.min(top, runner.y);
    }
    return top;
  }
  return { race, runner, heard, tick, until };
}

function jumpHeight(talents, wishes) {
  const { runner, tick, until } = racing(talents);
  tick(JUMP);
  return -until(() => runner.grounded, wishes);
}

function timeOf(talents) {
  const { race, until } = racing(talents);
  until(() => race.phase === 'finished', RIGHT);
  return race.seconds;
}

test('the clock waits for the first move, and stops at the finish', () => {
  const { race, heard, tick, until } = racing();
  race.phase = 'ready';
  tick();
  expect([race.seconds, heard]).toEqual([0, []]);
  until(() => race.phase === 'finished', RIGHT);
  const { seconds } = race;
  until(() => race.runner.vx === 0, RIGHT);
  expect([race.seconds, heard[0], heard.at(-1)]).toEqual([seconds, 'start', 'finish']);
  expect(race.runner.x - FINISH).toBeLessThan(100);
});

test('each level of leg is faster, and the best legs take 30 to 45 seconds without a jump', () => {
  const times = [0, 1, 2, 3].map((leg) => timeOf({ ...PLAIN, leg }));

  for (let leg = 1; leg <= 3; leg++) expect(times[leg]).toBeLessThan(times[leg - 1] - 1);
  expect(times[3]).toBeGreaterThan(30);
  expect(times[3]).toBeLessThan(45);
});

test('after any mashing of buttons, anywhere, holding right reaches the finish', () => {
  const level = fc.integer({ min: 0, max: 3 });
  const wishes = fc.record({
    move: fc.integer({ min: -1, max: 1 }),
    holdsJump: fc.boolean(),
    pressedJump: fc.boolean(),
  });
  const talents = fc.record({ leg: level, arm: level, tail: level });
  const property = fc.property(talents, fc.nat(FINISH), fc.array(wishes, { minLength: 20 }), (body, x, mashing) => {
    const { race, runner, tick, until } = racing(body, { x });
    for (const each of mashing)
      for (let i = 0; i < 10; i++) {
        tick(each);
        expect(runner.y).toBeLessThanOrEqual(groundAt(runner.x));
      }
    until(() => race.phase === 'finished', RIGHT);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a held jump is higher than a tap, and only a tail reaches the highest cloud', () => {
  const { from, y } = CLOUDS.at(-1);
  const needed = groundAt(from + 100) - y;
  expect(jumpHeight(PLAIN, {})).toBeLessThan(0.6 * jumpHeight(PLAIN, { holdsJump: true }));
  expect(jumpHeight(PLAIN, { holdsJump: true })).toBeLessThan(needed);
  expect(jumpHeight({ ...PLAIN, tail: 2 }, { holdsJump: true })).toBeGreaterThan(needed);
});

test.each([0, 1, 3])('%i levels of arm give as many flaps in each jump', (arm) => {
  const { runner, heard, tick, until } = racing({ ...PLAIN, arm });
  for (let i = 0; i < 6; i++) tick(JUMP);
  until(() => runner.grounded);
  for (let i = 0; i < 6; i++) tick(JUMP);
  expect(heard.filter((what) => what === 'flap')).toHaveLength(2 * arm);
});

test.each([
  [3, ['jump']],
  [9, []],
])('a press %i ticks after running off a cloud gives %j', (late, expected) => {
  const { runner, heard, tick, until } = racing(PLAIN, { x: CLOUDS[0].to - 10, y: CLOUDS[0].y });
  until(() => !runner.grounded, RIGHT);
  for (let i = 0; i < late; i++) tick(RIGHT);
  tick(JUMP);
  expect(heard.filter((what) => what !== 'star')).toEqual(expected);
});

test('a press just before landing is kept for a jump, and spends no flap', () => {
  const { runner, heard, tick, until } = racing({ ...PLAIN, arm: 2 }, { y: -50, vy: 700, grounded: false });
  tick(JUMP);
  until(() => runner.grounded);
  tick();
  expect(heard).toEqual(['land', 'jump']);
});

test('a star counts once, and a puddle is slow', () => {
  const speedAfter = (x) => {
    const { race, runner, tick } = racing(PLAIN, { x });
    for (let i = 0; i < 30; i++) tick(RIGHT);
    return { speed: runner.vx, stars: race.taken.size };
  };
  const plain = speedAfter(0).speed;
  expect(speedAfter(PUDDLES[0].from).speed).toBeLessThan(plain / 2);
  const { heard, tick, runner } = racing(PLAIN, { x: STARS[0].x });
  for (let i = 0; i < 5; i++) tick();
  expect(heard).toEqual(['star']);
  expect(runner.boost).toBeGreaterThan(0);
});

test('a prickle throws the runner back once, and a jelly throws it up', () => {
  const [prickle, jelly] = CRITTERS;
  const walk = racing(PLAIN, { x: prickle.x - 300 });
  walk.until(() => walk.heard.includes('hit'), RIGHT);
  expect(walk.runner.vx).toBeLessThan(0);
  walk.until(() => walk.runner.x > prickle.x + 200, RIGHT);
  expect(walk.heard.filter((what) => what === 'hit')).toHaveLength(1);

  const fall = racing(PLAIN, { x: jelly.x, y: -150, grounded: false });
  fall.until(() => fall.heard.includes('bounce'));
  expect(fall.until(() => fall.runner.vy > 0)).toBeLessThan(-230);
});

test.each([0, 3])('with %i levels of leg, running over the first mushroom lands on the clouds', (leg) => {
  const { runner, heard, until } = racing({ ...PLAIN, leg }, { x: MUSHROOMS[0].x - 600 });
  until(() => heard.includes('bounce') && runner.grounded, RIGHT);
  expect(runner.y).toBe(CLOUDS[0].y);
});

test.each([0, 1, 2, 3])('with %i levels of leg, one well-timed jump crosses the pond on its jellies', (leg) => {
  const { from, to } = PUDDLES.at(-1);
  const staysDry = (takeOff) => {
    const { runner, heard, tick, until } = racing({ ...PLAIN, leg }, { x: from - 700 });
    until(() => runner.x > takeOff, RIGHT);
    tick({ ...RIGHT, ...JUMP });
    until(() => runner.grounded, { ...RIGHT, holdsJump: true });
    return runner.x > to && heard.filter((what) => what === 'bounce').length === 3;
  };
  const takeOffs = Array.from({ length: 15 }, (_, i) => from - 20 * i);
  expect(takeOffs.filter(staysDry).length).toBeGreaterThanOrEqual(3);
});
