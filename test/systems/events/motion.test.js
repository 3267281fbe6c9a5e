import { expect, test } from 'vitest';
import { clipFromPositions, createStage, modelFromSkeleton, modelFromStrokes } from '../../../src/index.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { drivenEditor } from '../../support/editor.js';
import { disc, legged } from '../../support/legged.js';
import { eventsOf, playFor } from '../../support/tones.js';

function moving(motion, { stage, puppet } = stagedDoodle('biped'), wanted = { steps: true }) {
  const track = motion && puppet.play(starterMotion(motion, puppet));
  puppet.setMotionEvents(wanted);
  return { stage, puppet, track, events: eventsOf(stage) };
}

function drawn(strokes, stage = createStage()) {
  return { stage, puppet: stage.add(modelFromStrokes(strokes)) };
}

/** Each pair is a time and how high the whole puppet is then. */
function lift(puppet, heights, interpolation = 'linear') {
  for (const [time, height] of heights) puppet.curve('position').set([0, -height], { time, interpolation });
}

const expectTimes = (events, times, within = 0.02) => {
  expect(events).toHaveLength(times.length);
  for (const [i, time] of times.entries()) expect(Math.abs(events[i].time - time)).toBeLessThan(within);
};

// biome-ignore format: a table
const HOP = [[0.2, 0], [0.6, 120], [1, 0]];

test('a puppet gives no events until it is asked', () => {
  const { stage, puppet } = stagedDoodle('biped');
  puppet.play(starterMotion('run', puppet));
  const events = eventsOf(stage);
  playFor(stage, 2);
  expect(events).toEqual([]);
});

test.each([
  ['two legs', () => stagedDoodle('biped'), 2],
  ['four legs', () => stagedDoodle('quadruped'), 4],
  ['six legs', () => drawn(legged(6)), 6],
  ['no legs', () => stagedDoodle('snake'), 1],
  ['one bone', () => drawn(disc()), 1],
])('a body with %s that is dropped lands once on each foot', (_, make, feet) => {
  const { stage, puppet, events } = moving(undefined, make());
  lift(puppet, HOP);
  playFor(stage, 2);
  expectTimes(events, Array(feet).fill(1));
  for (const { kind, puppet: id, joint, position } of events) {
    expect([kind, id]).toEqual(['step', puppet.id]);
    expect(position).toEqual(puppet.joints().find(({ name }) => name === joint).position);
  }
});

test('a harder landing is stronger, at any size of the body', () => {
  const strengthOf = (seconds, scale) => {
    const { stage, puppet, events } = moving(
      undefined,
      drawn(legged(4).map((line) => line.map(([x, y]) => [scale * x, scale * y]))),
    );
    lift(puppet, [
      [0, 100 * scale],
      [seconds, 0],
    ]);
    playFor(stage, 1);
    return events[0].strength;
  };
  expect(strengthOf(0.25, 1) / strengthOf(0.5, 1)).toBeCloseTo(2, 2);
  expect(strengthOf(0.5, 4)).toBeCloseTo(strengthOf(0.5, 1), 1);
});

test('a turn in the air, a stepped key and an idle are no steps, and a landing on a ledge is', () => {
  const heard = (heights, interpolation) => {
    const { stage, puppet, events } = moving('idle');
    lift(puppet, heights, interpolation);
    playFor(stage, 4);
    return events;
  };
  // biome-ignore format: a table
  expectTimes(heard([[0, 0], [0.3, 200], [0.6, 100], [0.9, 200], [1.5, 0]]), [1.5, 1.5]);
  expect(heard(HOP, 'step')).toEqual([]);
  // biome-ignore format: a table
  expectTimes(heard([[0, 0], [0.4, 300], [0.7, 200]]), [0.75, 0.75], 0.06);
});

test('a walk steps with each foot in turn, just as that foot reaches the ground', () => {
  const { stage, puppet, events } = moving('walk');
  const leg = limbsWithRole(puppet, 'leg')[0].length;
  playFor(stage, 6);
  expect(events.length).toBeGreaterThan(10);
  const heightAt = (joint, time) => {
    stage.seek(time);
    return -puppet.joints().find(({ name }) => name === joint).position[1] / leg;
  };
  for (const [i, { joint, time }] of events.entries()) {
    expect(joint).not.toBe(events[i - 1]?.joint);
    expect(heightAt(joint, time) - heightAt(joint, time + 0.1)).toBeLessThan(0.02);
    expect(heightAt(joint, time - 0.1) - heightAt(joint, time)).toBeGreaterThan(0.05);
  }
});

