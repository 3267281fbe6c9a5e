import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routeArrows } from '../../../../src/editor/controller/arrows.ts';
import { layOut } from '../../../../src/editor/controller/layout.ts';
import { addState, groupState, moveState, namesIn, pinStates } from '../../../../src/editor/controller/states.ts';
import { grown, holds, middleOf, overlap } from '../../../../systems/kinematics/box.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { hero } from './machines.js';

const [body] = hero().layers;
const middlesOf = (places) => new Map(places.map(({ state, box }) => [state?.name, middleOf(box)]));
const pairsOf = (list) => list.flatMap((a, i) => list.slice(i + 1).map((b) => [a, b]));

function expectApart(places) {
  for (const [a, b] of pairsOf(places))
    if (b.within.includes(a.state?.name))
      expect(holds(a.box, [b.box.left, b.box.top]) && holds(a.box, [b.box.right, b.box.bottom])).toBe(true);
    else expect(overlap(a.box, b.box), `${a.state?.name} and ${b.state?.name}`).toBe(false);
}

test.each([0.8, 1.4, 2])('in a room %f times as wide as high, no arrow crosses a state or any words', (aspect) => {
  const places = layOut(body, aspect);
  const arrows = routeArrows(places, body.transitions);
  const solid = places.filter(({ state }) => !state?.states).map(({ box }) => box);
  expectApart(places);
  expect(places.filter(({ first }) => first).map(({ state }) => state.name)).toEqual(['ground', 'move', 'rise']);
  for (const [index, { points, label }] of arrows.entries()) {
    const { from, to } = body.transitions[index];
    const [start, end] = [from, to].map((name) => places.find(({ state }) => state?.name === name).box);
    expect([holds(grown(start, 4), points[0]), holds(grown(end, 4), points.at(-1))]).toEqual([true, true]);
    const others = [...solid, ...arrows.toSpliced(index, 1).map((other) => other.label)];
    expect(others.filter((box) => overlap(box, label) || points.some((point) => holds(box, point)))).toEqual([]);
  }
});

test('a dragged group takes its states along, and the rest stay', () => {
  const before = middlesOf(layOut(body, 1.4));
  const after = middlesOf(layOut(moveState(body, before, 'air', [900, 700]), 1.4));
  for (const name of namesIn(body.states)) {
    const by = ['air', 'rise', 'fall'].includes(name) ? [900, 700] : [0, 0];
    for (const axis of [0, 1])
      expect(Math.abs(after.get(name)[axis] - before.get(name)[axis] - by[axis])).toBeLessThan(1);
  }
});

test('however states are dragged, added and grouped, none covers another and every arrow is drawn', () => {
  const step = fc.tuple(
    fc.nat(2),
    fc.nat(50),
    fc.integer({ min: -250, max: 250 }),
    fc.integer({ min: -150, max: 150 }),
  );
  const check = (steps) => {
    let layer = body;
    for (const [count, [kind, which, ...by]] of steps.entries()) {
      const names = namesIn(layer.states);
      const name = names[which % names.length];
      if (kind === 0) layer = moveState(layer, middlesOf(layOut(layer, 1.4)), name, by);
      else layer = kind === 1 ? groupState(layer, name) : addState(layer, { name: `new ${count}` }, name);
    }
    const places = layOut(layer, 1.4);
    expectApart(places);
    for (const { curve } of routeArrows(places, layer.transitions))
      expect(curve.flat().every(Number.isFinite)).toBe(true);
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 6 }), check), { seed: 8, numRuns: 25 });
});

test('an arrow may lead back to its own state, and between a group and a state within it', () => {
  const transitions = [
    { from: 'hurt', to: 'hurt', after: 1 },
    { from: 'air', to: 'fall', after: 1 },
    { from: 'land', to: 'ground', after: 1 },
  ];
  const places = layOut({ ...body, transitions }, 1.4);
  const solid = places.filter(({ state }) => !state.states).map(({ box }) => box);
  for (const { points, label } of routeArrows(places, transitions))
    expect(solid.filter((box) => overlap(box, label) || points.some((point) => holds(box, point)))).toEqual([]);
});

test('a machine of sixty states is laid out too', () => {
  const states = range(60).map((i) => ({ name: `s${i}` }));
  const transitions = range(90).map((i) => ({ from: `s${i % 60}`, to: `s${(7 * i + 1) % 60}`, after: 1 }));
  const places = layOut({ name: 'big', states, transitions }, 1.4);
  expect(pairsOf(places).some(([a, b]) => overlap(a.box, b.box))).toBe(false);
  expect(routeArrows(places, transitions).every(({ points }) => points.length > 1)).toBe(true);
});

test('states that are added one after another move none of the others', () => {
  let layer = body;
  for (const name of ['new state', 'new state 2']) {
    const before = middlesOf(layOut(layer, 1.4));
    layer = addState(pinStates(layer, before), { name });
    const after = middlesOf(layOut(layer, 1.4));
    for (const old of before.keys())
      for (const axis of [0, 1]) expect(Math.abs(after.get(old)[axis] - before.get(old)[axis]), old).toBeLessThan(1);
  }
});
