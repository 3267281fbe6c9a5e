import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addLayer, removeLayer, togglePart, withLayer } from '../../../../src/editor/controller/layers.ts';
import * as parameters from '../../../../src/editor/controller/parameters.ts';
import * as states from '../../../../src/editor/controller/states.ts';
import * as transitions from '../../../../src/editor/controller/transitions.ts';
import { blendFrom, withChildAdded } from '../../../../src/editor/controller/trees.ts';
import { checkController } from '../../../../src/stage/control/check-controller.ts';
import { hero } from './machines.js';

const [body] = hero().layers;
const ends = (layer) => layer.transitions.map(({ from = '*', to }) => `${from}>${to}`);
const pathOf = (layer, name) => states.pathTo(layer.states, name).map((state) => state.name);

test('transitions follow a renamed state, and go with a removed group', () => {
  expect(ends(states.renameState(body, 'ground', ' floor '))).toEqual(
    ends(body).map((each) => each.replace('ground', 'floor')),
  );
  expect(ends(states.removeState(body, 'air'))).toEqual(['*>hurt', 'land>move', 'land>move', 'hurt>ground']);
  expect(() => states.renameState(body, 'hurt', 'fall')).toThrow('There is a state called fall already.');
  expect(() => states.renameState(body, 'hurt', '  ')).toThrow('A state needs a name.');
  expect(() => states.removeState(hero().layers[1], 'greet')).toThrow('at least one state');
});

test('states go into groups and out, but never into themselves', () => {
  expect(pathOf(states.nestState(body, 'air', 'ground'), 'fall')).toEqual(['ground', 'air', 'fall']);
  expect(pathOf(states.nestState(body, 'fall'), 'fall')).toEqual(['fall']);
  expect(pathOf(states.groupState(body, 'land'), 'land')).toEqual(['ground', 'group', 'land']);
  expect(states.namesIn(states.makeFirst(body, 'land').states).slice(0, 3)).toEqual(['ground', 'land', 'move']);
  expect(() => states.nestState(states.groupState(body, 'land'), 'ground', 'group')).toThrow("can't go inside");
});

test('every use follows a renamed parameter', () => {
  const expected = JSON.stringify(hero()).replaceAll(':"speed"', ':"pace"').replace('"speed":0', '"pace":0');
  expect(parameters.renameParameter(hero(), 'speed', 'pace')).toEqual(
    JSON.parse(expected.replace(',"speed"]', ',"pace"]')),
  );
});

test('a removed parameter leaves the motion that its first value gave, and no transition that is always open', () => {
  const [layer] = parameters.removeParameter(hero(), 'speed').layers;
  expect(states.pathTo(layer.states, 'move').at(-1)).toEqual({ name: 'move', motion: { kind: 'clip', clip: 'idle' } });
  expect(layer.transitions[6].when).toEqual([{ parameter: 'grounded' }]);
  expect(ends(parameters.removeParameter(hero(), 'hit').layers[0])).toEqual(ends(body).slice(1));
});

test('a transition waits a round until it has a condition, and again when it has none', () => {
  const added = transitions.addTransition(body, 'move', 'hurt');
  const tested = transitions.setConditions(added, 8, [{ parameter: 'hit' }]);
  expect(added.transitions[8]).toEqual({ from: 'move', to: 'hurt', after: 1 });
  expect(tested.transitions[8]).toEqual({ from: 'move', to: 'hurt', when: [{ parameter: 'hit' }] });
  expect(transitions.setConditions(tested, 8, [])).toEqual(added);
  expect(ends(transitions.reorderTransition(added, 8, 0))).toEqual(['move>hurt', ...ends(body)]);
});

test('a slider reaches every child of a blend and both sides of a condition', () => {
  expect(parameters.rangeOf(hero(), 'speed')).toEqual({ min: 0, max: 4 });
  expect(parameters.rangeOf(hero(), 'lean')).toEqual({ min: -2, max: 1 });
});

test('any run of edits gives a valid controller, or is refused in plain words', () => {
  function edit(controller, [kind, a, b]) {
    const pick = (list, index) => list[index % list.length];
    const index = b % controller.layers.length;
    const layer = controller.layers[index];
    const [one, other] = [a, b].map((each) => pick(states.namesIn(layer.states), each));
    const plain = pick(
      states.allStates(layer.states).filter((state) => !state.states),
      a,
    );
    const parameter = pick(Object.keys(controller.parameters), a);
    const onLayer = (change, whole = controller) => withLayer(whole, index, () => change);
    const steered = parameters.withNumbers(controller, 2);
    const blend = blendFrom(pick(['blend1d', 'blend2d', 'additive'], b), plain.motion, parameters.numbersOf(steered));
    const edits = [
      () => onLayer(states.renameState(layer, one, `state ${b % 3}`)),
      () => onLayer(states.removeState(layer, one)),
      () => onLayer(states.groupState(layer, one)),
      () => onLayer(states.nestState(layer, one, pick([undefined, ...states.groupsFor(layer, one)], b))),
      () => onLayer(states.makeFirst(layer, one)),
      () =>
        onLayer(
          states.changeState(layer, plain.name, { motion: blend.children ? withChildAdded(blend) : blend }),
          steered,
        ),
      () => onLayer(transitions.addTransition(layer, one, other)),
      () =>
        onLayer(transitions.setConditions(layer, 0, parameter ? [parameters.conditionOn(controller, parameter)] : [])),
      () => onLayer(togglePart(layer, pick(['arm', 'leg'], a))),
      () => parameters.removeParameter(controller, parameter),
      () => parameters.renameParameter(controller, parameter, `control ${b % 3}`),
      () => addLayer(controller),
      () => removeLayer(controller, index),
    ];
    try {
      return pick(edits, kind)();
    } catch (error) {
      expect(error.message).toMatch(/^(A layer|A controller|There is a) /);
      return controller;
    }
  }
  const steps = fc.array(fc.tuple(fc.nat(12), fc.nat(99), fc.nat(99)), { maxLength: 14, size: 'max' });
  const check = (list) => void list.reduce((controller, step) => checkController(edit(controller, step)), hero());
  fc.assert(fc.property(steps, check), { seed: 8, numRuns: 200 });
});