test('a walk up a slope has as many steps as one on the flat', () => {
  const [flat, slope] = [moving('walk'), moving('walk')];
  lift(slope.puppet, [
    [0, 0],
    [6, 400],
  ]);
  for (const { stage } of [flat, slope]) playFor(stage, 6);
  expectTimes(
    slope.events,
    flat.events.map(({ time }) => time),
    0.05,
  );
});

test('steps, whooshes and cues are the same at any frame rate', () => {
  const [first, ...others] = [60, 7, 144].map((fps) => {
    const { stage, events } = moving('run', undefined, { steps: true, whooshes: true });
    for (const i of range(20)) stage.sound.addCue('pop', { time: 0.137 * i });
    playFor(stage, 3, fps);
    return events;
  });
  expect(new Set(first.map(({ kind }) => kind)).size).toBe(3);
  for (const events of others) expect(events).toEqual(first);
});

test('no step fires for time that a seek or a stall skips', () => {
  const { stage, puppet, events } = moving();
  lift(puppet, HOP);
  playFor(stage, 0.98);
  stage.seek(1.1);
  playFor(stage, 0.5);
  stage.seek(0);
  stage.advance(1.5);
  expect(events).toEqual([]);
  stage.seek(0.93);
  playFor(stage, 0.5);
  expectTimes(events, [1, 1]);
});

test('wherever a loop region cuts the stride, each round has two steps', () => {
  for (const shift of range(26)) {
    const { stage, editor } = drivenEditor();
    const { puppet, track, events } = moving('walk', { stage, puppet: stage.add(stagedDoodle('biped').puppet.model) });
    // The walk has three strides of each foot.
    const cycle = track.seconds / 3;
    editor.timeline.setOpen(true);
    editor.timeline.setRegion({ from: shift / 60, to: shift / 60 + cycle });
    editor.timeline.toStart();
    const play = (rounds) => range(40 * rounds).forEach(() => void editor.step(cycle / 40));
    play(1.5);
    events.length = 0;
    play(5);
    expect(
      events.map(({ puppet }) => puppet),
      `cut at tick ${shift}`,
    ).toEqual(Array(10).fill(puppet.id));
  }
});

test('a limb whooshes once for each fast swing, and not for a slow one or for being carried', () => {
  const jointsAt = (angle) => [
    { name: 'root', parent: null, position: [0, 0, 0] },
    { name: 'tip', parent: 'root', position: [100 * Math.cos(angle), 100 * Math.sin(angle), 0] },
  ];
  /** The stick turns by two radians from the first second on, at this many radians a second. */
  const heard = (speed) => {
    const stage = createStage();
    const puppet = stage.add(modelFromSkeleton(jointsAt(0)));
    puppet.setRole('tip', 'arm');
    const frames = range(180).map((i) =>
      jointsAt(Math.min(2, speed * Math.max(0, i / 60 - 1))).map(({ position }) => position),
    );
    const mapping = [{ from: ['root', 'tip'], to: ['root', 'tip'] }];
    puppet.play(clipFromPositions({ fps: 60, joints: jointsAt(0), frames }), { mapping, loop: false });
    lift(puppet, [
      [0, 0],
      [0.5, 5000],
    ]);
    const { events } = moving(undefined, { stage, puppet }, { whooshes: true });
    playFor(stage, 3);
    return events;
  };
  expect(heard(6)).toEqual([]);
  const fast = heard(12);
  expectTimes(fast, [1.06], 0.04);
  expect(fast[0]).toMatchObject({ kind: 'whoosh', joint: 'tip', strength: expect.closeTo(0.5, 1) });
});

test('steps go on through remodeling, copying and undo', () => {
  const { stage, puppet, events } = moving('walk');
  const feetHeard = () => {
    events.length = 0;
    playFor(stage, 2);
    return new Set(events.map((event) => `${event.puppet} ${event.joint}`)).size;
  };
  const firstBone = () => puppet.joints()[limbsWithRole(puppet, 'leg')[0].path[1]].name;
  puppet.insertJoint(firstBone(), 0.5);
  expect(feetHeard()).toBe(2);
  puppet.copy({ mirror: true });
  expect(feetHeard()).toBe(4);
  stage.undo();
  puppet.sever(firstBone());
  expect(feetHeard()).toBe(1);
  for (const _ of range(3)) stage.undo();
  expect(feetHeard()).toBe(0);
  stage.redo();
  expect(feetHeard()).toBe(2);
});
