import { describe, expect, test } from 'vitest';
import { watched } from './watched.js';

const RED = [0.8, 0.2, 0.2];
const distinct = (values) => [...new Set(values)];
const neckOf = ({ source }) => source.latest()?.positions[1][0] / 640;

describe.each([30, 6])('at %i pictures a second', (fps) => {
  test.each([
    ['an adult', {}],
    ['a child', { height: 1.05 }],
    ['someone seated close by', { seated: true, distance: 1 }],
    ['someone with one arm', { oneArm: true }],
  ])('%s is present within a second, and gone soon after leaving', async (_, body) => {
    const { people, camera, secondsUntil } = await watched({ fps });
    const actor = camera.enter(body);
    expect(secondsUntil(() => people.present.length === 1)).toBeLessThan(1);
    const [{ source }] = people.present;
    expect(source.latest().positions).toHaveLength(source.joints.length);
    actor.leave();
    expect(secondsUntil(() => people.present.length === 0)).toBeLessThan(2.5);
    expect(source.latest()).toBeNull();
  });

  test('someone who walks in is present within a second of stopping, even if they dance and sway', async () => {
    const { people, camera, secondsUntil } = await watched({ fps });
    const actor = camera.enter({ from: -0.1, at: 0.5 }).dance();
    secondsUntil(() => actor.across === 0.5);
    actor.walkTo(0.3, 0.8);
    expect(secondsUntil(() => people.present.length === 1)).toBeLessThan(1);
  });

  test.each([
    ['an adult', 1.7, 1.5],
    ['a child', 1.1, 2],
  ])('%s joins on the left, and the first keeps their place and their frames', async (_, height, seconds) => {
    const { people, camera, pass, secondsUntil } = await watched({ fps });
    camera.enter({ at: 0.7 });
    pass(2);
    const [first] = people.present;
    camera.enter({ at: 0.3, height, colour: RED });
    expect(secondsUntil(() => people.present.length === 2)).toBeLessThan(seconds);
    expect(people.present[0]).toBe(first);
    expect(people.present.map(neckOf)).toEqual([expect.closeTo(0.7, 1), expect.closeTo(0.3, 1)]);
  });

  test('two friends come together, change places, and one stays on', async () => {
    const { people, camera, pass, secondsUntil } = await watched({ fps });
    const [one, other] = [camera.enter({ at: 0.25 }), camera.enter({ at: 0.75, colour: RED })];
    expect(secondsUntil(() => people.present.length === 2)).toBeLessThan(1);
    const [left, right] = people.present.toSorted((a, b) => a.across - b.across);
    one.walkTo(0.75, 0.7);
    other.walkTo(0.25, 0.7);
    expect(distinct(pass(4))).toEqual([2]);
    expect([left.across, right.across]).toEqual([expect.closeTo(0.75, 1), expect.closeTo(0.25, 1)]);
    one.leave();
    pass(6);
    expect(people.present).toHaveLength(1);
    expect(people.present[0]).toBe(right);
    expect(neckOf(right)).toBeCloseTo(0.25, 1);
  });

  test.each([
    [2.5, 1.3],
    [4, 1.3],
    [3, 0.5],
  ])('someone who passes at %f m and %f m/s is never present, and steals nothing', async (distance, speed) => {
    const { people, camera, pass } = await watched({ fps });
    const passBy = () => camera.enter({ at: -0.1, distance, colour: RED }).walkTo(1.1, speed);
    passBy();
    expect(distinct(pass(10))).toEqual([0]);
    camera.enter({ distance: 2 });
    pass(2);
    const [player] = people.present;
    passBy();
    const seen = pass(10, () => people.present.length === 1 && Math.abs(neckOf(player) - 0.5) < 0.05);
    expect(distinct(seen)).toEqual([true]);
  });

  test.each([
    ['a passer-by', (camera) => camera.enter({ at: -0.1, distance: 3.5, colour: RED }).walkTo(1.1)],
    ['the visitor before', (camera) => camera.enter({ distance: 2, colour: RED })],
  ])('someone who steps in just after %s has gone is present within two seconds', async (_, before) => {
    const { people, camera, pass, secondsUntil } = await watched({ fps });
    const other = before(camera);
    pass(3);
    other.walkTo(1.1);
    secondsUntil(() => other.gone);
    camera.enter({ at: 0.4, distance: 2, height: 1.4 });
    expect(secondsUntil(() => people.present.some((person) => Math.abs(neckOf(person) - 0.4) < 0.05))).toBeLessThan(2);
  });

  test('a brief loss keeps the same person, who has no frame meanwhile', async () => {
    const { people, camera, pass } = await watched({ fps });
    const actor = camera.enter();
    pass(2);
    const [person] = people.present;
    actor.hidden = true;
    expect(distinct(pass(1.5))).toEqual([1]);
    expect(person.source.latest()).toBeNull();
    actor.hidden = false;
    expect(distinct(pass(3, () => people.present.length === 1 && people.present[0] === person))).toEqual([true]);
    expect(neckOf(person)).toBeCloseTo(0.5, 1);
  });

  test('a figure that flickers in an empty room is nobody', async () => {
    const { camera, pass } = await watched({ fps });
    const coat = camera.enter();
    const counts = Array.from({ length: 40 }, (_, turn) => {
      coat.hidden = turn % 2 === 1;
      return pass(2 / fps);
    });
    expect(distinct(counts.flat())).toEqual([0]);
  });
});

test.each([
  ['across the hall', { distance: 9 }],
  ['with their back to the screen', { backTurned: true }],
])('someone who stands %s is not present', async (_, body) => {
  const { camera, pass } = await watched();
  camera.enter(body);
  expect(distinct(pass(10))).toEqual([0]);
});

test.each([true, false])('people outside the zone neither count nor hold the tracker (mirror: %s)', async (mirror) => {
  // As the camera sees it, so on the screen from 0.5 to 0.9.
  const zone = { left: 0.1, top: 0, right: 0.5, bottom: 1 };
  const { people, camera, pass, secondsUntil, change } = await watched({ settings: { zone, mirror } });
  for (const at of [0.1, 0.25, 0.46, 0.94]) camera.enter({ at, distance: 2, colour: RED });
  expect(distinct(pass(3))).toEqual([0]);
  camera.enter({ at: 0.8, height: 1.1 });
  expect(secondsUntil(() => people.present.length === 1)).toBeLessThan(1);
  expect(distinct(pass(3))).toEqual([1]);
  expect(people.present[0].across).toBeCloseTo(0.75, 1);
  change({ zone: { ...zone, left: 0.35 } });
  expect(pass(3).at(-1)).toBe(0);
});

test("a zone of the floor leaves out those behind it, and a player may sway over a zone's side", async () => {
  const { people, camera, pass } = await watched({
    settings: { zone: { left: 0.3, top: 0.85, right: 0.7, bottom: 1 } },
  });
  camera.enter({ at: 0.65, distance: 5, colour: RED });
  expect(distinct(pass(3))).toEqual([0]);
  const player = camera.enter({ at: 0.32 });
  pass(2);
  player.walkTo(0.27, 0.3);
  expect(distinct(pass(4, () => people.present.length === 1 && neckOf(people.present[0]) < 0.35))).toEqual([true]);
});

test('steps of seconds see people come and go', async () => {
  const { people, camera } = await watched();
  const counts = () =>
    [1, 2, 3, 4].map(() => {
      camera.step(3);
      people.step(3);
      return people.present.length;
    });
  const actor = camera.enter();
  expect(counts().at(-1)).toBe(1);
  actor.leave();
  expect(counts()).toEqual([0, 0, 0, 0]);
});
