import { describe, expect, test } from 'vitest';
import { FIRST_CAPACITY } from '../../../../components/store.ts';
import { createStage, modelFromStrokes, platformerController } from '../../../../src/index.ts';
import { buildMotionGraph, starterMotion } from '../../../../src/motion/index.ts';
import { bodyOf } from '../../../../src/motion/starters/kit/body.ts';
import { bakePuppet } from '../../../../src/stage/bake.ts';
import { applyState } from '../../../../src/stage/core.ts';
import { editingOf, stateOf } from '../../../../src/stage/puppet.ts';
import { range, sum } from '../../../../systems/kinematics/scalar.ts';
import { subtract } from '../../../../systems/kinematics/vector.ts';
import { clip, controlled, gapOf, joltOf, slideOf } from '../../../support/control.js';
import { doodleModel, liftOf, limbsWithRole } from '../../../support/doodles.js';
import { gait } from '../../../support/gaits.js';
import { disc } from '../../../support/legged.js';
import { personClip, walk } from '../../../support/person.js';
import { bodyWithLeftArm, madeUpBody } from '../../../support/sources.js';

const biped = doodleModel('biped');
const looping = (motion, more) => ({ layers: [{ name: 'body', states: [{ name: 'only', motion }] }], ...more });
const poseOf = (puppet) => puppet.joints().map(({ position }) => position);
const aboutRoot = (pose) => pose.map((joint) => subtract(joint, pose[0]));
const travelOf = (ticks) => sum(ticks.map(({ travel }) => travel));

describe('a clip in a controller', () => {
  test.each([
    ['a starter', 'dance', starterMotion('dance', biped)],
    ["a person's walk", 'own', personClip(walk)],
  ])('plays as on a track: %s', (_, name, own) => {
    const { stage, play, pose } = controlled(biped, looping(clip(name), { clips: { own } }));
    const other = stage.add(biped);
    other.play(own);
    for (const _ of range(4)) {
      play(20);
      expect(gapOf(aboutRoot(pose()), aboutRoot(poseOf(other)))).toBeLessThan(0.05);
    }
  });

  test("is mirrored with a body whose own it is, and a starter's travel is too", () => {
    const own = starterMotion('walk', biped);
    const [plain, mirrored] = range(2).map(() => controlled(biped, looping(clip('own'), { clips: { own } })));
    mirrored.puppet.mirror();
    const [ours, theirs] = [plain, mirrored].map(({ play }) => play(40).at(-1));
    expect(
      gapOf(
        aboutRoot(ours.joints).map(([x, y, z]) => [-x, y, z]),
        aboutRoot(theirs.joints),
      ),
    ).toBeLessThan(0.05);
    expect(theirs.travel).toBeCloseTo(-ours.travel, 3);
    mirrored.puppet.setController(looping(clip('walk')));
    expect(mirrored.play(30).at(-1).travel).toBeCloseTo(-ours.travel, 1);
  });

  test('brings its scales along', () => {
    const own = starterMotion('idle', biped);
    const scale = new Float32Array(3 * own.frameCount).fill(2);
    const big = { ...own, channels: own.channels.with(0, { ...own.channels[0], scale }) };
    const [small, large] = [own, big].map((each) =>
      aboutRoot(controlled(biped, looping(clip('each'), { clips: { each } })).pose()),
    );
    expect(
      gapOf(
        small.map((joint) => joint.map((value) => 2 * value)),
        large,
      ),
    ).toBeLessThan(0.01);
  });
});

test('a graph wanders on from piece to piece with no seam, by its seed, and on through a new body', () => {
  const graph = buildMotionGraph([gait(3), gait(3, { swing: 20, strides: (time) => 1.2 * time })]);
  const wandering = (seed) =>
    controlled(biped, looping({ kind: 'graph', graph: 'graph', seed }, { graphs: { graph } }));
  const [first, again, other] = [1, 1, 2].map(wandering);
  const ticks = first.play(800);
  const inside = Math.max(...[0, 240, 480].map((start) => joltOf(ticks.slice(start + 5, start + 235))));
  for (const seam of [240, 480, 720]) expect(joltOf(ticks.slice(seam - 5, seam + 5))).toBeLessThan(1.2 * inside);
  expect(Math.min(...ticks.map(({ travel }) => travel))).toBeGreaterThan(0);
  expect(Math.max(...ticks.map(({ joints }) => Math.abs(joints[0][0] - ticks[0].joints[0][0])))).toBeLessThan(20);
  expect(again.play(800)).toEqual(ticks);
  expect(gapOf(other.play(800).at(-1).joints, first.pose())).toBeGreaterThan(1);
  again.puppet.move([0, 0]);
  expect(gapOf(aboutRoot(again.play(30).at(-1).joints), aboutRoot(first.play(30).at(-1).joints))).toBeLessThan(
    0.03 * first.height,
  );
});

