import { describe, expect, test } from 'vitest';
import { createRecorder, createStage } from '../../../src/index.ts';
import { ghostOn } from '../../../src/player/ghost.ts';
import { figureOf } from '../../../src/player/player.ts';
import { doodleModel } from '../../support/doodles.js';
import { bareGhost, FAR, HEIGHT, HOSTS, hillAt, playRun, strayOf, worstStray } from '../../support/gameplay.js';
import { BareNode, bareDisplay, barePlayer, playFor } from '../../support/players.js';

const RATES = [30, 60, 144];
const TOLERANCE = 0.1;

describe.each(Object.keys(HOSTS))('a host that %s', (host) => {
  test('is replayed as it was drawn, from any frame rate at any other', () => {
    const runs = RATES.map((hertz) => playRun({ host, hertz }));
    for (const { recording, frames } of runs)
      for (const [i, hertz] of RATES.entries()) {
        expect(worstStray(recording, frames, hertz)).toBeLessThan(TOLERANCE);
        // Ticks alone moved it, so the ghost is also what would have been drawn at its own rate, in every frame.
        if (HOSTS[host].system) expect(worstStray(recording, runs[i].frames, hertz)).toBeLessThan(TOLERANCE);
      }
  });

  test('has each of its frames found by a seek', () => {
    const { recording, frames } = playRun({ host, hertz: 144 });
    const ghost = bareGhost(recording);
    for (const { time, joints } of frames.toReversed()) {
      ghost.seek(time);
      expect(strayOf(ghost, joints)).toBeLessThan(TOLERANCE);
    }
  });
});

test('between the frames of a slower host it glides, but never shows half a flip or a teleport', () => {
  const during = ({ player, time }) => {
    player.view.scale.x = time > 0.5 ? -1 : 1;
    if (time > 0.8) player.view.position.x += 5000;
  };
  const { recording } = playRun({ host: 'places the view after advance', hertz: 30, seconds: 1, during });
  const ghost = bareGhost(recording);
  for (let { x } = ghost.view.position; !ghost.finished; { x } = ghost.view.position) {
    ghost.advance(1 / 144);
    expect(Math.abs(ghost.view.scale.x)).toBe(1);
    const step = ghost.view.position.x - x;
    if (ghost.time < 0.8 || ghost.time > 0.85) expect(step).toBeCloseTo(260 / 144, 6);
    else expect(Math.min(Math.abs(step), Math.abs(step - 5000))).toBeLessThan(10);
  }
  expect(ghost.view.position.x).toBeCloseTo(FAR + 5260);
});

test('a view that is squashed, skewed and turned about a pivot is replayed', () => {
  const during = ({ player, time }) => {
    player.view.scale.set(1 + Math.sin(9 * time) / 3, 1 - Math.sin(9 * time) / 3);
    player.view.skew.set(time / 9, -time / 7);
    player.view.pivot.set(5, -60 * time);
    player.height = HEIGHT + 20 * time;
  };
  const { recording, frames } = playRun({ hertz: 144, during });
  expect(worstStray(recording, frames, 144)).toBeLessThan(TOLERANCE);
});

describe.each([
  ['biped', 'quadruped'],
  ['quadruped', 'stickFigure'],
  ['biped', 'snake'],
  ['stickFigure', 'mirrored quadruped'],
])('the run of a %s on a %s', (from, to) => {
  const puppet = createStage().add(doodleModel(to.split(' ').at(-1)));
  if (to.startsWith('mirrored')) puppet.mirror();

  test('keeps to the ground, leaves it for the jump, and faces the way that it goes', () => {
    const ghost = bareGhost(playRun({ body: from }).recording, { body: puppet });
    const names = puppet.joints().map(({ name }) => name);
    const clearanceAt = (time) => {
      ghost.seek(time);
      return Math.min(...names.map((name) => hillAt(ghost.joint(name).x) - ghost.joint(name).y));
    };
    const running = Array.from({ length: 54 }, (_, i) => clearanceAt(1.3 + i / 60));
    // A snake's joints lie deep in its belly.
    const thickness = to === 'snake' ? 0.25 * HEIGHT : 0;
    expect(Math.min(...running)).toBeGreaterThan(-0.02 * HEIGHT);
    expect(Math.min(...running) - thickness).toBeLessThan(0.05 * HEIGHT);
    expect(Math.max(...running) - thickness).toBeLessThan(0.3 * HEIGHT);
    expect(clearanceAt(0.66)).toBeGreaterThan(0.6 * HEIGHT);
    if (to === 'stickFigure') return;
    const aheadAt = (time) => {
      ghost.seek(time);
      return Math.sign(ghost.joint('head').x - ghost.joint('tail').x);
    };
    expect([0.2, 1.5, 2.3].map(aheadAt)).toEqual([1, -1, 1]);
  });
});

test.each([
  ['biped', 'snake'],
  ['snake', 'biped'],
])('in the run of a %s, a %s is as large as that player would have made it, and on the ground', (from, to) => {
  const options = { height: 90, maxWidth: 100, motion: 'walk' };
  const [played, other] = [from, to].map((body) => barePlayer(body, options));
  expect(Math.abs(played.height - other.height)).toBeGreaterThan(20);
  const recorder = createRecorder([played]);
  playFor(played, 0.5);
  played.height = 10;
  playFor(played, 0.5);
  const ghost = bareGhost(recorder.stop(), { body: other.model });
  const { skin, bones } = figureOf(other).anatomy();
  for (const [time, height] of [
    [0.4, other.height],
    [0.9, 10],
  ]) {
    ghost.seek(time);
    const scale = ghost.view.children[0].scale.y;
    expect(scale * skin.height).toBeCloseTo(height);
    const lowest = Math.max(...bones.map(({ name, radius }) => ghost.joint(name).y + scale * radius));
    expect(Math.abs(lowest)).toBeLessThan(0.15 * height);
  }
});

