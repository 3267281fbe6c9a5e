import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modelFromSkeleton } from '../../../src/index.ts';
import { DEGREE, range } from '../../../systems/kinematics/scalar.ts';
import { clip, controlled, gapOf, joltOf } from '../../support/control.js';
import { doodleModel } from '../../support/doodles.js';

// One bone on a post, whose angle and place can be read exactly.
const placesAt = (degrees, x = 0) => [
  [x, 0, 0],
  [x, -100, 0],
  [x + 50 * Math.cos(degrees * DEGREE), -100 + 50 * Math.sin(degrees * DEGREE), 0],
];
const JOINTS = ['foot', 'top', 'tip'].map((name, i, names) => ({
  name,
  parent: names[i - 1] ?? null,
  position: placesAt(0)[i],
}));
const model = modelFromSkeleton(JOINTS);

function moving(seconds, degreesAt, xAt = () => 0) {
  const frameCount = Math.round(60 * seconds) + 1;
  const frames = (valuesAt) => Float32Array.from(range(frameCount).flatMap((frame) => valuesAt(frame / 60)));
  const rotation = frames((time) => [
    0,
    0,
    Math.sin((degreesAt(time) * DEGREE) / 2),
    Math.cos((degreesAt(time) * DEGREE) / 2),
  ]);
  const channels = model.skeleton.map(({ name }) =>
    name === 'top' ? { rotation } : name === 'foot' ? { translation: frames((time) => [xAt(time), 0, 0]) } : {},
  );
  return { name: 'moving', fps: 60, frameCount, skeleton: model.skeleton, channels };
}
const sine = (rounds) => Math.sin(2 * Math.PI * rounds);
const held = (degrees) => moving(1, () => degrees);
const clips = {
  level: held(0),
  low: held(20),
  high: held(-20),
  steep: held(80),
  ramp: moving(1, (time) => 10 + 40 * time),
  slow: moving(2, (time) => 10 * sine(time / 2)),
  fast: moving(1, (time) => 10 * sine(time)),
  stroll: moving(
    1,
    (time) => 10 * sine(time),
    (time) => 50 * time + 3 * sine(time),
  ),
  // Three strides, which start on the other foot.
  dash: moving(
    1.5,
    (time) => -10 * sine(2 * time),
    (time) => 200 * time,
  ),
  sway: moving(
    1,
    () => 0,
    (time) => 8 * sine(time),
  ),
};
const state = (name, more) => ({ name, motion: clip(name), ...more });
const angleOf = ([, top, tip]) => Math.atan2(tip[1] - top[1], tip[0] - top[0]) / DEGREE;

function machine(states, transitions = [], ...more) {
  const parameters = { x: 0, y: 0, on: false, go: 'trigger' };
  const made = controlled(model, { parameters, clips, layers: [{ name: 'base', states, transitions }, ...more] });
  return { ...made, angleAfter: (ticks) => angleOf(made.play(ticks).at(-1).joints) };
}
const line = (...children) => ({
  kind: 'blend1d',
  parameter: 'x',
  children: children.map(([at, name]) => ({ at, tree: clip(name) })),
});