describe('among the tracks', () => {
  test('it covers the timeline, which shows while it is stopped and in what is baked', () => {
    const { stage, puppet, controls, play, pose } = controlled(biped);
    const [plain, other] = range(2).map(() => stage.add(biped));
    plain.setController(platformerController());
    for (const each of [puppet, other]) each.play(starterMotion('dance', biped));
    play(40);
    expect(gapOf(pose(), poseOf(plain))).toBeLessThan(1e-3);
    expect(bakePuppet(stateOf(puppet)).clip).toEqual(bakePuppet(stateOf(other)).clip);
    controls.running = false;
    controls.set('grounded', false);
    expect(pose()).toEqual(poseOf(other));
    play(5);
    expect(controls.states()).toEqual(['ground', 'move']);
  });

  test('a performer covers it, also one who came first', () => {
    const { stage, puppet, play } = controlled(biped);
    const [source, other] = [madeUpBody(), stage.add(biped)];
    for (const each of [puppet, other]) each.perform(source);
    puppet.setController(looping(clip('fall')));
    for (const _ of range(90)) {
      source.show(bodyWithLeftArm(120));
      play(1);
    }
    for (const arm of limbsWithRole(puppet, 'arm')) expect(liftOf(puppet, arm)).toBeCloseTo(liftOf(other, arm), 1);
  });

  test('a layer moves only its parts', () => {
    const arms = { name: 'arms', parts: ['arm'], states: [{ name: 'wave', motion: clip('wave') }] };
    const { layers } = looping(clip('walk'));
    const [plain, waving] = [layers, [...layers, arms]].map((each) => controlled(biped, { layers: each }));
    const [a, b] = [plain, waving].map(({ play }) => play(60).at(-1).joints);
    const inArms = limbsWithRole(plain.puppet, 'arm').flatMap(({ path }) => path.slice(1));
    expect(range(a.length).filter((i) => gapOf([a[i]], [b[i]]) > 1e-3)).toEqual(inArms.toSorted((x, y) => x - y));
  });
});

describe('through edits', () => {
  function inTheAir() {
    const made = controlled(biped);
    made.controls.set('grounded', false);
    made.controls.set('speed', 2);
    made.play(30);
    return made;
  }

  test('it goes on in its state with its parameters, when the body is cut, mirrored, replaced or brought back', () => {
    const { stage, puppet, controls, play, pose } = inTheAir();
    const { core, id } = editingOf(puppet);
    const arm = puppet.joints()[limbsWithRole(puppet, 'arm')[0].path[1]].name;
    const edits = [
      () => expect(puppet.sever(arm).controller).toBeUndefined(),
      () => puppet.merge(stage.puppets[1], { joint: stage.puppets[1].joints()[0].name, onto: puppet.joints()[0].name }),
      () => puppet.mirror(),
      () => stage.undo(),
      () => expect(puppet.copy().controller).toBe(puppet.controller),
      () => applyState(core, id, { ...stateOf(puppet), model: doodleModel('snake'), offsets: new Map() }),
    ];
    for (const edit of edits) {
      edit();
      const before = pose();
      play(20);
      expect([controls.states(), controls.get('speed')]).toEqual([['air', 'fall'], 2]);
      expect(gapOf(before, pose())).toBeGreaterThan(1);
    }
  });

  test('another controller takes over in the state of that name, and each change fades and can be undone', () => {
    const { stage, puppet, controls, play, height, pose } = inTheAir();
    const states = [{ name: 'first' }, { name: 'fall', motion: clip('dance') }];
    const ticks = play(2);
    const after = (edit) => {
      const before = pose();
      edit();
      expect(gapOf(before, pose())).toBeLessThan(1e-3);
      ticks.push(...play(7));
    };
    after(() => puppet.setController({ layers: [{ name: 'body', states }] }));
    expect(controls.states()).toEqual(['fall']);
    after(() => puppet.setController({ layers: [{ name: 'arms', parts: ['arm'], states: states.toReversed() }] }));
    after(() => puppet.setController(undefined));
    expect(() => controls.states()).toThrow('has no controller');
    ticks.push(...play(10));
    expect(gapOf(pose(), poseOf(createStage().add(biped)))).toBeLessThan(1e-3);
    for (const _ of range(3)) after(() => stage.undo());
    expect([controls.states(), controls.get('speed')]).toEqual([['air', 'fall'], 2]);
    expect(joltOf(ticks)).toBeLessThan(0.05 * height);
  });

  test('it leaves no entity behind', () => {
    const { stage, puppet, play } = controlled(biped);
    for (const i of range(300)) {
      puppet.setController({
        layers: [{ name: 'a', parts: [i % 2 ? 'arm' : 'leg'], states: [{ name: 'b', motion: clip('idle') }] }],
      });
      play(3);
    }
    expect(stage.world.capacity).toBe(FIRST_CAPACITY);
  });
});

