import { expect, test } from 'vitest';
import { watched } from './watched.js';

async function playing(body, options) {
  const scene = await watched(options);
  const actor = scene.camera.enter(body);
  scene.pass(1.5);
  return { ...scene, actor, person: scene.people.present[0] };
}
const spreadOf = (values) => Math.max(...values) - Math.min(...values);
/** The right hand, so many metres to the right of its shoulder and below it. */
const rightHandAt = (x, y) => (side) => (side > 0 ? [x, y] : [-0.08, 0.5]);

test.each([
  ['an adult', {}, true],
  ['an adult with no mirror', {}, false],
  ['a child', { height: 1.05 }, true],
  ['someone seated close by', { seated: true, distance: 0.9 }, true],
  ["someone at the picture's edge", { at: 0.86 }, true],
])('%s reaches each corner with a bent arm, and with the hand in the picture', async (_, body, mirror) => {
  const { actor, person, pass } = await playing(body, { settings: { mirror } });
  expect(person.hand).toBeUndefined();
  const furthest = Math.min(0.35, ((0.98 - actor.across) * 640) / actor.perMetre - 0.17);
  const corners = [
    [-0.25, -0.27],
    [furthest, -0.27],
    [furthest, 0.19],
    [-0.25, 0.19],
  ].map(([x, y]) => {
    actor.move(rightHandAt(x, y));
    pass(1.2);
    return [person.hand.x, person.hand.y].map((share) => Math.round(share * 20) / 20);
  });
  expect(corners.join(' ')).toBe('0,0 1,0 1,1 0,1');
});

test.each([30, 8])('at %i pictures a second a held hand is steady, and a moved one is followed', async (fps) => {
  const { actor, person, pass, secondsUntil } = await playing({}, { fps, noise: 2 });
  actor.pointAt(0.3, 0.4, 'left');
  pass(1.5);
  const held = pass(5, () => ({ ...person.hand }));
  // Unfiltered, this jitter spans a twelfth of the screen.
  expect(spreadOf(held.map(({ x }) => x))).toBeLessThan(0.035);
  expect(held.at(-1)).toEqual({ x: expect.closeTo(0.3, 1), y: expect.closeTo(0.4, 1) });
  expect([person.waves, person.energy < 0.1]).toEqual([false, true]);
  actor.pointAt(0.8, 0.4, 'left');
  expect(secondsUntil(() => person.hand.x > 0.75)).toBeLessThan(0.45);
});

test('the first hand keeps the cursor until it is put down, and the cursor goes before it is the other one', async () => {
  const { actor, person, pass } = await playing();
  const [left, right] = [
    [-0.3, -0.2],
    [0.3, 0],
  ];
  const where = () => (person.hand ? Math.round(person.hand.x) : 'none');
  actor.move(rightHandAt(...right));
  pass(1);
  actor.move((side) => (side > 0 ? right : left));
  expect([...new Set(pass(2, where))]).toEqual([1]);
  actor.move((side) => (side > 0 ? [0.3, 0.42] : left));
  expect([...new Set(pass(2, where))]).toEqual([1, 'none', 0]);
});

test('one missed picture keeps the cursor, and a tracker that hangs loses it', async () => {
  const { actor, person, pass, camera } = await playing({ oneArm: true }, { fps: 10 });
  actor.pointAt(0.5, 0.5);
  pass(1);
  actor.hidden = true;
  expect(pass(0.1, () => person.hand)).not.toContain(undefined);
  actor.hidden = false;
  expect(pass(1, () => person.hand)).not.toContain(undefined);
  camera.fps = 0;
  pass(1.4);
  expect(person.hand).toBeUndefined();
});

test.each([
  [30, {}],
  [8, { seated: true, oneArm: true }],
])('at %i pictures a second, a wave is a wave and a dance has energy', async (fps, body) => {
  const { actor, person, pass, secondsUntil } = await playing(body, { fps, noise: 2 });
  actor.wave();
  expect(secondsUntil(() => person.waves)).toBeLessThan(1.5);
  expect(pass(2, () => person.waves)).not.toContain(false);
  actor.dance();
  pass(2);
  expect(person.energy).toBeGreaterThan(0.7);
  actor.rest();
  pass(2);
  expect([person.waves, person.energy < 0.1]).toEqual([false, true]);
});