test('a stored recording plays as the first did, and one that JSON has ruined is refused', () => {
  const { recording, frames } = playRun({ seconds: 1, options: { camera: () => ({ x: 0, y: 0 }) } });
  const stored = structuredClone(recording);
  expect(stored.version).toBe(1);
  expect(worstStray(stored, frames, 60)).toBeLessThan(TOLERANCE);
  const [first, second] = [recording, stored].map((run) => bareGhost(run, { body: doodleModel('quadruped') }));
  for (const ghost of [first, second]) ghost.seek(0.5);
  expect(second.joint('head')).toEqual(first.joint('head'));

  expect(() => bareGhost(JSON.parse(JSON.stringify(recording)))).toThrow(/^recording is damaged. JSON/);
  expect(() => bareGhost({ ...stored, version: 2 })).toThrow(/^recording has version 2/);
  const [subject] = stored.subjects;
  const [body] = subject.bodies;
  const withBody = (fields) => ({ ...stored, subjects: [{ ...subject, bodies: [{ ...body, ...fields }] }] });
  const broken = [
    ...[undefined, null, 7, 'run', []],
    ...['version', 'seconds', 'subjects', 'events', 'camera'].map((field) => ({ ...stored, [field]: null })),
    ...[null, {}, { ...subject, root: {} }].map((other) => ({ ...stored, subjects: [other] })),
    ...Object.keys(body).map((field) => withBody({ [field]: undefined })),
  ];
  for (const other of broken) expect(() => bareGhost(other)).toThrow(/^recording/);
});

test('a stage is replayed in its own space, on its own body or another', () => {
  const stage = createStage();
  const puppet = stage.add(doodleModel('biped'));
  puppet.followPath(
    [
      [0, 0],
      [600, -200],
    ],
    { seconds: 1 },
  );
  const recorder = createRecorder([puppet]);
  stage.advance(1);
  const [{ name, position }] = puppet.joints();
  stage.advance(1 / 60);
  const recording = recorder.stop();
  const [own, other] = [{}, { body: doodleModel('quadruped') }].map((options) => bareGhost(recording, options));
  const start = other.joint('body');
  for (const ghost of [own, other]) ghost.seek(recording.seconds);
  expect(strayOf(own, [{ name, x: position[0], y: position[1] }])).toBeLessThan(TOLERANCE);
  expect(other.joint('body').x - start.x).toBeGreaterThan(550);
  expect(other.joint('body').y - start.y).toBeLessThan(-150);
});

test("a player's riders are replayed with it, until its body changes", () => {
  const stage = createStage();
  const [dog, hat] = ['quadruped', 'octopus'].map((name) => stage.add(doodleModel(name)));
  hat.attach(dog, dog.joints()[2].name);
  const palettesOf = ({ puppets, components: { Rig, Skin } }) =>
    puppets.map((puppet) => [...Rig.joints[puppet]].map((joint) => Skin.palette.slice(12 * joint, 12 * joint + 12)));
  let played;
  function during({ player, frame }) {
    if (frame === 90) played = palettesOf(player.world);
    if (frame === 100) player.setBody(doodleModel('biped'));
  }
  const { recording } = playRun({ body: dog, hertz: 144, seconds: 1, during });
  let world;
  const puppets = (shown) => {
    world = shown;
    return new BareNode();
  };
  const ghost = ghostOn({ ...bareDisplay, puppets }, recording);
  ghost.seek(90 / 144);
  expect(played).toHaveLength(2);
  expect(palettesOf(world)).toEqual(played);
  ghost.seek(0.9);
  expect(world.puppets).toHaveLength(1);
});

test('it tells of steps and marks once a round, and of none that a seek skips', () => {
  const during = ({ recorder, frame }) => frame === 60 && recorder.mark('coin');
  const { recording } = playRun({ during });
  const ghost = bareGhost(recording, { loop: true });
  const heard = [];
  ghost.onEvent((event) => heard.push(event));
  for (let frame = 0; frame < 28; frame++) ghost.advance(0.25);
  expect(recording.events.filter(({ kind }) => kind === 'step').length).toBeGreaterThan(2);
  expect(heard).toEqual([...recording.events, ...recording.events]);
  expect(ghost.finished).toBe(false);
  heard.length = 0;
  ghost.seek(0.999);
  ghost.advance(0.002);
  expect(heard.map(({ name }) => name)).toContain('coin');
  expect(heard.every(({ time }) => time > 0.99)).toBe(true);
});

test('it clamps its steps, leaves its ticker when its view goes, and refuses bad input by name', () => {
  const { recording } = playRun({ seconds: 1 });
  const listeners = new Set();
  const ticker = { deltaMS: 1e9, add: (each) => listeners.add(each), remove: (each) => listeners.delete(each) };
  const ghost = bareGhost(recording, { ticker });
  const [onTick] = listeners;
  onTick();
  ghost.advance(-5);
  expect(ghost.time).toBe(0.25);
  expect(() => ghost.advance(Number.NaN)).toThrow(/seconds/);
  ghost.view.destroy();
  onTick();
  expect(listeners.size).toBe(0);
  expect(() => ghost.seek(0)).toThrow(/destroyed/);
  expect(() => bareGhost({})).toThrow(/^recording/);
  expect(() => bareGhost(recording, { subject: 1 })).toThrow(/^subject/);
  expect(() => bareGhost(recording, { body: {} })).toThrow(/^body/);
});
