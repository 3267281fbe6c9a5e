import { expect, test } from 'vitest';
import { createRecorder, createStage, platformerController } from '../../../../src/index.ts';
import { starterMotion } from '../../../../src/motion/index.ts';
import { addRow, createTape, samplesOf } from '../../../../src/sources/gameplay/tape.ts';
import { doodleModel } from '../../../support/doodles.js';
import { bareGhost, createRunner, HOSTS, playRun, strayOf, worstStray } from '../../../support/gameplay.js';
import { barePlayer, playFor } from '../../../support/players.js';

const spansOf = ({ bodies }) => bodies.map(({ from, to }) => [from, to].map((time) => Number(time.toFixed(3))));

test.each(Object.keys(HOSTS))('the last seconds of a host that %s are those of the whole run', (host) => {
  const { recording, frames, recorder } = playRun({ host, hertz: 144, options: { keepSeconds: 1.5 } });
  expect(recorder.seconds).toBeCloseTo(1.5, 9);
  expect(recording.subjects[0].bodies[0].clip.frameCount).toBeLessThanOrEqual(93);
  expect(recording.events.every(({ time }) => time >= 0 && time <= 1.5)).toBe(true);
  const last = frames.map(({ time, joints }) => ({ time: time - 2, joints }));
  expect(worstStray(recording, last, 144)).toBeLessThan(0.1);
});

test('a tape stops growing once it holds its seconds, and keeps its rows in order when it must grow again', () => {
  const tape = createTape(2, 1);
  let time = 0;
  const write = (rows, step) => {
    for (let row = 0; row < rows; row++) {
      time += step;
      const at = addRow(tape, time);
      tape.values[at + 1] = -time;
    }
  };
  write(100, 1 / 60);
  const { values } = tape;
  write(10_001, 1 / 60);
  expect(tape.values).toBe(values);
  write(300, 1 / 500);
  const samples = samplesOf(tape, ['back'], time - 1);
  expect(samples.time[0]).toBeLessThanOrEqual(0);
  expect([...samples.time]).toEqual([...samples.time].sort((a, b) => a - b));
  for (const [row, back] of samples.back.entries()) expect(-back).toBeCloseTo(samples.time[row] + time - 1, 9);
});

test.each([30, 144])('a body that is swapped between frames is replayed as it was drawn, at %i Hz', (hertz) => {
  const during = ({ player, frame }) =>
    frame % 37 === 0 && player.setBody(doodleModel(frame % 2 ? 'quadruped' : 'biped'));
  const { recording, frames } = playRun({ hertz, seconds: 3, during });
  const { bodies } = recording.subjects[0];
  expect(bodies).toHaveLength(1 + Math.floor((3 * hertz) / 37));
  expect(bodies[1].model).toBe(doodleModel('quadruped'));
  expect(worstStray(recording, frames, hertz)).toBeLessThan(0.1);
});

test('so is one that is swapped by a system, or just after a frame was drawn', () => {
  const player = createRunner();
  const recorder = createRecorder([player]);
  player.controls.set('speed', 2);
  player.addSystem(() => Math.round(60 * player.time) === 20 && player.setBody(doodleModel('snake')));
  const frames = [];
  playFor(player, 1, 144, () => {
    player.view.draw();
    frames.push({
      time: (frames.length + 1) / 144,
      joints: ['head', 'foot'].map((name) => ({ name, ...player.joint(name) })),
    });
    if (frames.length === 100) player.setBody(doodleModel('octopus'));
  });
  expect(worstStray(recorder.stop(), frames, 144)).toBeLessThan(0.1);
});

test('so is a change of controller between two ticks', () => {
  const during = ({ player, frame }) => frame % 37 === 0 && player.setController(platformerController());
  const { recording, frames } = playRun({ hertz: 144, seconds: 1, during });
  expect(recording.subjects[0].bodies).toHaveLength(1);
  expect(worstStray(recording, frames, 144)).toBeLessThan(0.1);
});

