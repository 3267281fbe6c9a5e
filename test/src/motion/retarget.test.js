import { describe, expect, it } from 'vitest';
import { clipFromPositions } from '../../../src/motion/clip-from-positions.ts';
import { findContacts, groundVelocity } from '../../../src/motion/contacts/find-contacts.ts';
import { retarget } from '../../../src/motion/index.ts';
import { onSpots } from '../../../src/motion/kit/ground.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { add, cross, distance, lerp, normalize, scale, subtract } from '../../../systems/kinematics/vector.ts';
import { doodleModel } from '../../support/doodles.js';
import { LEG, personAt, standing } from '../../support/person.js';
import { clipOf, line, swing, turned } from '../../support/skeletons.js';
import { changeOf, missOf, pathOf, placeOf, slideOf, stretched } from './spacetime/probe.js';

const STRIDE = 80;
const STANCE = 0.6;
const rest = personAt(standing);

/** A stride a second, on feet that stand exactly still. The knees are worked out from the hips and the ankles. */
function stepping(seconds) {
  const places = new Map(rest.map(({ name, position }) => [name, add(position, [0, 8, -STRIDE * seconds])]));
  for (const [side, phase] of [
    ['left', 0],
    ['right', 0.5],
  ]) {
    const [hip, round] = [places.get(`${side}Hip`), Math.floor(seconds + phase)];
    const swung = Math.max(0, (seconds + phase - round - STANCE) / (1 - STANCE));
    const along = round - phase + STANCE / 2 + (1 - Math.cos(Math.PI * swung)) / 2;
    const ankle = [hip[0], -15 * Math.sin(Math.PI * swung), -STRIDE * along];
    const out = Math.sqrt((LEG / 2) ** 2 - (distance(hip, ankle) / 2) ** 2);
    const knee = add(lerp(hip, ankle, 0.5), scale(normalize(cross(subtract(ankle, hip), [1, 0, 0])), out));
    places
      .set(`${side}Knee`, knee)
      .set(`${side}Ankle`, ankle)
      .set(`${side}Toe`, add(ankle, [0, 4, -14]));
  }
  return [...places.values()];
}

const walker = clipFromPositions({ fps: 30, joints: rest, frames: range(121).map((frame) => stepping(frame / 30)) });
const ankles = ['leftAnkle', 'rightAnkle'];
const shortShins = stretched(walker.skeleton, (name) => (ankles.includes(name) ? 0.5 : 1));
const child = stretched(walker.skeleton, () => 0.7);
const travelOf = (clip) => distance(placeOf(clip, 'hips', 4), placeOf(clip, 'hips', 0));