describe('a state machine', () => {
  const nested = [{ name: 'outer', states: [state('level'), state('low')] }, state('high')];

  test('enters the first state within a state, and leaves from any within it', () => {
    const { controls, play } = machine(nested, [
      { from: 'level', to: 'low', when: [{ parameter: 'x', above: 1, below: 2 }] },
      { from: 'outer', to: 'high', when: [{ parameter: 'on' }] },
      { from: 'high', to: 'outer', when: [{ parameter: 'on', is: false }] },
    ]);
    const after = (parameter, value) => {
      controls.set(parameter, value);
      play(1);
      return controls.states();
    };
    expect(after('x', 2)).toEqual(['outer', 'level']);
    expect(after('x', 1.5)).toEqual(['outer', 'low']);
    expect(after('on', true)).toEqual(['high']);
    expect(after('on', false)).toEqual(['outer', 'level']);
  });

  test('spends a trigger on one transition, and lets one lapse that nothing waits for', () => {
    const when = [{ parameter: 'go' }];
    const { controls, play } = machine(nested, [
      { from: 'level', to: 'low', when },
      { from: 'low', to: 'high', when },
    ]);
    controls.trigger('go');
    play(5);
    expect(controls.states()).toEqual(['outer', 'low']);
    controls.goTo('high');
    controls.trigger('go');
    play(5);
    expect(controls.get('go')).toBe(true);
    play(15);
    expect(controls.get('go')).toBe(false);
  });

  test('restarts a state for a trigger, but not for a flag that stays true', () => {
    const ramp = { name: 'ramp', motion: clip('ramp', { loop: false }) };
    const { controls, angleAfter } = machine(
      [ramp],
      [
        { to: 'ramp', when: [{ parameter: 'on' }] },
        { to: 'ramp', when: [{ parameter: 'go' }] },
      ],
    );
    controls.set('on', true);
    expect(angleAfter(90)).toBeCloseTo(50, 2);
    controls.trigger('go');
    expect(angleAfter(30)).toBeCloseTo(30, 2);
  });

  test('waits for its rounds, and for a transition that may not be interrupted', () => {
    const { controls, play } = machine(
      [state('slow', { speed: 2 }), state('low'), state('high')],
      [
        { from: 'slow', to: 'low', after: 1.5, seconds: 0.5, interruptible: false },
        { from: 'low', to: 'high' },
      ],
    );
    const names = range(130).map(() => play(1) && controls.states()[0]);
    expect([names.indexOf('low'), names.indexOf('high')]).toEqual([90, 120]);
  });

  test('tells each cue once a round, and only once in a state that holds its last pose', () => {
    const cues = [
      { name: 'start', at: 0 },
      { name: 'end', at: 1 },
    ];
    const told = (motion) => {
      const { stage, puppet, play } = machine([{ name: 'only', motion, cues }]);
      const heard = [];
      stage.world.events.listeners.add((event) => heard.push(event));
      play(150);
      expect(heard[0]).toMatchObject({ kind: 'cue', puppet: puppet.id });
      return heard.map(({ name }) => name).sort();
    };
    expect(told(clip('fast'))).toEqual(['end', 'end', 'start', 'start', 'start']);
    expect(told(clip('fast', { loop: false }))).toEqual(['end', 'start']);
  });

  test('lets the footing go in the air, within a moment but not at once', () => {
    const { controls, play, steering } = machine([
      state('level'),
      { name: 'air', airborne: true, states: [state('high')] },
    ]);
    play(1);
    controls.goTo('air');
    const footings = range(60).map(() => play(1) && steering('footing'));
    expect(footings[0]).toBeGreaterThan(0.9);
    expect(footings[12]).toBeLessThan(0.1);
    expect(footings.at(-1)).toBe(0);
  });
});

describe('a transition', () => {
  test('goes smoothly to its state, and is there on time', () => {
    const { controls, play, angleAfter } = machine([state('level'), state('steep')]);
    play(2);
    controls.goTo('steep', { seconds: 1 });
    expect(angleAfter(1)).toBeLessThan(0.1);
    expect(angleAfter(29)).toBeCloseTo(40, 2);
    expect(angleAfter(30)).toBeCloseTo(80, 2);
  });

  test('keeps the speed of the one that it interrupts', () => {
    const { controls, play } = machine([state('level'), state('steep'), state('high')]);
    play(2);
    controls.goTo('steep', { seconds: 1 });
    const before = play(30).slice(-2);
    controls.goTo('high', { seconds: 1 });
    const [a, b, c] = [...before, ...play(1)].map(({ joints }) => angleOf(joints));
    expect((c - b) / (b - a)).toBeGreaterThan(0.75);
    expect((c - b) / (b - a)).toBeLessThan(1);
  });

  test('never pops, however it is interrupted, also to and from a state with no motion', () => {
    const names = ['level', 'steep', 'fast', 'high', 'none'];
    const states = names.map((name) => (name === 'none' ? { name } : state(name)));
    const step = fc.record({
      name: fc.constantFrom(...names),
      layer: fc.constantFrom('base', 'over'),
      ticks: fc.integer({ min: 1, max: 20 }),
    });
    const never = fc.property(fc.array(step, { minLength: 3, maxLength: 25 }), (steps) => {
      const { controls, play } = machine(states, [], { name: 'over', states: states.toReversed() });
      const ticks = play(2);
      for (const { name, layer, ticks: count } of steps) {
        controls.goTo(name, { layer, seconds: 0.3 });
        ticks.push(...play(count));
      }
      // A cut from the steepest pose to the highest would be 77.
      expect(joltOf(ticks)).toBeLessThan(5);
    });
    fc.assert(never, { seed: 8, numRuns: 150 });
  });
});