test('the controls refuse what the controller lacks, and a puppet that has gone', () => {
  const { puppet, controls } = controlled(biped);
  expect(() => controls.set('sped', 1)).toThrow('there is no parameter "sped", only speed,');
  expect(() => controls.set('speed', Number.NaN)).toThrow('speed must be a finite number');
  expect(() => controls.set('grounded', 1)).toThrow('grounded must be true or false');
  expect(() => controls.set('hit', true)).toThrow('is a trigger');
  expect(() => controls.trigger('speed')).toThrow('is a number');
  expect(() => controls.goTo('wave')).toThrow('there is no state "wave"');
  expect(() => controls.states('legs')).toThrow('there is no layer "legs"');
  puppet.remove();
  expect(() => controls.get('speed')).toThrow('not on the stage');
});

describe('the platformer', () => {
  test.each(['biped', 'quadruped', 'snake', 'disc'])('takes a %s through all its states', (name) => {
    const { puppet, controls, play } = controlled(name === 'disc' ? modelFromStrokes(disc()) : doodleModel(name));
    controls.prepare();
    const script = [
      [{ speed: 0.5 }, 30, 'move'],
      [{ speed: 1.2 }, 30, 'move'],
      [{ grounded: false, rise: 2 }, 20, 'jump'],
      [{ rise: -1 }, 20, 'fall'],
      [{ flapping: true }, 20, 'flap'],
      [{ grounded: true, speed: 0 }, 10, 'land'],
      ['hit', 30, 'hit'],
      [{}, 30, 'move'],
      ['wave', 20, 'greet'],
      ['cheer', 20, 'cheer'],
      [{ speed: 0.5 }, 20, 'move'],
      ['wave', 20, 'move'],
    ];
    const ticks = script.flatMap(([said, count, state]) => {
      if (typeof said === 'string') controls.trigger(said);
      else for (const [parameter, value] of Object.entries(said)) controls.set(parameter, value);
      const played = play(count);
      expect(controls.states().at(-1)).toBe(state);
      return played;
    });
    expect(controls.states('arms')).toEqual(['wave']);
    const { width, height } = bodyOf(stateOf(puppet));
    expect(joltOf(ticks)).toBeLessThan(0.1 * Math.max(width, height));
  });

  test.each(['biped', 'stickFigure', 'quadruped'])("keeps a %s's feet from sliding", (name) => {
    const { puppet, controls, play, height } = controlled(doodleModel(name));
    const foot = bodyOf(stateOf(puppet)).feet[0].path.at(-1);
    for (const [speed, most] of [
      [0.5, 0.01],
      [0.95, 0.3],
      [2, 0.03],
    ]) {
      controls.set('speed', speed);
      const ticks = play(180).slice(60);
      expect(slideOf(ticks, foot)).toBeLessThan(most);
      expect(travelOf(ticks) / 2 / height).toBeCloseTo(speed, 3);
    }
  });
});