describe('retarget', () => {
  it('changes nothing on the same body', () => {
    const { clip, misses } = retarget(walker, walker);
    expect(misses).toEqual([]);
    for (const name of ['leftToe', 'head']) expect(changeOf(walker, clip, name)).toBeLessThan(0.01);
  });

  it('scales travel and height about the floor', () => {
    const { clip } = retarget(walker, child);
    expect(clip.skeleton).toBe(child);
    expect(travelOf(clip)).toBeCloseTo(0.7 * 4 * STRIDE, 0);
    expect(placeOf(clip, 'hips', 2)[1]).toBeCloseTo(4 - 0.7 * (LEG - 4), 1);
  });

  it.each([
    ['short shins', shortShins],
    ['one long leg', stretched(walker.skeleton, (name) => (/left(Knee|Ankle)/.test(name) ? 1.25 : 1))],
  ])('keeps feet still and on the floor with %s', (_, skeleton) => {
    const [{ clip, misses }, carried] = [1, 0].map((strength) => retarget(walker, skeleton, { strength }));
    expect(misses).toEqual([]);
    expect(slideOf(clip, walker)).toBeLessThan(slideOf(carried.clip, walker) / 5);
    for (const seconds of [1.1, 1.3, 2.5]) expect(placeOf(clip, 'leftToe', seconds)[1]).toBeCloseTo(4, 0);
    for (const seconds of [1.6, 1.8, 3]) expect(placeOf(clip, 'rightToe', seconds)[1]).toBeCloseTo(4, 0);
  });

  it("leads a smaller body's hand to the source's objects, on feet that hold", () => {
    const reach = [
      { joint: 'leftHand', from: 1 },
      { joint: 'rightHand', from: 3, to: 3.1 },
    ];
    const { clip, misses } = retarget(walker, child, { reach });
    expect(misses).toEqual([]);
    for (const [joint, from] of [
      ['leftHand', 1],
      ['rightHand', 3],
      ['rightHand', 3.1],
    ])
      expect(missOf(clip, { joint, from, position: placeOf(walker, joint, from) })).toBeLessThan(0.2);
    expect(slideOf(clip, walker)).toBeLessThan(slideOf(walker, walker) + 1);
  });

  it('reports an object that is too high, and stays on the ground', () => {
    const { clip, misses } = retarget(walker, child, { reach: [{ joint: 'head', from: 1.3 }] });
    expect(misses).toEqual([{ reach: 0, joint: 'head', time: 1.3, distance: expect.any(Number) }]);
    expect(misses[0].distance).toBeGreaterThan(30);
    expect(placeOf(clip, 'leftToe', 1.3)[1]).toBeCloseTo(4, 0);
  });

  it('keeps a cycle closed, with the step across its seam', () => {
    const { clip, misses } = retarget({ ...walker, cyclic: true }, shortShins);
    expect([clip.cyclic, misses]).toEqual([true, []]);
    const about = (seconds) => subtract(placeOf(clip, 'rightToe', seconds), placeOf(clip, 'hips', seconds));
    expect(distance(about(0), about(4))).toBeLessThan(0.01);
    expect(missOf(clip, { joint: 'rightToe', from: 3.6, to: 4, position: placeOf(clip, 'rightToe', 4) })).toBeLessThan(
      0.2,
    );
  });

  it.each(['biped', 'quadruped'])('plants every foot of a flat %s doodle', (name) => {
    const model = doodleModel(name);
    const [{ clip }, { clip: carried }] = [1, 0].map((strength) => retarget(walker, model, { strength }));
    const contacts = findContacts(clip);
    const belt = groundVelocity(carried);
    const overGround = (each) => onSpots(each, (spot, frame) => ({ ...spot, x: spot.x - (belt[0] * frame) / 30 }));
    const feet = new Set(contacts.map(({ joint }) => joint));
    expect(feet.size).toBe(name === 'biped' ? 2 : 4);
    for (const foot of feet) {
      const own = contacts.filter(({ joint }) => joint === foot);
      expect(slideOf(overGround(clip), clip, own)).toBeLessThan(slideOf(overGround(carried), clip, own) / 2);
      expect(Math.max(...pathOf(clip, foot).map(([, , z]) => Math.abs(z)))).toBeLessThan(1e-3);
    }
  });

  it('carries a body with no feet, and a single frame', () => {
    const [short, long] = [line('a', 2), line('a', 2, 240)];
    const still = clipOf(long, 0, () => turned(long, {}));
    const { clip } = retarget(swing(short, { a1: -90 }), still);
    expect(distance(subtract(placeOf(clip, 'a2', 1), placeOf(clip, 'a0', 1)), [0, -240, 0])).toBeLessThan(0.1);
    const one = retarget(still, swing(short, {})).clip;
    expect(distance(placeOf(one, 'a2', 0), placeOf(one, 'a0', 0))).toBeCloseTo(120);
  });

  it.each([
    [null, {}, /skeleton must be a skeleton/],
    [[{ name: 'a' }, { name: 'b' }], {}, /skeleton must be a skeleton/],
    [child, { reach: [{ joint: 'paw', from: 0 }] }, /options.reach\[0\].joint names no joint/],
    [child, { reach: 'leftHand' }, /options.reach must be an array/],
    [child, { feet: ['paw'] }, /options.feet\[0\]/],
  ])('refuses bad input %#', (body, options, message) => {
    expect(() => retarget(walker, body, options)).toThrow(message);
  });
});