describe('a blend', () => {
  test('on a line mixes the two children about the value, and holds past the ends', () => {
    const { controls, angleAfter } = machine([{ name: 'mix', motion: line([2, 'low'], [-2, 'high'], [0, 'level']) }]);
    for (const [x, degrees] of [
      [-9, -20],
      [-1, -10],
      [0.5, 5],
      [9, 20],
    ]) {
      controls.set('x', x);
      expect(angleAfter(60)).toBeCloseTo(degrees, 1);
    }
  });

  test('on a plane plays each child alone at its place, and mixes them between', () => {
    const children = [
      [[0, 0], 'level'],
      [[10, 0], 'low'],
      [[0, 1], 'high'],
    ].map(([at, name]) => ({ at, tree: clip(name) }));
    const { controls, angleAfter } = machine([
      { name: 'mix', motion: { kind: 'blend2d', parameters: ['x', 'y'], children } },
    ]);
    for (const [x, y, degrees] of [
      [10, 0, 20],
      [0, 1, -20],
      [5, 0, 10],
      [0, 0.25, -5],
      [1e9, -1e9, 20],
    ]) {
      controls.set('x', x);
      controls.set('y', y);
      expect(angleAfter(60)).toBeCloseTo(degrees, 1);
    }
  });

  test('adds how far a motion is from its first pose, in a tree and as a layer', () => {
    const added = clip('ramp', { loop: false });
    const tree = machine([{ name: 'sum', motion: { kind: 'additive', base: clip('low'), added, weight: 0.5 } }]);
    const layered = machine([state('low')], [], {
      name: 'more',
      additive: true,
      weight: 0.5,
      states: [{ name: 'up', motion: added }],
    });
    for (const { angleAfter } of [tree, layered]) expect(angleAfter(30)).toBeCloseTo(30, 1);
  });

  test('keeps its children at one phase, in a round of their mean length', () => {
    const { controls, play } = machine([{ name: 'mix', motion: line([0, 'slow'], [1, 'fast']) }]);
    controls.set('x', 0.5);
    for (const [i, { joints }] of play(120).entries()) expect(angleOf(joints)).toBeCloseTo(10 * sine((i + 1) / 90), 1);
  });

  test('brings gaits into step that hold several strides and start on another foot', () => {
    const { controls, play } = machine([{ name: 'mix', motion: line([0, 'stroll'], [1, 'dash']) }]);
    controls.set('x', 0.5);
    for (const [i, { joints }] of play(135).entries())
      expect(Math.abs(angleOf(joints) - 10 * sine((i + 1) / 45))).toBeLessThan(0.6);
  });

  test("doesn't pop between a spin and a pose, or when its parameter leaps", () => {
    const spin = moving(1, (time) => 360 * time);
    const states = [{ name: 'mix', motion: line([0, 'level'], [1, 'spin'], [1.01, 'steep']) }];
    const { controls, play } = controlled(model, {
      parameters: { x: 0.5 },
      clips: { ...clips, spin },
      layers: [{ name: 'base', states }],
    });
    const ticks = play(150);
    controls.set('x', 100);
    expect(joltOf([...ticks, ...play(30)])).toBeLessThan(20);
  });
});

describe('travel', () => {
  test('is taken out of the pose, and the sway about it stays', () => {
    for (const [name, pace, sway] of [
      ['stroll', 50, 3],
      ['sway', 0, 8],
    ])
      for (const [i, { joints, travel }] of machine([state(name)])
        .play(130)
        .entries()) {
        expect(travel).toBeCloseTo(pace / 60, 3);
        expect(joints[0][0]).toBeCloseTo(sway * sine((i + 1) / 60), 2);
      }
  });

  test('is as fast as the parameter says, through a blend with an idle', () => {
    const motion = line([0, 'slow'], [0.5, 'stroll'], [2, 'dash']);
    const { controls, play, height } = machine([{ name: 'go', travelsAt: 'x', motion }]);
    for (const x of [0, 0.1, 0.5, 1.2, 3, 0]) {
      controls.set('x', x);
      expect(play(60).at(-1).travel).toBeCloseTo((x * height) / 60, 2);
    }
  });

  test('follows a long motion that stops on its way, so that the pose stays near', () => {
    const errand = moving(
      8,
      () => 0,
      (time) => 200 * Math.min(time, 3),
    );
    const ticks = controlled(model, { clips: { errand }, layers: [{ name: 'base', states: [state('errand')] }] }).play(
      480,
    );
    expect(Math.max(...ticks.map(({ joints }) => Math.abs(joints[0][0])))).toBeLessThan(30);
    expect([ticks[60].travel, ticks[400].travel]).toEqual([expect.closeTo(200 / 60, 2), expect.closeTo(0, 2)]);
  });
});

test('a controller plays the same at any frame rate', () => {
  const [slow, ...others] = [30, 60, 144].map((rate) => {
    const { stage, controls, pose } = controlled(doodleModel('stickFigure'));
    for (const act of [() => controls.set('speed', 1), () => controls.trigger('wave'), () => controls.trigger('hit')]) {
      act();
      for (const _ of range(rate / 2)) stage.advance(1 / rate);
    }
    return pose();
  });
  for (const other of others) expect(gapOf(slow, other)).toBe(0);
});