test('subjects may join, pause, leave and be destroyed, each on its own clock', () => {
  const [hero, late, sleeper] = [0, 1, 2].map(() => barePlayer('biped', { motion: 'walk', rootMotion: true }));
  const recorder = createRecorder([hero, sleeper]);
  const play = (seconds, ...others) => playFor(hero, seconds, 50, () => others.map((other) => other.advance(1 / 50)));
  late.advance(0.123);
  play(0.5, sleeper);
  expect(recorder.add(late)).toBe(2);
  expect(recorder.add(late)).toBe(2);
  play(1, late);
  const lateHead = late.joint('head');
  late.destroy();
  play(0.5, sleeper);
  const sleeperHead = sleeper.joint('head');
  recorder.remove(sleeper);
  play(0.5, sleeper);
  const recording = recorder.stop();
  expect(recording.seconds).toBeCloseTo(2.5);
  expect(spansOf(recording.subjects[2])).toEqual([[0.5, 1.5]]);
  expect(recording.subjects[1].bodies[0].to).toBeCloseTo(2, 1);
  for (const [subject, head] of [
    [2, lateHead],
    [1, sleeperHead],
  ]) {
    const ghost = bareGhost(recording, { subject });
    ghost.seek(recording.subjects[subject].bodies[0].to);
    expect(strayOf(ghost, [{ name: 'head', ...head }])).toBeLessThan(0.1);
    ghost.seek(2.4);
    expect(ghost.joint('head')).toBeUndefined();
  }
});

test('what ended before the last seconds is let go of, and the others keep their indices', () => {
  const [first, second] = [0, 1].map(() => barePlayer('biped'));
  const recorder = createRecorder([first, second], { keepSeconds: 1 });
  first.destroy();
  playFor(second, 0.5);
  second.setBody(doodleModel('snake'));
  recorder.mark('old');
  playFor(second, 2);
  const { subjects, events } = recorder.recording();
  expect(subjects.map(spansOf)).toEqual([[], [[0, 1]]]);
  expect(events.map(({ name }) => name)).not.toContain('old');
});

test('a stage gives riders, edits, looks and its camera, and each cue once', () => {
  const stage = createStage();
  const [hat, dog, other] = ['octopus', 'quadruped', 'snake'].map((name) => stage.add(doodleModel(name)));
  dog.play(starterMotion('walk', dog));
  hat.attach(dog, dog.joints()[2].name);
  dog.curve('opacity').set(0.5, { time: 0 });
  stage.scene.camera.follow(dog);
  stage.sound.addCue('bark', { time: 0.25 });
  const recorder = createRecorder([dog, other]);
  playFor(stage, 0.5);
  dog.mirror();
  playFor(stage, 0.25);
  hat.letGo();
  playFor(stage, 0.25);
  other.remove();
  playFor(stage, 0.25);
  const { subjects, events, camera } = recorder.stop();
  expect(subjects[0].bodies.map(({ order }) => Math.sign(order))).toEqual([-1, 0, -1, 0]);
  expect(subjects.map(spansOf)).toEqual([
    [
      [0, 0.5],
      [0, 0.5],
      [0.5, 0.75],
      [0.5, 1.25],
    ],
    [[0, 1]],
  ]);
  expect(subjects[0].bodies[1].look[3]).toBe(0.5);
  expect(events).toMatchObject([{ kind: 'cue', name: 'bark', time: expect.closeTo(0.25) }]);
  expect(camera.x.at(-1)).toBe(stage.scene.camera.frame().centre[0]);
});

test('it stops by itself after ten minutes, and keeps them', () => {
  const stage = createStage();
  const recorder = createRecorder([stage.add(doodleModel('snake'))]);
  playFor(stage, 603, 1);
  expect(recorder.seconds).toBeCloseTo(600);
  expect(stage.world.hostSystems.end).toEqual([]);
});

test('it leaves nothing behind in a subject, and refuses bad input by name', () => {
  const player = barePlayer('biped');
  const { hostSystems, renderers, events } = player.world;
  const hooks = () => [...Object.values(hostSystems), renderers, [...events.listeners]].map(({ length }) => length);
  const before = hooks();
  expect(() => createRecorder([player, {}])).toThrow(/^subjects\[1\] must be a player or a puppet/);
  expect(() => createRecorder(player)).toThrow(/^subjects/);
  expect(() => createRecorder([player], { keepSeconds: 601 })).toThrow(/^keepSeconds/);
  expect(() => createRecorder([player], { camera: {} })).toThrow(/^camera/);
  const recorder = createRecorder([player]);
  playFor(player, 0.5);
  const stopped = recorder.stop();
  playFor(player, 0.5);
  expect(recorder.recording()).toEqual(stopped);
  expect(structuredClone(stopped)).toEqual(stopped);
  expect(hooks()).toEqual(before);
  recorder.dispose();
  expect(() => recorder.recording()).toThrow(/disposed/);
  player.destroy();
  expect(() => createRecorder([player])).toThrow(/destroyed/);
});
